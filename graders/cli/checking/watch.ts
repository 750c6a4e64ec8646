import { watch } from "node:fs";
import { languageOfFile } from "../../../harness/languages/registry.ts";

/** Editors save in several steps. */
const settleMs = 100;

/**
 * Runs a task now, and again whenever a source or settings file in the folders is saved, stopping the one
 * under way. Folders are watched, not files, because many editors save by replacing the file.
 */
export function runOnSave(folders: string[], task: (signal: AbortSignal) => Promise<void>): void {
  let running = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const restart = (): void => {
    running.abort();
    running = new AbortController();
    void task(running.signal);
  };
  for (const folder of new Set(folders)) {
    watch(folder, (_, name) => {
      if (name && !languageOfFile(name) && !/\.ya?ml$/i.test(name)) return;
      clearTimeout(timer);
      timer = setTimeout(restart, settleMs);
    });
  }
  restart();
}
