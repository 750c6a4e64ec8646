import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global set-up: one folder outside the checkout for the whole run, removed at its end. */
export default function setup() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "towers-test-")));
  process.env.TOWERS_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
