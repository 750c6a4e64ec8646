import fc from "fast-check";
import { expect, test } from "vitest";
import { PagedOutput, pageLimits } from "./paged-output.ts";

test("pages hold all the text in order, within their limits, and split no character", () => {
  const text = fc
    .tuple(
      fc.constantFrom("\n", "a line\n", "x", "😀", `${"long ".repeat(200)}\n`),
      fc.constantFrom(0, 1, 70, 700),
    )
    .map(([unit, times]) => unit.repeat(unit.length < 3 && unit !== "\n" ? times * 100 + 1 : times));
  const piece = fc.record({ channel: fc.constantFrom("stdout", "stderr"), text });
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const output = new PagedOutput();
      for (const each of pieces) output.append(each);
      const pages = output.pages.map((page) => page.pieces.map((each) => each.text).join(""));
      expect(pages.join("") === pieces.map((each) => each.text).join("")).toBe(true);
      let line = 1;
      for (const [index, page] of pages.entries()) {
        const lineEnds = page.split("\n").length - 1;
        expect(output.pages[index].firstLine).toBe(line);
        expect(lineEnds).toBeLessThanOrEqual(pageLimits.lines);
        expect([...page].length).toBeLessThanOrEqual(pageLimits.characters);
        expect(page.isWellFormed()).toBe(true);
        line += lineEnds;
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
