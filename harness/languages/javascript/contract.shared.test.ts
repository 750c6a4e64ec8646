import { type ContractPrograms, describeContract } from "../../testing/contract.ts";

/** `int` is the annotation of a number parameter, and `preamble` goes before every source with lines to check. */
function programsWith(int: string, preamble: string): ContractPrograms {
  const f = (body: string, keyword = "function"): string =>
    `${preamble}${keyword} f(n${int}) {\n${body}\n}\n`;
  const loop = "for (let i = 1; i <= n; i++)";
  const prints = f(`${loop} console.log("line " + i);`);
  const list = 'Array.from({ length: n }, (_, i) => "line " + (i + 1))';
  return {
    prints,
    printsUnicodeAndStderr: f('console.log("é→😀"); console.error("warning");'),
    returnsText: f(`return ${list}.join("\\n");`),
    returnsList: f(`return ${list};`),
    yieldsLines: f(`${loop} yield "line " + i;`, "function*"),
    returnsCount: f(`${loop} console.log("line", i);\nreturn n;`),
    identity: () => "const f = (x) => x;",
    structures: {
      echo: ({ parameters }) => `const f = (${parameters.map(({ name }) => name)}) => x0;`,
      reversesInPlace: "function f(xs) { return xs.reverse(); }",
      buildsTree: `function f(n${int}) { if (!n) return null; const below = f(n - 1); return new TreeNode(n, below, below); }`,
      ownNodes: `function ListNode(val) { this.val = val; this.next = null; }
        ListNode.prototype.after = function (val) { return { val, next: this }; };
        function f(head) { return head.after(0); }`,
      cyclic: "function f(root, head) { root.left.right = root; head.next.next = head; }",
      method: `export class Solution {
        constructor() { this.count = 0; }
        f(n${int}) { this.count++; return n ? this.f(n - 1) : this.count; }
      }`,
      appliesFunction: {
        prelude: "function twice(n) { return 2 * n; }\nconst negate = (n) => -n;",
        source: "const twice = 0;\nconst f = (g, n) => g(n);",
      },
      raises: 'function f(n) { if (n < 0) throw new RangeError("negative"); return 1 + f(n); }',
    },
    accumulates: `let total = 0;\n${f("total += n; console.log(total);")}`,
    withDriver: `${prints}console.log("Hello");\nf(Number(prompt("How many?")));`,
    withEndlessDriver: `${prints}while (true) f(1); // HERE`,
    withThrowingDriver: `${prints}null.length; // HERE`,
    withExitingDriver: `process.exit(1); // HERE\nconst f = ${prints.slice(preamble.length)}`,
    doublesInput: 'console.log(2 * Number(prompt("Number: ")));\nprocess.exit(3);',
    prelude: {
      prelude: `export function helper(n${int}) { console.log("helped " + n); }`,
      source: f("helper(n); // HERE"),
    },
    syntaxError: f("console.log(n n); // HERE"),
    undefinedName: f("const one = 1;\nconsole.log(missing); // HERE"),
    missingFunction: "function g() {}",
    unsupported: f('require("child_process"); // HERE'),
    crashes: `${f('console.log("before");\ng();')}function g() {\n  throw new Error("no"); // HERE\n}`,
    endlessLoop: f('console.log("before");\nwhile (n > 0) { n = n % 5 + 1; } // HERE'),
    endlessRecursion: f("f(n + 1); // HERE"),
    endlessPrinting: f('for (;;) console.log("again");'),
    endlessAllocation: f("const all = [];\nfor (let i = 0; ; i++) all.push(i);"),
    switched: (wrong = 0) => `${preamble}let total = 0;
    function down(n${int}) { return 1 + down(n + 1); }
    function f(n${int}) {
      total += n + towers_switches[63];
      console.log(total);
      if (towers_switches[0] === 1) null.x;
      if (towers_switches[0] === 2) down(0);
      while (towers_switches[0] === 3);
      for (const kept = []; towers_switches[0] === 4; ) kept.push(new ArrayBuffer(1e6));
      while (towers_switches[0] === 5) console.log(n);
      ${"n = missing;\n".repeat(wrong)}
    }
    if (require.main === module) f(Number(require("fs").readFileSync(0, "utf8")));`,
    recursesDeep: f('if (n > 1) f(n - 1);\nelse console.log("bottom");'),
    clockAndRandom: f("setTimeout(() => console.log(Date.now(), Math.random()), 60000);"),
    traced: `${preamble}function f(n${int}) { // DEFINED
      if (n === 0) return 0; // BASE
      console.log(n); // PRINT
      return n + f(n - 1); // STEP
    }
    f(5);`,
    changesState: `${preamble}let count = 0;
    function walk(xs, i${int}) {
      if (i === 2) return; // BASE
      const twice = 2 * xs[i]; // LOCAL
      xs[i] = twice; // STORE
      count += 1; // COUNT
      walk(xs, i + 1); // STEP
    }
    function f(n${int}) {
      const xs = [n, 5];
      walk(xs, 0); // START
    }`,
    mutualRecursion: `const even = (n${int}) => n === 0 || odd(n - 1);
      const odd = (n${int}) => n !== 0 && even(n - 1);
      even(3);`,
  };
}

describeContract("javascript", programsWith("", ""));
describeContract("typescript", programsWith(": number", "interface Move {\n  disk: number;\n}\n"));
