import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../../testing/cli.ts";

export const solutionText = (name: string, exercise = "hanoi") =>
  readFileSync(`exercises/${exercise}/solutions/${name}`, "utf8");

const shout =
  'function shout(word) { /* SECRET-SOLUTION */ return word ? word[0].toUpperCase() + shout(word.slice(1)) : ""; }\n';
const hanoi =
  "function hanoi(n, a, c, b) { if (n) { hanoi(n - 1, a, b, c); say(n, a, c); hanoi(n - 1, b, c, a); } }\n";

export const answers = {
  right: shout + hanoi,
  /** Right for every case that students can see. */
  failsHidden: shout.replace("return", 'if (word.length > 9) return word + "?"; return') + hanoi,
};

/** What must stay with the instructor. */
export const secrets = /SECRET-SOLUTION|SECRET-COMMENT|secretword|\bn"?: ?13\b|hanoi\(13,/i;

/** An instructor's private folder: an exercise of their own and a changed built-in one, in one shared file. */
export function instructorsAssignment() {
  const folder = scratchFolder({
    "towers.yaml": `# SECRET-COMMENT
title: Homework 3 <b>
languages: [javascript]
exercises:
  - { exercise: shout, file: work/answers.js, points: 2.5, hiddenCases: [{ args: [secretwordtwo] }] }
  - exercise: hanoi
    file: work/answers.js
    function: hanoi
    points: 7.5
    statement: handout.md
    starters: [start.js]
    preludes: [helpers.js]
    cases: [{ n: 1 }, { n: 3, start: 2, target: 1 }] # SECRET-COMMENT
    hiddenCases: [{ n: 13 }]
`,
    "handout.md": "Our own words for {{signature}}, with `{{braces}}` and <i>tags</i>.\n",
    "start.js": "function hanoi(n, a, c, b) {\n  // Our own starter: n < 1 ends it.\n}\n",
    "helpers.js": 'function say(n, a, c) { console.log("Move disk " + n + " from " + a + " to " + c); }\n',
    "shout/exercise.yaml": `# SECRET-COMMENT
title: Shout
referee: value
function: shout
parameters: [{ name: word, type: string }]
returns: string
cases: [{ args: [a] }, { args: [tower] }, { args: [secretwordone], hidden: true }]
`,
    "shout/statement.md": "Write {{signature}}.\n\n{{examples}}\n",
    "shout/solutions/right.js": shout,
  });
  return join(folder, "towers.yaml");
}

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll("\\", "/"),
    )
    .sort();
}

/** The built-in right solutions and one of the sample class's, as they would stand in a file or in a JSON or JavaScript string. */
function builtInSolutions() {
  const paths = filesIn("exercises").filter((path) => /\/solutions\/right\./.test(path));
  const texts = [
    ...paths.map((path) => join("exercises", path)),
    "graders/classroom/sample-class/submissions/studentalfa_1001_50011_towers.js",
  ].map((path) => readFileSync(path, "utf8").trim());
  return texts.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]);
}

/** The files that hold a secret or a solution, even inside a tarball. */
export function leaksIn(folder: string) {
  const solutions = builtInSolutions();
  return filesIn(folder).filter((path) => {
    if (/\.(wasm|gz)(\.part\d+)?$/.test(path)) return false;
    const bytes = readFileSync(join(folder, path));
    const text = (path.endsWith(".tgz") ? gunzipSync(bytes) : bytes).toString("latin1");
    const namesSolution = /solutions\/(right\.|results\.yaml\0)/.test(
      path + (path.endsWith(".tgz") ? text.match(/package\/[^\0]*/g) : ""),
    );
    return namesSolution || secrets.test(text) || solutions.some((solution) => text.includes(solution));
  });
}
