import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, test, vi } from "vitest";
import { OutputFolder } from "./output-folder.ts";

const openElsewhere = vi.hoisted(() => new Set<string>());

// As Windows treats a file that a spreadsheet has open.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const check = (path: string): void => {
    if (openElsewhere.has(path)) throw Object.assign(new Error("resource busy or locked"), { code: "EBUSY" });
  };
  const guarded =
    (name: string, at: number) =>
    (...args) => {
      check(args[at]);
      return fs[name](...args);
    };
  return {
    ...fs,
    openSync: (path, flags) => (flags === "r" ? fs.openSync : guarded("openSync", 0))(path, flags),
    renameSync: guarded("renameSync", 1),
    rmSync: guarded("rmSync", 0),
  };
});

test.each(["grades.csv", "gradebook.csv"])("nothing changes while %s is open elsewhere", (name) => {
  const out = mkdtempSync(join(tmpdir(), "towers-open-"));
  const publish = (text: string, paths: string[]) =>
    new OutputFolder(out).publish({
      files: paths.map((path) => ({ path, content: [text] })),
      earlier: [],
      changes: "",
    });
  const contents = () =>
    readdirSync(out)
      .filter((file) => /\.(json|csv)$/.test(file))
      .map((file) => readFileSync(join(out, file), "utf8"));
  try {
    publish("old", ["results.json", "grades.csv", "gradebook.csv"]);
    openElsewhere.add(join(out, name));
    expect(() => publish("new", ["results.json", "grades.csv"])).toThrow(
      `${name} is open in another program`,
    );
    expect(contents()).toEqual(["old", "old", "old"]);
    openElsewhere.clear();
    expect(basename(publish("new", ["results.json", "grades.csv"]))).toBe("1");
    expect(contents()).toEqual(["new", "new"]);
  } finally {
    rmSync(out, { recursive: true });
  }
});
