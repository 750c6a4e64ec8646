import { type Signal, signal } from "@preact/signals";
import type { Snapshot } from "./formats.ts";
import type { DraftId, SavedWork } from "./saved-work.ts";

const snapshotIntervalMs = 5 * 60_000;
const smallEditCharacters = 20;

/** The text in the editor. Every change is saved at once, and whatever is replaced goes to the history. */
export class Draft {
  readonly source: Signal<string>;
  /** The saved text as this tab last knew it. Any other saved text is another tab's. */
  private known: string | null;
  private editedHere = true;
  private keptAt = 0;

  constructor(
    private readonly work: SavedWork,
    readonly id: DraftId,
    readonly starter: string,
    private readonly onOtherTab: () => void,
  ) {
    this.known = this.saved();
    this.source = signal(this.known ?? starter);
  }

  /** A saved draft disappears only when the machine is cleared. */
  get wasCleared(): boolean {
    return this.known !== null && this.saved() === null;
  }

  edit(source: string): void {
    const before = this.source.peek();
    if (source === before) return;
    const changed = before.length - sharedLength(before, source);
    const mostlyRemoved = changed > smallEditCharacters && changed > before.length / 2;
    if (mostlyRemoved || Date.now() - this.keptAt > snapshotIntervalMs) this.keep("edit");
    this.save(source);
  }

  replace(source: string, reason: Snapshot["reason"]): void {
    if (source !== this.source.peek()) this.keep(reason);
    this.save(source);
  }

  keep(reason: Snapshot["reason"]): void {
    this.keptAt = Date.now();
    if (this.source.peek() !== this.starter) this.work.keep(this.id, this.source.peek(), reason);
  }

  /** Takes up what another tab has saved, so that two tabs show one text. */
  followOtherTab(): void {
    const saved = this.saved();
    if (saved === this.known) return;
    // Nothing may be written back to a machine that was cleared.
    if (saved !== null && this.editedHere && this.known !== null) {
      this.keep("tab");
      this.onOtherTab();
    }
    this.editedHere = false;
    this.takeUpSaved();
  }

  takeUpSaved(): void {
    this.known = this.saved();
    this.source.value = this.known ?? this.starter;
  }

  private save(source: string): void {
    const saved = this.saved();
    // A tab that was frozen, or is typed in at the same moment, has not heard of the other's change.
    if (saved !== null && saved !== this.known && saved !== source) {
      this.work.keep(this.id, saved, "tab");
      this.onOtherTab();
    }
    this.known = source;
    this.editedHere = true;
    this.work.saveDraft(this.id, source);
    this.source.value = source;
  }

  private saved(): string | null {
    return this.work.draft(this.id)?.source ?? null;
  }
}

/** How much of a text one edit left standing, at its start and its end. */
function sharedLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end;
}
