import fc from "fast-check";
import type { Page } from "playwright";
import { button, openFile, solution, verdict } from "./student.ts";

const programs = [
  { source: solution("right.js"), verdict: "accepted" },
  { source: solution("swapped-arguments.js"), verdict: "wrong-answer" },
  { source: solution("wording.js"), verdict: "wrong-format" },
  { source: solution("missing-base-case.js"), verdict: "runtime-error" },
  { source: "function towers( {", verdict: "compile-error" },
];

/**
 * Runs programs of differing verdicts one after another. Each is finished, stopped or abandoned at random.
 * Returns a line for every moment at which the page showed a verdict that was not the current program's.
 */
export async function randomRuns(page: Page, count: number, seed: number): Promise<string[]> {
  const step = fc.record({
    skip: fc.integer({ min: 1, max: programs.length - 1 }),
    ending: fc.constantFrom("finish", "stop", "stop", "abandon"),
    waitMs: fc.integer({ min: 0, max: 150 }),
  });
  const stale: string[] = [];
  let index = 0;
  for (const [number, { skip, ending, waitMs }] of fc.sample(step, { numRuns: count, seed }).entries()) {
    index = (index + skip) % programs.length;
    const program = programs[index];
    await openFile(page, "towers.js", program.source);
    const shown = await button(page, "Run").evaluate(
      async (run: HTMLElement, [waitMs, stop]) => {
        const seen = new Set<string | null>();
        const look = () =>
          seen.add(document.querySelector("[data-verdict]")?.getAttribute("data-verdict") ?? null);
        const observer = new MutationObserver(look);
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          attributeFilter: ["data-verdict"],
        });
        look();
        run.click();
        await new Promise((wake) => setTimeout(wake, waitMs));
        if (stop)
          [...document.querySelectorAll("button")].find((each) => each.textContent === "Stop")?.click();
        await new Promise((wake) => setTimeout(wake, 30));
        observer.disconnect();
        return [...seen];
      },
      [waitMs, ending === "stop"] as const,
    );
    if (ending === "finish") shown.push(await verdict(page));
    for (const each of shown) {
      if (each !== null && each !== program.verdict)
        stale.push(`run ${number}: ${each} for ${program.verdict}`);
    }
  }
  return stale;
}
