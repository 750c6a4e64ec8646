import { expect, test } from "vitest";
import type { TrialEvent } from "../../graders/jobs.ts";
import { OutputBatcher } from "./output-batcher.ts";

test("the first writes go at once, and a flood goes in few messages, whole and in order", () => {
  const sent: TrialEvent[] = [];
  const batcher = new OutputBatcher((event) => sent.push(event));
  batcher.add({ kind: "output", channel: "stderr", text: "first" });
  expect(sent).toEqual([{ kind: "output", channel: "stderr", text: "first" }]);

  const flood = Array.from({ length: 200_000 }, (_, index) => `${index}\n`);
  for (const [index, text] of flood.entries()) {
    batcher.add({ kind: "output", channel: index % 2 ? "stdout" : "stderr", text });
  }
  batcher.add({ kind: "output", channel: "returned", text: "42" });
  batcher.flush();
  expect(sent.length).toBeLessThan(2100);
  expect(sent.map(({ text }) => text).join("") === `first${flood.join("")}42`).toBe(true);
  expect(sent.at(-1)).toEqual({ kind: "output", channel: "returned", text: "42" });
});
