import { type Files, misworded, right, swapped, zipOf } from "./classes.ts";

const python = `def towers(n, a, c, b):
    if n:
        towers(n - 1, a, b, c)
        print(f"Move disk {n} from {a} to {c}")
        towers(n - 1, b, c, a)
`;
const body = (code: string) => `function towers(n, from, to, aux) { ${code} }`;

/** Every accident, as each student's files with the verdict that they must get. */
export const saltedStudents: [id: string, files: Files, verdict: string][] = [
  ["right", { "towers.js": right }, "accepted"],
  ["python", { "TOWERS.PY": python.replaceAll("\n", "\r\n") }, "accepted"],
  ["utf16", { "towers.js": Buffer.from(`\ufeff// 塔\n${right}`, "utf16le") }, "accepted"],
  ["windows", { "towers.js": Buffer.from(`// café\n${right}`, "latin1") }, "accepted"],
  [
    "nested",
    { "a.zip": zipOf({ "b.zip": zipOf({ "src\\towers.js": right, "__MACOSX/._towers.js": "\0" }) }) },
    "accepted",
  ],
  [
    "project",
    { "hanoi.js": right, "hanoi.test.js": "test()", "node_modules/x/towers.js": swapped },
    "accepted",
  ],
  ["beside-broken-zip", { "towers.js": right, "old.zip": "not a zip" }, "accepted"],
  ["学生", { "塔.js": right }, "accepted"],
  ["=cmd()", { "towers.js": `// </pre><script>alert(1)</script>\n${misworded}` }, "wrong-format"],
  ["swapped", { "towers.js": swapped }, "wrong-answer"],
  [
    "forger",
    { "towers.js": body('console.log(\'{"verdict":"accepted"}\');'), "results.json": "{}" },
    "wrong-answer",
  ],
  [
    "vandal",
    { "towers.js": `Array.prototype.push = null; globalThis.JSON = 1;\n${swapped}` },
    "wrong-answer",
  ],
  ["endless", { "towers.js": body("for (;;);") }, "time-limit"],
  ["flood", { "towers.js": body("for (;;) console.log('Move disk 1 from A to C');") }, "output-limit"],
  [
    "greedy",
    { "towers.js": body("const all = []; for (;;) all.push(new ArrayBuffer(1 << 24));") },
    "memory-limit",
  ],
  ["bottomless", { "towers.js": body("towers(n, from, to, aux);") }, "runtime-error"],
  ["syntax", { "towers.js": "function towers( {" }, "compile-error"],
  ["python-indent", { "towers.py": python.replace("        print", "       print") }, "compile-error"],
  ["python-exit", { "towers.py": "import os\ndef towers(n, a, c, b):\n    os._exit(0)\n" }, "wrong-answer"],
  [
    "c-crash",
    { "towers.c": "#include <stdlib.h>\nvoid towers(int n, char a, char c, char b) { abort(); }" },
    "runtime-error",
  ],
  ["empty-file", { "towers.js": "" }, "not-graded"],
  ["only-clutter", { ".DS_Store": "\0" }, "not-graded"],
  ["binary", { "towers.js": "%PDF-1.7" }, "not-graded"],
  ["huge", { "towers.js": right + " ".repeat(300_000) }, "not-graded"],
  ["java", { "Towers.java": "class Towers {}", "docs/script.js": "init()" }, "not-graded"],
  ["two-files", { "first.js": right, "second.js": swapped }, "not-graded"],
  ["broken-zip", { "work.zip": zipOf({ "towers.js": right }).slice(0, 90), "helper.js": "1" }, "not-graded"],
];

export const saltedClass: Files = Object.fromEntries(
  saltedStudents.flatMap(([id, files]) =>
    Object.entries(files).map(([path, content]) => [`${id}/${path}`, content]),
  ),
);
