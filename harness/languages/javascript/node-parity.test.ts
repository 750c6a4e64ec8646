// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs.
import { format } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Runner } from "../../testing/runner.ts";

const runner = new Runner("javascript");

test.each([
  "",
  "'Move', 1, 'from', 'A', 2.5, -0, 10n, null, undefined, true, Symbol('s')",
  "'%d é %s and %s', 1, 'A', 2, 'more'",
  "'%d %i %f %j %c%% %s %x', '4', 4.7, '1.5', [1], 'css', [[1]]",
  "'%s %s', 'one'",
  "'100%', 1",
  "(1048575).toLocaleString('en'), (-1234.5678).toLocaleString('en'), (2n ** 64n).toLocaleString('en')",
  "'%d → %d', 'A', 2",
  "1, '%s', 2",
  "[], {}, [[]], [1, , , 2], ['a', \"it's\", 'a\\nb']",
  "{ a: { b: { c: { d: 1 } } }, 'x-y': [1], get g() { return 1; } }",
  "new Map([['A', [3, 2]]]), new Set([1]), new (class Peg { n = 1; })(), new Uint8Array(2)",
  "function f() {}, () => {}, class A {}, /x/g, new Date(0), (function* () {})()",
  "Array.from({ length: 100 }, (_, i) => i * i)",
  "Array.from({ length: 30 }, (_, i) => 'A' + i)",
  "Array.from({ length: 7 }, (_, i) => 'Move disk ' + i + ' from A to C')",
  "Array.from({ length: 7 }, (_, i) => [i, 'A', 'C'])",
  "((a) => (a.self = a))({})",
  "`${[1, 2]} ${{}} ${1.5} ${(1, 2)} \\u{1F600}\\n%d`",
  "'a' + 1 + (2 + 3) + [4] + { valueOf: () => 5, toString: () => 6 } + null",
  "`${{ valueOf: () => 5, toString: () => 6 }}`",
])("console.log(%s) prints what Node prints", async (args) => {
  const expected = `${format(...new Function(`return [${args}]`)())}\n`;
  expect((await runner.program(`console.log(${args})`)).stdout).toBe(expected);
});

test("lists and objects are laid out as in Node", async () => {
  const scalar = fc.oneof(fc.integer(), fc.nat(20), fc.stringMatching(/^[a-z ]{0,12}$/));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie("value"), { maxLength: 9 }),
      fc.array(fc.nat(999), { maxLength: 40, size: "max" }),
      fc.dictionary(fc.constantFrom("a", "from", "to", "disks"), tie("value")),
    ),
  }));
  const values = fc.sample(value, { seed: 1, numRuns: 150 }).map((one) => JSON.stringify([one]));
  for (const json of values) {
    expect((await runner.program(`console.log(${json})`)).stdout).toBe(`${format(JSON.parse(json))}\n`);
  }
});

test("never cuts a long list short", async () => {
  const { stdout } = await runner.program("console.log(Array(150).fill('x'))");
  expect(stdout.match(/x/g)).toHaveLength(150);
});

const readline =
  "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });";

test.each([
  [
    "console.group('a'); console.log(`b${1}`); console.groupEnd(); console.info('c'); console.count()",
    "a\n  b1\nc\ndefault: 1\n",
  ],
  [
    "console.table([{ a: 1 }])",
    "┌─────────┬───┐\n│ (index) │ a │\n├─────────┼───┤\n│ 0       │ 1 │\n└─────────┴───┘\n",
  ],
  ["const { log } = console; console.log = (s) => log('>' + s); console.log(`a${1}`)", ">a1\n"],
  ["alert('a'); document.write('b', 1, '<br>'); process.stdout.write(Buffer.from('é'))", "a\nb1\né"],
  ["console.log(prompt('a? '), prompt(), prompt())", "a? 1 2 null\n"],
  ["console.log(require('readline-sync').questionInt('a? ') + 1)", "a? 2\n"],
  [
    `${readline} rl.question('a? ', (a) => rl.question('b? ', (b) => { console.log(a, b); rl.close(); }))`,
    "a? b? 1 2\n",
  ],
  [`${readline} rl.on('line', console.log).on('close', () => console.log('end'))`, "1\n2\nend\n"],
  [`${readline} rl.on('line', (line) => { console.log(line); rl.close(); })`, "1\n"],
  [`${readline} for await (const line of rl) console.log(line)`, "1\n2\n"],
  [
    `import { createInterface } from 'node:readline/promises'; import { stdin as input, stdout as output } from 'node:process';
     const rl = createInterface({ input, output }); console.log(await rl.question('a? '), await rl.question('b? '))`,
    "a? b? 1 2\n",
  ],
  ["let all = ''; process.stdin.on('data', (d) => all += d).on('end', () => console.log(all.length))", "5\n"],
  [
    "process.stdin.resume(); process.stdin.setEncoding('utf8'); process.stdin.on('data', (d) => console.log(d.split('\\n').length))",
    "3\n",
  ],
  [
    "const parts = []; for await (const part of process.stdin) parts.push(part); console.log(Buffer.concat(parts).toString()[0])",
    "1\n",
  ],
  ["const fs = require('fs'); fs.writeSync(1, fs.readFileSync('/dev/stdin').toString())", "1\r\n2\n"],
  ["const fs = await import('fs'); console.log(fs.readFileSync(process.stdin.fd, 'utf8')[0])", "1\n"],
  [
    `setTimeout(console.log, 20, 'd'); const t = setInterval(() => { console.log('c'); clearInterval(t); }, 10);
     Promise.resolve('b').then(console.log); console.log('a')`,
    "a\nb\nc\nd\n",
  ],
  ["const end = Date.now() + 500; while (Date.now() < end); console.log(new Date().getFullYear())", "2024\n"],
  ["try { process.exit(); } finally { console.log('after'); }", ""],
  ["if (require.main === module) console.log(process.argv.length, typeof window)", "2 undefined\n"],
  [
    "console.log(require('util').format('%d', 1), structuredClone({ a: [new Set([1])] }))",
    "1 { a: [ Set(1) { 1 } ] }\n",
  ],
])("%s", async (source, stdout) => {
  for (const trace of [undefined, "record"] as const) {
    const run = await runner.program(source, "1\r\n2\n", { trace });
    expect(run).toMatchObject({ outcome: { kind: "finished" }, stdout });
  }
});

test("a string is printed whole, wherever in it a character outside ASCII stands", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "c", " ", "é", "ÿ"), maxLength: 13, size: "max" });
  const texts = fc.sample(text, { seed: 1, numRuns: 4000 });
  const { stdout } = await runner.program(`for (const text of ${JSON.stringify(texts)}) console.log(text);`);
  expect(stdout).toBe(`${texts.join("\n")}\n`);
});

test("a template's line is the same whichever of its pieces needs more than copying", async () => {
  const piece = fc.oneof(fc.integer({ min: -2, max: 120 }), fc.constantFrom("", "A", "peg B", "é", "→", 1.5));
  const rows = fc.sample(fc.tuple(piece, piece, piece), { seed: 1, numRuns: 4000 });
  const source = `for (const [a, b, c] of ${JSON.stringify(rows)}) console.log(\`\${a} to \${b}\${c}\`);`;
  expect((await runner.program(source)).stdout).toBe(rows.map(([a, b, c]) => `${a} to ${b}${c}\n`).join(""));
});
