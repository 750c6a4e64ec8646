import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explanation, inert } from "../../graders/reports/wording.ts";
import type { ExerciseResult } from "../../graders/result.ts";
import type { Focus } from "../debugger/debugging.ts";
import { Icon } from "../parts/icon.tsx";
import { Sentence } from "../parts/markdown.tsx";

/** Hints, one at a time, on request. */
export function Hints({ hints, label }: { hints: string[]; label: string }): JSX.Element | null {
  const [shown, setShown] = useState(0);
  if (hints.length === 0) return null;
  const done = shown >= hints.length;
  return (
    <div class="hints">
      <ol aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Sentence text={inert(hint)} />
          </li>
        ))}
      </ol>
      <button type="button" aria-disabled={done} onClick={() => setShown(shown + 1)}>
        <Icon name="bulb" />
        {done ? `No more ${label}s` : `Show ${label} ${shown + 1} of ${hints.length}`}
      </button>
    </div>
  );
}

export interface FindingViewProps {
  result: ExerciseResult;
  /** Makes the blamed line's number a button. */
  onShowLine?: (line: number) => void;
  /** Makes the calls buttons. */
  onDebug?: (focus: Focus) => void;
}

export function FindingView({ result, onShowLine, onDebug }: FindingViewProps): JSX.Element | null {
  if (!result.finding) return null;
  const { line, code, praise, callPath = [], mend, hints = [] } = result.finding;
  const why = explanation(result);
  if (line === null && !why && !praise && hints.length === 0) return null;
  return (
    <section class="finding" aria-label="Diagnosis" data-finding={result.finding.kind}>
      {line !== null && (
        <div class="blamed-line">
          {onShowLine ? (
            <button type="button" title="Show in the editor" onClick={() => onShowLine(line)}>
              Line {line}
            </button>
          ) : (
            <strong>Line {line}</strong>
          )}
          {code && <code class="blamed-code">{inert(code.trim())}</code>}
        </div>
      )}
      {why && (
        <p class="message">
          <Sentence text={inert(why)} />
        </p>
      )}
      {callPath.length > 1 && (
        <p class="muted">
          Calls:{" "}
          {callPath.map((label, index) => (
            <code key={index}>
              {index > 0 && " → "}
              {onDebug ? (
                <button
                  type="button"
                  class="to-debugger"
                  title="Show in the debugger"
                  onClick={() => onDebug({ kind: "call", label })}
                >
                  {inert(label)}
                </button>
              ) : (
                inert(label)
              )}
            </code>
          ))}
        </p>
      )}
      {praise && (
        <p class="praise">
          <Icon name="check" />
          <span>
            <Sentence text={inert(praise)} />
          </span>
        </p>
      )}
      {mend && (
        <details>
          <summary>Show the mended line</summary>
          <pre>{inert(mend)}</pre>
        </details>
      )}
      <Hints hints={hints} label="hint" />
    </section>
  );
}
