import type { Host } from "./protocol.ts";

export type Callback = (...args: unknown[]) => unknown;

class Timeout {
  due = 0;

  constructor(
    readonly run: () => unknown,
    readonly period?: number,
  ) {}

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }
}

const NativePromise = Promise;
const longestDelay = 2 ** 31 - 1;

/** Timers fire in Node's order, on a clock that jumps to the next one. */
export class EventLoop {
  /** Runs when no timer is left, and says whether it did anything. */
  onIdle = (): boolean => false;
  /** Sorted by due time, and by age among equals. */
  private timers: Timeout[] = [];
  private now = 0;

  constructor(
    private readonly host: Host,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** A delay of 0 is for `setImmediate` and input, which come before any timer. */
  schedule(run: () => unknown, delay = 0, repeats = false): Timeout {
    return this.insert(new Timeout(run, repeats ? delay : undefined), delay);
  }

  /** Makes a promise that nobody holds end the run if it fails. */
  watch(result: unknown): void {
    if (result instanceof NativePromise) result.then(undefined, this.fail);
  }

  clear(): void {
    this.timers = [];
  }

  runTask(): boolean {
    const timer = this.timers.shift();
    if (!timer) return this.onIdle();
    this.host.sleep((timer.due - this.now) | 0);
    this.now = timer.due;
    if (timer.period !== undefined) this.insert(timer, timer.period);
    this.watch(timer.run());
    return true;
  }

  timerGlobals(): object {
    const timed =
      (repeats: boolean) =>
      (callback: Callback, delay?: unknown, ...args: unknown[]): Timeout => {
        if (typeof callback !== "function")
          throw new TypeError("A timer's first argument must be a function");
        const milliseconds = Math.trunc(Number(delay));
        const valid = milliseconds >= 1 && milliseconds <= longestDelay;
        return this.schedule(() => callback(...args), valid ? milliseconds : 1, repeats);
      };
    const cancel = (timer: Timeout): void => {
      const index = this.timers.indexOf(timer);
      if (index >= 0) this.timers.splice(index, 1);
    };
    return {
      setTimeout: timed(false),
      setInterval: timed(true),
      setImmediate: (callback: Callback, ...args: unknown[]) => this.schedule(() => callback(...args)),
      clearTimeout: cancel,
      clearInterval: cancel,
      clearImmediate: cancel,
      queueMicrotask: (callback: Callback) => this.soon(callback),
    };
  }

  soon(callback: () => unknown): void {
    this.watch(NativePromise.resolve().then(() => callback()));
  }

  private insert(timer: Timeout, delay: number): Timeout {
    timer.due = this.now + delay;
    this.timers.splice(this.timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }
}
