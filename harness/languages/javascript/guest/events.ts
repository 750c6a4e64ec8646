import type { Callback } from "./event-loop.ts";

interface Listener {
  callback: Callback;
  once: boolean;
}

export class EventEmitter {
  #listeners = new Map<string, Listener[]>();
  readonly #onResult: ((result: unknown) => void) | undefined;

  /** `onResult` sees what each listener returns, which may be a promise. */
  constructor(onResult?: unknown) {
    if (typeof onResult === "function") this.#onResult = onResult as Callback;
  }

  on(event: string, callback: Callback, once = false): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), { callback, once }]);
    return this;
  }

  addListener(event: string, callback: Callback): this {
    return this.on(event, callback);
  }

  once(event: string, callback: Callback): this {
    return this.on(event, callback, true);
  }

  off(event: string, callback: Callback): this {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((one) => one.callback !== callback) ?? []);
    return this;
  }

  removeListener(event: string, callback: Callback): this {
    return this.off(event, callback);
  }

  removeAllListeners(event?: string): this {
    if (event === undefined) this.#listeners.clear();
    else this.#listeners.delete(event);
    return this;
  }

  listenerCount(event: string): number {
    return this.#listeners.get(event)?.length ?? 0;
  }

  emit(event: string, ...args: unknown[]): boolean {
    const listeners = this.#listeners.get(event) ?? [];
    for (const { callback, once } of listeners) {
      if (once) this.off(event, callback);
      const result = callback.apply(this, args);
      this.#onResult?.(result);
    }
    return listeners.length > 0;
  }
}

export function once(emitter: EventEmitter, event: string): Promise<unknown[]> {
  return new Promise((resolve) => emitter.once(event, (...args) => resolve(args)));
}
