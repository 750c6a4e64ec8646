import { expect, test } from "vitest";
import { Runner } from "../../testing/runner.ts";
import { driverLimits } from "./limits.ts";

const runner = new Runner("javascript");
const f = "function f(n) { console.log(n); }\n";

test.each([
  "setInterval(() => console.log('tick'), 1)",
  "process.stdin.on('data', () => f(1)); process.on('exit', () => f(2))",
  "require('readline').createInterface({ input: process.stdin }).question('n?', (n) => f(n))",
  "(async () => { await 0; f(1); })()",
  "const rl = require('readline/promises').createInterface({ input: process.stdin }); f(await rl.question('n?'))",
])("nothing of this driver reaches the call: %s", async (driver) => {
  const run = await runner.call(f + driver, [[7]]);
  expect(run).toMatchObject({ outcome: { kind: "finished" }, stdout: "7\n", notes: [] });
});

test.each([
  ["f(g())", "failed (ReferenceError: g is not defined)"],
  ["return", "ends the program"],
  ["await new Promise(() => {})", "ends the program"],
  ["while (prompt() !== 'q');", "ran for too long"],
  ["(async () => { for (;;) await 0; })()\nconst later = 1", "ran for too long"],
  ["(async () => { await 0; throw new Error('no'); })()\nf(1)", "failed (Error: no)"],
  ["(function again() { again(); })()", "made calls that went too deep"],
  ["new ArrayBuffer(1e9)", "used too much memory"],
])("skips %s", async (driver, reason) => {
  const run = await runner.call(`${f};${driver}`, [[7]]);
  const note = `Line 2 was skipped while your function was tested, because it ${reason}.`;
  expect(run).toMatchObject({ stdout: "7\n", notes: [note] });
});

test("prompts are answered with 3, and state left by the driver counts", async () => {
  const source = `const seen = [prompt("n?"), require("prompt-sync")()("n?"), require("fs").readFileSync(0, "utf8")];
    seen.push(null.x);
    const f = () => seen.map(Number).join();`;
  expect((await runner.call(source, [[1]])).returned).toBe("3,3,3");
});

test("many failing statements cost few reloads", async () => {
  const run = await runner.call(`${"null.x;\n".repeat(100)}const f = (n) => console.log(n)`, [[7]]);
  expect(run.stdout).toBe("7\n");
  expect(run.notes).toHaveLength(driverLimits.singleSkips + 1);
});

test("gives up on a file in which no end of definitions fail", async () => {
  const run = await runner.call(f + "var x = null.x;\n".repeat(100), [[7]]);
  expect(run.outcome).toMatchObject({ kind: "crashed", error: { line: driverLimits.reloads + 2 } });
});

test.each([
  "\nconst f = memoize((n) => n);\nf(3);",
  "\nmodule.exports = { f: memoize((n) => n) };",
  "\nconst table = memoize([]);\nconst f = (n) => table[n];",
])("reports the error of a skipped statement that the function needs: %s", async (source) => {
  const error = { kind: "undefined-name", message: "ReferenceError: memoize is not defined", line: 2 };
  expect((await runner.call(source, [[1]])).outcome).toMatchObject({ kind: "crashed", error });
});

test.each([
  "f = f(3); console.log(f)",
  "var f = Number(prompt())",
  "for (show of [1, 2]) console.log(show)",
  "(async () => { f = await 3; })()",
])("a function keeps the name that driver code overwrites: %s", async (driver) => {
  const source = `let show = (n) => console.log(n);\nfunction f(n) { show(n); }\n${driver}`;
  for (const trace of ["record", undefined] as const) {
    const run = await runner.call(source, [[7]], { trace });
    expect(run).toMatchObject({ outcome: { kind: "finished" }, stdout: "7\n", notes: [] });
  }
});

test.each([
  "function f() {}\nf = (n) => console.log(n)",
  "let hook = console.log;\nhook = null;\nfunction f(n) { if (hook) hook(0); console.log(n); }",
  "let hook = console.log;\nhook = null;\nfunction f(n) { hook?.(0); console.log(n); }",
  "let hook = console.log;\nhook = null;\nfunction f(n) { hook && hook(0); console.log(n); }",
  "function size() { return 3; }\nconst test = () => size();\nsize = size();\nconst f = (n) => console.log(size + 4)",
  "function table(n) { return n ? [...table(n - 1), n] : [0]; }\ntable = table(9);\nconst f = (n) => console.log(table[n])",
])("a name that is given a new value on purpose keeps it: %s", async (source) => {
  expect((await runner.call(source, [[7]])).stdout).toBe("7\n");
});
