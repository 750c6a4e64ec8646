import type { JSX } from "preact";
import { messageOf } from "../../harness/error-message.ts";

/** Retry reloads the page, because a browser remembers a script that failed to load until then. */
export function LoadFailure({ what, error }: { what: string; error: unknown }): JSX.Element {
  return (
    <div class="callout bad" role="alert">
      <p>
        <strong>Could not load {what}.</strong> {messageOf(error)}
      </p>
      <button type="button" onClick={() => location.reload()}>
        Retry
      </button>
    </div>
  );
}
