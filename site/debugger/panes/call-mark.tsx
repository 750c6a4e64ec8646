import type { JSX } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { statusWords } from "../recording/narration.ts";
import type { CallRecord } from "../recording/recording.ts";

export const statusIcons = { kept: "check", broken: "close", blamed: "alert" } as const;

/** A cross for a broken contract, and an exclamation mark for the call that is to blame. */
export function CallMark({
  status,
  label = statusWords[status],
}: {
  status: CallRecord["status"];
  label?: string;
}): JSX.Element | null {
  if (status !== "broken" && status !== "blamed") return null;
  return (
    <span class={`call-mark ${status}`} role="img" aria-label={label}>
      <Icon name={statusIcons[status]} />
    </span>
  );
}
