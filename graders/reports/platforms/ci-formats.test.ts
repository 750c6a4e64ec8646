import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { commandsIn, xmlElements } from "../testing/readers.ts";
import {
  hostileSubmission,
  rightResult,
  seeded,
  submission,
  ungradedResult,
  wrongResult,
} from "../testing/submissions.ts";
import { githubLog, githubSummary } from "./github.ts";
import { junitReport } from "./junit.ts";

const long = "語".repeat(30_000);

describe("junit", () => {
  test("has a suite for each exercise, with true counts and no name twice", () => {
    const elements = xmlElements(junitReport(submission(wrongResult(), rightResult(), ungradedResult())));
    expect(elements[0]?.attributes).toMatchObject({ tests: "6", failures: "2", errors: "1", skipped: "1" });
    const cases = elements.filter(({ name }) => name === "testcase");
    expect(cases.map(({ attributes }) => `${attributes.classname} ${attributes.name}`)).toEqual([
      "hanoi towers(1)",
      "hanoi towers(2)",
      "hanoi towers(2) #2",
      "hanoi Overall result",
      "right Overall result",
      "absent Overall result",
    ]);
    expect(elements.find(({ name }) => name === "error")?.text).toContain("There is no source file.");
  });

  test("a broken rule fails though every case passes", () => {
    const elements = xmlElements(
      junitReport(submission(rightResult({ verdict: "rule-violation", score: 50 }))),
    );
    expect(elements.at(-1)).toMatchObject({ name: "failure", attributes: { type: "rule-violation" } });
  });

  test("a student's text adds no element, illegal character or log command", () => {
    const shape = (xml: string) =>
      xmlElements(xml).map(({ name, attributes }) => [name, Object.keys(attributes)]);
    const plain = shape(junitReport(submission(wrongResult(), ungradedResult())));
    fc.assert(
      fc.property(hostileSubmission, (each) => {
        expect(shape(junitReport(each))).toEqual(plain);
        expect(commandsIn(junitReport(each))).toEqual([]);
      }),
      seeded,
    );
  });

  test("markup and line ends arrive as text", () => {
    const text = '<a href="x">&amp;\n]]>';
    const failure = xmlElements(junitReport(submission(wrongResult(text)))).find(
      ({ name }) => name === "failure",
    );
    expect(failure?.attributes.message).toBe(text);
  });
});

describe("github", () => {
  test("annotates the blamed line, by its path from the repository's root", () => {
    const log = githubLog(submission(wrongResult("50%: a,b\nc"), rightResult()), {
      locate: (file) => `hw/${file}`,
    });
    const [error, notice, ...others] = commandsIn(log);
    expect(error).toMatchObject({
      name: "error",
      properties: { file: "hw/50%: a,b\nc.js", line: "5", title: "hanoi: Wrong answer" },
      message: expect.stringContaining("towers(2): 50%: a,b\nc"),
    });
    expect([notice?.message, others]).toEqual(["Wrong answer: 131.5 / 200", []]);
  });

  test("a mistake within the pass mark is only a warning", () => {
    const log = githubLog(submission(wrongResult("x", { passed: true })));
    expect(commandsIn(log).map(({ name }) => name)).toEqual(["warning", "notice"]);
  });

  test("keeps to ten errors of 4096 characters, and a summary of 1 MiB", () => {
    const many = submission(...Array(30).fill(wrongResult(long, { file: "a.js" })));
    const errors = commandsIn(githubLog(many)).filter(({ name }) => name === "error");
    expect(errors.map(({ message }) => message.length)).toEqual(Array(10).fill(4096));
    expect(Buffer.byteLength(githubSummary(many))).toBeLessThan(2 ** 20);
  });

  test("a student's text adds no command or property", () => {
    fc.assert(
      fc.property(hostileSubmission, (each) => {
        const log = githubLog(each);
        expect(log).not.toContain("##[");
        expect(commandsIn(log).map(({ name, properties }) => `${name} ${Object.keys(properties)}`)).toEqual([
          "error file,line,title",
          "error title",
          "notice title",
        ]);
      }),
      seeded,
    );
  });

  test("a student's text adds no Markdown or HTML to the summary", () => {
    const markdown = new MarkdownIt({ html: true, linkify: true });
    const tags = (text: string) => markdown.render(text).match(/<[^>]*>/g);
    const plain = tags(githubSummary(submission(wrongResult(), ungradedResult())));
    fc.assert(
      fc.property(hostileSubmission, (each) => void expect(tags(githubSummary(each))).toEqual(plain)),
      seeded,
    );
  });
});
