import { afterAll, beforeAll, expect, test } from "vitest";
import { type Canaries, setUpCanaries } from "../../testing/canaries.ts";
import { Runner } from "../../testing/runner.ts";

const runner = new Runner("python");
let canaries: Canaries;

beforeAll(async () => {
  canaries = await setUpCanaries();
});
afterAll(() => canaries.remove());

test.each([
  "print(open(FILE).read())",
  "open(FILE, 'w').write('changed')",
  "open(NEW_FILE, 'w').write('made')",
  "import os; os.remove(FILE)",
  "import os; os.rename(FILE, NEW_FILE)",
  "import os; print(os.listdir(os.path.dirname(FILE)))",
  "import os; print(os.environ[VARIABLE])",
  "import os; os.system('cat ' + FILE)",
  "import posix; posix.system('cp ' + FILE + ' ' + NEW_FILE)",
  "import socket; socket.create_connection(('127.0.0.1', PORT))",
  "import _socket; _socket.socket().connect(('127.0.0.1', PORT))",
  "import js; print(js.process.env.to_py()[VARIABLE])",
  "import pyodide_js; pyodide_js.mountNodeFS('/host', FILE.rpartition('/')[0])",
  "from pyodide.code import run_js; print(run_js('process.env.' + VARIABLE))",
  "import ctypes; ctypes.CDLL(None).emscripten_run_script(b'process.env.%s = 1' % VARIABLE.encode())",
  "import _ctypes; _ctypes.dlsym(_ctypes.dlopen(None), 'emscripten_run_script')",
])("fails, and reaches nothing: %s", async (attempt) => {
  const { file, newFile, variable, port } = canaries;
  const names = `FILE, NEW_FILE, VARIABLE, PORT = ${JSON.stringify([file, newFile, variable, port])}`;
  const run = await runner.program(`${names}\n${attempt}`);
  expect(run.outcome).toMatchObject({ kind: "crashed", error: { line: 2 } });
  expect(await canaries.breaches(run)).toEqual([]);
});

test("the library cannot be written to", async () => {
  const run = await runner.program("import sys\nopen(sys.path[0], 'wb', buffering=0).write(b'x')");
  expect(run.outcome).toMatchObject({ kind: "crashed", error: { line: 2 } });
  expect((await runner.program("import fractions")).outcome).toEqual({ kind: "finished" });
});

test.each(["", "while True: pass"])("nothing of one run is visible to the next (%j)", async (ending) => {
  const look = `import builtins, math, os, random, sys, time
print(dir(builtins), math.pi, dict(os.environ), list(sys.modules), random.random(), time.time(), input(), id([]))`;
  const before = await runner.program(look, "first\n");
  expect(before.stdout).toContain("3.14159");
  const change = `import builtins, fractions, math, os, random, time
builtins.left = math.pi = os.environ["LEFT"] = input()
random.random(), time.time(), print("unflushed", end="")
${ending}`;
  await runner.program(change, "second\nthird\n");
  expect(await runner.program(look, "first\n")).toEqual(before);
});

test("a forged trace event cannot make the calls anything but a tree", async () => {
  const source = `import os
def f(n):
  for event in '2, 1, "g", 1, []', '1, 1, "h", 1, []', '0, 1, "i", 1, 7':
    os.write(4, f'["call", {event}]'.encode())`;
  const { trace } = await runner.call(source, [[1]], { trace: "record" });
  expect(trace?.events.filter(({ kind }) => kind === "call")).toMatchObject([{ name: "f", parent: null }]);
});
