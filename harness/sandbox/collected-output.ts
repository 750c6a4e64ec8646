import type { OutputSink } from "./run.ts";

type Channel = "stdout" | "stderr" | "returned";

/** Keeps all of a run's output as text, so it suits only runs with a small output limit. */
export class CollectedOutput implements OutputSink {
  readonly text: Record<Channel, string> = { stdout: "", stderr: "", returned: "" };
  private readonly decoders = {
    stdout: new TextDecoder(),
    stderr: new TextDecoder(),
    returned: new TextDecoder(),
  };

  startCall(): void {}

  stdout(bytes: Uint8Array): void {
    this.append("stdout", bytes);
  }

  stderr(bytes: Uint8Array): void {
    this.append("stderr", bytes);
  }

  returned(bytes: Uint8Array): void {
    this.append("returned", bytes);
  }

  private append(channel: Channel, bytes: Uint8Array): void {
    this.text[channel] += this.decoders[channel].decode(bytes, { stream: true });
  }
}
