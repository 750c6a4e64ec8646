import { type Channel, channel } from "./guest/protocol.ts";
import type { Printer } from "./printer.ts";
import type { Handle } from "./quickjs/bindings.ts";
import { tag, valueBytes } from "./quickjs/heap.ts";
import type { HostFunction, Machine } from "./quickjs/machine.ts";
import type { Tracer } from "./tracer.ts";

const space = 0x20;
const newline = 0x0a;
const percent = 0x25;

/** The host's side of `console.log` and of every other way to print. */
export class Output {
  /** Without one, as for driver code, output is dropped. */
  printer: Printer | undefined;
  private indented = false;

  constructor(
    private readonly machine: Machine,
    private readonly format: Handle,
    private readonly tracer: Tracer,
  ) {}

  hostFunctions(): Record<"log" | "write" | "setIndented", HostFunction> {
    const { heap } = this.machine;
    return {
      log: (count, first) => this.log(count, first),
      write: (_count, first) => {
        this.write(heap.word(first) as Channel, first + valueBytes);
        return 0;
      },
      setIndented: (_count, first) => {
        this.indented = heap.word(first) !== 0;
        return 0;
      },
    };
  }

  private log(count: number, first: Handle): Handle {
    const { printer } = this;
    if (!printer) return 0;
    if (this.indented || !this.isPlain(count, first)) return this.logFormatted(count, first);
    const { heap } = this.machine;
    printer.select(channel.stdout);
    for (let index = 0; index < count; index++) {
      const value = first + index * valueBytes;
      if (index > 0) printer.ascii(space);
      if (heap.tagOf(value) === tag.int) printer.integer(heap.word(value));
      else printer.string(value);
    }
    printer.ascii(newline);
    if (this.tracer.recording) this.tracer.printed(count, first, "\n");
    return 0;
  }

  /** Strings and whole numbers, with no placeholder to fill, need none of the guest's slow formatting. */
  private isPlain(count: number, first: Handle): boolean {
    const { heap } = this.machine;
    if (count === 1 && heap.isString(first)) return true;
    for (let index = 0; index < count; index++) {
      const value = first + index * valueBytes;
      if (heap.tagOf(value) !== tag.int && !heap.isString(value)) return false;
    }
    if (count === 0 || heap.tagOf(first) === tag.int) return true;
    const start = heap.narrowStart(first);
    if (!start) return false;
    for (let at = start + heap.lengthOf(first) - 1; at >= start; at--) {
      if (heap.bytes[at] === percent) return false;
    }
    return true;
  }

  private logFormatted(count: number, first: Handle): Handle {
    const { machine } = this;
    const values = Array.from({ length: count }, (_, index) => first + index * valueBytes);
    const text = machine.call(this.format, values);
    if (machine.heap.tagOf(text) === tag.exception) return text;
    this.write(channel.stdout, text);
    machine.release(text);
    return 0;
  }

  private write(to: Channel, text: Handle): void {
    if (!this.printer || !this.machine.heap.isString(text)) return;
    this.printer.select(to);
    this.printer.string(text);
    if (to === channel.stdout && this.tracer.recording) this.tracer.printed(1, text, "");
  }
}
