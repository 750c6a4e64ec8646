import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global set-up: one folder outside the checkout for the whole run, removed at its end. */
export default function setup() {
  // Named like a Windows home folder, so that every test meets spaces and other alphabets in its paths.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "towers tést 試 ")));
  process.env.TOWERS_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
