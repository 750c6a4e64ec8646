import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LoadFailure } from "./load-failure.tsx";

/** A component whose code is downloaded when it is first shown. `what` names it, as in "the editor". */
export function lazy<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return function Lazy(props) {
    const [state, setState] = useState<{ Loaded: ComponentType<Props> } | { error: unknown } | null>(null);
    useEffect(() => {
      load().then(
        (Loaded) => setState({ Loaded }),
        (error: unknown) => setState({ error }),
      );
    }, []);
    if (!state) return <p class="placeholder">Loading {what}…</p>;
    return "error" in state ? <LoadFailure what={what} error={state.error} /> : <state.Loaded {...props} />;
  };
}
