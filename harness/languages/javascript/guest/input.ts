import type { EventLoop } from "./event-loop.ts";
import { EventEmitter } from "./events.ts";
import { channel, type Host } from "./protocol.ts";

const driverAnswer = "3";

/** Standard input, shared by every way of reading it. */
export class Input {
  /** Emits `drop` when the driver's listeners must go. */
  readonly lifecycle = new EventEmitter();
  private text = "";
  private position = 0;
  private isDriver = false;

  constructor(
    private readonly host: Host,
    readonly loop: EventLoop,
  ) {}

  /** Null is for a file that is loaded for its function. */
  provide(stdin: string | null): void {
    this.isDriver = stdin === null;
    this.text = stdin ?? `${driverAnswer}\n`;
  }

  dropListeners(): void {
    this.lifecycle.emit("drop");
  }

  /** Null at the end. */
  line(): string | null {
    if (this.position >= this.text.length) return null;
    const newline = this.text.indexOf("\n", this.position);
    const line = this.take((newline < 0 ? this.text.length : newline + 1) - this.position);
    return line.slice(0, line.endsWith("\r\n") ? -2 : line.endsWith("\n") ? -1 : undefined);
  }

  /** A line that was asked for by a prompt. */
  answer(): string | null {
    return this.isDriver ? driverAnswer : this.line();
  }

  /** Questions belong to a program's output, but not to a function's. */
  show(question: unknown): void {
    if (!this.isDriver && question !== undefined) this.host.write(channel.stdout, `${question}`);
  }

  ask(question?: unknown): string | null {
    this.show(question);
    return this.answer();
  }

  take(length = this.text.length): string {
    const taken = this.text.slice(this.position, this.position + length);
    this.position += taken.length;
    return taken;
  }
}
