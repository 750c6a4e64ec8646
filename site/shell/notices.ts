import { signal } from "@preact/signals";
import { messageOf } from "../../harness/error-message.ts";

const newsDurationMs = 9000;

/** The one passing message at the top of the page. */
export class Notices {
  readonly current = signal<{ text: string; tone: "good" | "warn" | "bad" } | null>(null);

  /** Goes away by itself. */
  tell(text: string): void {
    const notice = { text, tone: "good" } as const;
    this.current.value = notice;
    setTimeout(() => this.current.peek() === notice && this.dismiss(), newsDurationMs);
  }

  warn(text: string): void {
    this.current.value = { text, tone: "warn" };
  }

  fail(error: unknown): void {
    this.current.value = { text: messageOf(error), tone: "bad" };
  }

  dismiss(): void {
    this.current.value = null;
  }
}
