import { Buffer } from "./buffer.ts";
import type { Callback, EventLoop } from "./event-loop.ts";
import { EventEmitter } from "./events.ts";
import type { Input } from "./input.ts";
import type { Channel, Host } from "./protocol.ts";

export function textOf(chunk: unknown): string {
  if (typeof chunk === "string") return chunk;
  if (chunk instanceof Uint8Array) return Buffer.from(chunk).toString();
  throw new TypeError(`Only a string or a Buffer can be written, and this is of type ${typeof chunk}`);
}

export function writeStream(host: Host, loop: EventLoop, to: Channel): EventEmitter {
  const { write: send } = host;
  function write(chunk: unknown, encoding?: unknown, callback = encoding): boolean {
    send(to, typeof chunk === "string" ? chunk : textOf(chunk));
    if (typeof callback === "function") loop.soon(callback as Callback);
    return true;
  }
  return Object.assign(new EventEmitter(), { fd: to + 1, write, end: (chunk: unknown = "") => write(chunk) });
}

/** `process.stdin`. All input arrives as one chunk. */
export class ReadStream extends EventEmitter {
  readonly fd = 0;
  readonly #input: Input;
  #asText = false;
  #started = false;

  constructor(input: Input) {
    super((result: unknown) => input.loop.watch(result));
    this.#input = input;
    input.lifecycle.on("drop", () => this.removeAllListeners());
  }

  override on(event: string, callback: Callback, once = false): this {
    if (event === "data" || event === "readable") this.resume();
    return super.on(event, callback, once);
  }

  setEncoding(): this {
    this.#asText = true;
    return this;
  }

  read(): string | Buffer | null {
    const text = this.#input.take();
    return text === "" ? null : this.#asText ? text : Buffer.from(text);
  }

  resume(): this {
    if (this.#started) return this;
    this.#started = true;
    this.#input.loop.schedule(() => {
      const chunk = this.emit("readable") ? null : this.read();
      if (chunk !== null) this.emit("data", chunk);
      this.#input.loop.schedule(() => [this.emit("end"), this.emit("close")]);
    });
    return this;
  }

  pause(): this {
    return this;
  }

  destroy(): this {
    return this.removeAllListeners();
  }

  unref(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Buffer> {
    const chunk = this.read();
    if (chunk !== null) yield chunk;
  }
}
