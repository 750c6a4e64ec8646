import { useLayoutEffect } from "preact/hooks";
import type { Workspace } from "./workspace.ts";

export const runShortcut = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

export function useRunShortcut(workspace: Workspace): void {
  useLayoutEffect(() => {
    const runOnShortcut = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      if (event.target instanceof Element && event.target.closest("dialog, .try-form")) return;
      // Caught on the way down, or the editor would insert a line.
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) void workspace.run();
    };
    addEventListener("keydown", runOnShortcut, { capture: true });
    return () => removeEventListener("keydown", runOnShortcut, { capture: true });
  }, [workspace]);
}
