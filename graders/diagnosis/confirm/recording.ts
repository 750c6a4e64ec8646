import type { Program } from "../../../harness/languages/language.ts";
import type { OutputSink, RunReport } from "../../../harness/sandbox/run.ts";

type Channel = "stdout" | "stderr" | "returned";

/** Keeps what a run writes. Most edits give an answer that another has given, which need not be judged again. */
export class Recording implements OutputSink {
  /** What was printed or returned. */
  answer = "";
  /** The same for two runs that wrote the same. */
  key = "";
  private readonly decoder = new TextDecoder();
  private readonly events: (number | [Channel, Uint8Array])[] = [];

  startCall(index: number): void {
    this.events.push(index);
    this.key += "\0call";
  }

  stdout(bytes: Uint8Array): void {
    this.keep("stdout", bytes);
  }

  stderr(): void {}

  returned(bytes: Uint8Array): void {
    this.keep("returned", bytes);
  }

  /** A program that does again what was recorded. */
  replay(report: RunReport): Program {
    return {
      run: async (_, sink) => {
        for (const event of this.events)
          if (typeof event === "number") sink.startCall(event);
          else sink[event[0]](event[1]);
        return report;
      },
    };
  }

  private keep(channel: Channel, bytes: Uint8Array): void {
    const text = this.decoder.decode(bytes, { stream: true });
    this.events.push([channel, bytes.slice()]);
    this.answer += text;
    this.key += `\0${channel}${text}`;
  }
}
