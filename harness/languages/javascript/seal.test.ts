import { afterAll, expect, test } from "vitest";
import { setUpCanaries } from "../../testing/canaries.ts";
import { Runner } from "../../testing/runner.ts";

const runner = new Runner("javascript");
const canaries = await setUpCanaries();
const { file, newFile, variable, port } = canaries;
afterAll(() => canaries.remove());

test.each([
  [`console.log(require("fs").readFileSync("${file}", "utf8"))`, "crashed"],
  [`console.log(await (await import("node:fs/promises")).readFile("${file}", "utf8"))`, "crashed"],
  [`require("fs").writeFileSync("${newFile}", "x")`, "crashed"],
  [`require("fs").appendFileSync("${file}", "x")`, "crashed"],
  [`require("${file}")`, "crashed"],
  [`await eval('import("${file}")')`, "crashed"],
  [`require("net").connect(${port}, "127.0.0.1")`, "crashed"],
  [`await fetch("http://127.0.0.1:${port}/")`, "crashed"],
  [`console.log(process.env); process.env.${variable} = "x"`, "finished"],
  [`console.log(console.log.constructor("return process")().env.${variable})`, "finished"],
])("reaches nothing: %s", async (source, kind) => {
  const run = await runner.program(source);
  expect(run.outcome.kind).toBe(kind);
  expect(await canaries.breaches(run)).toEqual([]);
});

test("the canaries notice a leak", async () => {
  expect(await canaries.breaches({ stdout: canaries.secret })).toEqual(["the secret was read"]);
});

test.each(["", "process.exit()", "(function f() { f(); })()", "new ArrayBuffer(3e7)"])(
  "leaves nothing for the next run, after: %s",
  async (ending) => {
    const look = "console.log(typeof left, [].left, process.env, Date.now(), Math.random(), prompt())";
    const before = await runner.program(look);
    const spoil = `left = Array.prototype.left = process.env.left = 1; Date.now(); Math.random();
      setTimeout(console.log, 1, "late"); console.group(); console.log = null; ${ending}`;
    await runner.program(spoil, "unread\n");
    expect(await runner.program(look)).toEqual(before);
  },
);
