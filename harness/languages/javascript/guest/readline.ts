import type { Callback } from "./event-loop.ts";
import { EventEmitter } from "./events.ts";
import type { Input } from "./input.ts";

interface Options {
  output?: unknown;
  prompt?: string;
}

/** Lines arrive one per turn of the event loop, as if typed, so that none is lost between two questions. */
class Interface extends EventEmitter {
  readonly #input: Input;
  readonly #echoes: boolean;
  #prompt: string;
  #closed = false;
  #iterating = false;
  #scheduled = false;
  #onAnswer: Callback | undefined;

  constructor(input: Input, options: Options) {
    super((result: unknown) => input.loop.watch(result));
    this.#input = input;
    this.#echoes = Boolean(options.output);
    this.#prompt = options.prompt ?? "> ";
    input.lifecycle.on("drop", () => {
      this.removeAllListeners();
      this.#onAnswer = undefined;
      this.#scheduled = false;
    });
    this.#readSoon();
  }

  question(query: unknown, ...rest: unknown[]): Promise<unknown> | undefined {
    const callback = rest.at(-1);
    if (typeof callback !== "function") return new Promise((resolve) => this.question(query, resolve));
    if (this.#echoes) this.#input.show(query);
    this.#onAnswer = callback as Callback;
    this.#readSoon();
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    if (this.#echoes) this.#input.show(this.#prompt);
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  pause(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    this.#iterating = true;
    return this.#lines();
  }

  async *#lines(): AsyncGenerator<string> {
    for (let line = this.#input.line(); line !== null && !this.#closed; line = this.#input.line()) yield line;
    this.close();
  }

  #readSoon(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#input.loop.schedule(() => this.#read());
  }

  #read(): unknown {
    this.#scheduled = false;
    const onAnswer = this.#onAnswer;
    if (!onAnswer && (this.#closed || this.#iterating)) return undefined;
    // With nobody listening, the line waits for a question that a timer may still ask.
    if (!onAnswer && this.listenerCount("line") + this.listenerCount("close") === 0) return undefined;
    const line = onAnswer ? this.#input.answer() : this.#input.line();
    if (line === null) return this.close();
    this.#onAnswer = undefined;
    this.#readSoon();
    return onAnswer ? onAnswer(line) : this.emit("line", line);
  }

  override on(event: string, callback: Callback, once = false): this {
    this.#readSoon();
    return super.on(event, callback, once);
  }
}

/** Serves `readline` and `readline/promises` alike: a question without a callback gives a promise. */
export function readlineModule(input: Input): object {
  const createInterface = (options: Options, output?: unknown): Interface =>
    new Interface(input, options instanceof EventEmitter ? { output } : options);
  return { createInterface, promises: { createInterface } };
}

export function readlineSyncModule(input: Input): object {
  const question = (query?: unknown): string => input.ask(query) ?? "";
  return {
    question,
    questionInt: (query?: unknown) => Number.parseInt(question(query), 10),
    questionFloat: (query?: unknown) => Number.parseFloat(question(query)),
    prompt: () => question("> "),
    keyInYN: (query?: unknown) => /^y/i.test(question(query)),
  };
}
