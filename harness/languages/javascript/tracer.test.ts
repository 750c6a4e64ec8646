// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs.
import { format } from "node:util";
import { expect, test } from "vitest";
import { Runner } from "../../testing/runner.ts";

const runner = new Runner("javascript");

/** Each call as `caller>name(arguments)@line`. */
async function callsOf(source: string): Promise<string[]> {
  const { trace, outcome } = await runner.program(source, "", { trace: "record" });
  expect(outcome).toEqual({ kind: "finished" });
  const calls = trace?.events.filter((event) => event.kind === "call") ?? [];
  return calls.map(({ parent, name, args, line }) => {
    const caller = parent === null ? "" : calls[parent]?.name;
    return `${caller}>${name}(${JSON.stringify(args).slice(1, -1)})@${line}`;
  });
}

test.each([
  ["const o = { go(n) { if (n) this.go(n - 1); } };\no.go(1)", [">go(1)@2", "go>go(0)@1"]],
  [
    "class T { constructor(n) { this.#go(n); } #go() {} }\nnew T(2)",
    [">constructor(2)@2", "constructor>#go()@1"],
  ],
  [
    "function f() {\n[7].forEach((x) => g(x));\n}\nconst g = (x) => x;\nf()",
    [">f()@5", "f>(anonymous)(7)@2", "(anonymous)>g(7)@2"],
  ],
  ["const g = (x) => x;\ng(\ng(1)\n)", [">g(1)@3", ">g(1)@2"]],
  [
    "function* f(n) {\nif (n) yield* f(n - 1);\nyield n;\n}\nconst g = (x) => x;\nfor (const x of f(1)) g(x)",
    [">f(1)@6", "f>f(0)@2", ">g(0)@6", ">g(1)@6"],
  ],
  [
    "async function f(n) {\nawait 0;\nif (n) await f(n - 1);\n}\nf(1); f(0)",
    [">f(1)@5", ">f(0)@5", "f>f(0)@3"],
  ],
  [
    "const bad = () => null.x, g = () => 0;\nfunction f() { try { bad(); } catch { g(); } }\nf()",
    [">f()@3", "f>bad()@2", "f>g()@2"],
  ],
  ["const g = () => 0;\nsetTimeout(g)", [">g()@null"]],
  [
    "const f = ({ n }, [a], b = 2, ...rest) => 0;\nf({ n: 1 }, ['A'], undefined, 3, 4)",
    ['>f({"shown":"{ n: 1 }"},["A"],2,3,4)@2'],
  ],
])("follows the calls of %j", async (source, calls) => {
  expect(await callsOf(source)).toEqual(calls);
});

test("records a list as it was on entry, and only the beginning of a long value", async () => {
  const source = "function f(list) { list.pop(); }\nf([1, [2]]); f(Array(1e5).fill(0)); f(['x'.repeat(1e5)])";
  const [short, ...long] = await callsOf(source);
  expect(short).toBe(">f([1,[2]])@2");
  for (const call of long) expect(call).toMatch(/^>f\(.?\{"shown":.{10,300}$/);
});

test("a return that waits for a finally block comes after that block's output", async () => {
  const run = await runner.call("function f() {\ntry { return 1; }\nfinally { console.log('x'); }\n}", [[]], {
    trace: "record",
  });
  expect(run.trace?.events.slice(1)).toEqual([
    { kind: "output", call: 0, text: "x\n", line: 3 },
    { kind: "return", call: 0, value: 1, line: 2 },
  ]);
});

test.each([
  "function f() { return g(); function g() { return 1; } var g; } console.log(f())",
  "function f(a) { 'use strict'\n a = 2; return [this, arguments[0]] } console.log(f(1))",
  "const f = (a) /* => */ => ({ a }), g = a => b => (a, b); console.log(f(1), g(1)(2), f.name, f.length)",
  "function f() { return\n(1) } function g(){return(1),2} console.log(f(), g())",
  "outer: for (let i = 0; i < 3; i++) for (;;) if (i) break outer; else continue outer\nconsole.log(1)",
  "let i = 0; do i++; while (i < 3) console.log(i); switch (i) { case 3: let x = 1; default: console.log(x) }",
  "if (0) if (1) console.log(1); else console.log(2)\nelse console.log(3)",
  "const g = () => 1; class A { x = g(); static { g() } y = () => g(); get z() { return 2 } } class B extends A { constructor(n = g()) { super() } } console.log(new B, new B().y(), new B().z)",
  "function* f() { const x = yield; yield yield x } const it = f(); it.next(); console.log(it.next(4), it.next(5), it.return(6))",
  "const o = null, t = (s, ...v) => v; console.log(o?.f(1), o?.f(), t`a${1}`, Math.max(...[1, 2]), ((f) => f?.())(() => 1))",
  "let reads = 0; const f = (o) => o; f({ get x() { reads++ }, toJSON() { reads++ }, toString() { reads++ } }); console.log(reads)",
  "function f(n) { return eval('n + 1') } console.log(f(1))",
  "const n = 1; function f(n) { n--\n n += 2; [n] = [n * 2]; return-n++ } console.log(f(n))",
  "function f(){}function g(){return}console.log(f(),g(),`${(()=>`${f()}`)()}`)",
])("tracing leaves the behaviour as in Node: %s", async (source) => {
  let stdout = "";
  const log = (...values: unknown[]): void => {
    stdout += `${format(...values)}\n`;
  };
  new Function("console", source)({ log });
  for (const trace of [undefined, "record"] as const) {
    expect(await runner.program(source, "", { trace })).toMatchObject({
      outcome: { kind: "finished" },
      stdout,
    });
  }
});

test("neither printed text nor code can reach the hooks", async () => {
  const source = `function f() {
    const hooks = /([\\w$]+)\\.enter/.exec(String(f))[1];
    console.log('{"kind":"call","call":1,"parent":0,"name":"f"}');
    for (const reach of [() => eval(hooks), () => Function("return " + hooks)(), () => globalThis[hooks]]) {
      try { reach().enter(0); } catch { console.log("out of reach"); }
    }
    try { \\u0024t0$.enter(0); } catch { console.log("out of reach"); }
  }`;
  const { trace, stdout } = await runner.call(source, [[]], { trace: "record" });
  expect(stdout.match(/out of reach/g)).toHaveLength(4);
  expect(trace?.events.filter((event) => event.kind === "call" && event.name === "f")).toHaveLength(1);
});

test("stub-recursion stops a generator, and recursion through another function", async () => {
  const source = "function* f(n) { yield 'n' + n; if (n) yield* g(n); }\nconst g = (n) => f(n - 1);";
  expect((await runner.call(source, [[3]], { trace: "stub-recursion" })).returned).toBe("n3\n");
});
