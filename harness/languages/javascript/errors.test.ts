// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs.
import { expect, test } from "vitest";
import { Runner } from "../../testing/runner.ts";

const javascript = new Runner("javascript");
const typescript = new Runner("typescript");

test.each([
  ["function f(n) {\n  f(n n);\n}", 2, 7, "Unexpected 'n'. A comma or a ) may be missing before it."],
  ["function f(n) {\n  f(n);\n\n", 2, 8, "The file ends too early. The { on line 1 is never closed."],
  ["function f(n) {\n}\n}", 3, 1, "Unexpected '}'. It closes nothing."],
  ["function f(n) {\n  f(n\n}", 3, 1, "Unexpected '}'. The ( on line 2 is still open."],
  ["f(“A”)", 1, 3, `Unexpected “. Code needs straight quotes: " or '.`],
  ["\nf('A)", 2, 3, "Unterminated string constant."],
])("explains the syntax error in %j", async (source, line, column, explanation) => {
  const error = { kind: "syntax", line, column, message: `SyntaxError: ${explanation}` };
  expect((await javascript.program(source)).outcome).toEqual({ kind: "rejected", error });
  expect((await typescript.program(source)).outcome).toEqual({ kind: "rejected", error });
});

test.each([
  ["console.lg(1)", "TypeError: console.lg is not a function"],
  ["[][0].x", "TypeError: Cannot read properties of undefined (reading 'x')"],
  ["[...[][0]]", "TypeError: undefined is not iterable"],
  ["throw 'no'", "Uncaught 'no'"],
  ["throw null", "Uncaught null"],
  ["x; let x", "ReferenceError: Cannot access 'x' before initialization"],
  ["console.log(`a ${1} ${b}`)", "ReferenceError: b is not defined"],
  ["console.log('a' + 1 + b)", "ReferenceError: b is not defined"],
  ["let y = b", "ReferenceError: b is not defined"],
  ["if (b) one++", "ReferenceError: b is not defined"],
  ["const [first] = one", "TypeError: value is not iterable"],
  ["for (const { x } of [null]);", "TypeError: cannot convert to object"],
  ["const c = 1; c--", "TypeError: 'c' is read-only"],
  ["(async () => { await 0; throw new RangeError('late'); })()", "RangeError: late"],
  ["setTimeout(() => require('assert').equal(1, 2))", "AssertionError: Expected 1 to equal 2"],
])("reports %s on its line", async (statement, message) => {
  const run = await javascript.program(`let one = Math.abs(1);\n\n${statement};\n\none++;`);
  expect(run.outcome).toMatchObject({ kind: "crashed", error: { message, line: 3 } });
});

test("lists the student's calls, innermost first", async () => {
  const run = await javascript.program("const g = () => null.x;\nfunction f() {\n  [1].map(g);\n}\nf();");
  const stack = [
    { name: "g", line: 1 },
    { name: "f", line: 3 },
  ];
  expect(run.outcome).toMatchObject({ error: { stack } });
});

test.each([
  [typescript, "\nexport namespace Towers.Of {\n  export function f() {}\n}", /Namespaces/],
  [javascript, "\nwith (Math) pow(2, 3);", /with statement/],
  [javascript, "\nimport http from 'http';", /module 'http'/],
  [javascript, "\nrequire('fs').readFileSync('input.txt');", /no files/],
  [javascript, "\ndocument.getElementById('out');", /no web page/],
])("refuses clearly what it lacks (%#)", async (runner, source, words) => {
  const error = { kind: "unsupported", line: 2, message: expect.stringMatching(words) };
  expect((await runner.program(source)).outcome).toMatchObject({ error });
});

test.each([
  ["depth", "function f() { try { f(); } catch { f(); } } f();"],
  ["depth", "async function f() { await f(); } f().catch(() => {});"],
  ["depth", "JSON.parse('['.repeat(1e6));"],
  ["memory", "for (;;) try { new ArrayBuffer(1e9); } catch {}"],
  ["memory", "let s = 'a'; for (;;) s += s;"],
  ["memory", "const all = []; for (let i = 0; ; i++) all.push({ i });"],
  ["memory", "const all = []; for (let i = 0; ; i++) all.push(`Move disk ${i} from A to C`);"],
  ["output", "for (;;) try { console.log([1]); } catch {}"],
  ["output", "let s = 'a'; for (let i = 0; i < 29; i++) s += s; console.log(s);"],
  ["steps", "/(a*)*b/.test('a'.repeat(50));"],
])("meets the %s limit in %s", async (limit, source) => {
  expect((await javascript.program(source)).outcome).toMatchObject({ kind: "stopped", limit });
});

test.each([400, 100_000])("refuses source that is nested %i deep", async (depth) => {
  const source = "[".repeat(depth) + "]".repeat(depth);
  for (const runner of [javascript, typescript]) {
    expect((await runner.program(source)).outcome).toMatchObject({ error: { kind: "unsupported" } });
  }
});

test("stops TypeScript that takes exponential time to read", async () => {
  const { outcome } = await typescript.program(`let x = ${"<T>(a = ".repeat(60)}1${")".repeat(60)}`);
  expect(outcome).toMatchObject({
    kind: "rejected",
    error: { message: expect.stringContaining("too deeply") },
  });
});
