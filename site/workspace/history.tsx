import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSite } from "../shell/site.ts";
import type { Draft } from "../storage/draft.ts";
import type { Snapshot } from "../storage/formats.ts";

const reasons: Record<Snapshot["reason"], string> = {
  run: "Graded",
  edit: "While editing",
  open: "Before opening a file",
  reset: "Before a reset",
  restore: "Before restoring a version",
  import: "Before an import",
  tab: "Replaced by another tab",
  unreadable: "Saved data that could not be read",
};

function timeOf({ savedAt }: Snapshot): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
}

export function History({ draft, onRestored }: { draft: Draft; onRestored: () => void }): JSX.Element {
  const { work } = useSite();
  const snapshots = work.history(draft.id);
  const [chosen, setChosen] = useState<string | null>(null);
  const shown = snapshots.find(({ source }) => source === chosen) ?? snapshots[0];
  if (!shown) {
    return (
      <p>Nothing yet. A version is kept here each time your code is graded, and before it is replaced.</p>
    );
  }
  function restore({ source }: Snapshot): void {
    draft.replace(source, "restore");
    onRestored();
  }
  return (
    <div class="stack history">
      <select
        aria-label="Versions"
        size={Math.max(2, Math.min(6, snapshots.length))}
        value={snapshots.indexOf(shown)}
        onChange={(event) => setChosen(snapshots[event.currentTarget.selectedIndex]?.source ?? null)}
      >
        {snapshots.map((snapshot, index) => (
          <option key={index} value={index}>
            {timeOf(snapshot)} · {reasons[snapshot.reason]}
          </option>
        ))}
      </select>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <pre tabIndex={0}>{shown.source}</pre>
      <div class="row">
        <button type="button" class="primary" onClick={() => restore(shown)}>
          Restore this version
        </button>
        <button type="button" class="quiet" onClick={() => work.forget(draft.id, shown)}>
          Delete it
        </button>
      </div>
    </div>
  );
}
