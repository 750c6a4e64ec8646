/** @jsxImportSource preact */
import { render } from "preact";
import { afterEach, describe, expect, test, vi } from "vitest";
import { classicPuzzle, startingStacks } from "../../reference/puzzle.ts";
import { markdownHtml } from "./markdown.tsx";
import { Pegs } from "./pegs.tsx";

const root = document.body.appendChild(document.createElement("div"));
afterEach(() => {
  render(null, root);
  vi.unstubAllGlobals();
});

describe("Pegs", () => {
  const labels = ["A", "B", "C"];
  function animationsAfter(stacks: number[][]): number {
    render(null, root);
    render(<Pegs stacks={[[3, 2, 1], [], []]} labels={labels} />, root);
    render(<Pegs stacks={stacks} labels={labels} />, root);
    return root.getAnimations({ subtree: true }).length;
  }

  test("carries one moved disk over, but not after a jump or under reduced motion", () => {
    expect(animationsAfter([[3, 2], [], [1]])).toBe(1);
    expect(animationsAfter([[3], [2], [1]])).toBe(0);
    vi.stubGlobal("matchMedia", () => ({ matches: true }));
    expect(animationsAfter([[3, 2], [], [1]])).toBe(0);
  });

  test("fits 250 disks on four pegs, and describes them briefly", () => {
    const [tower] = startingStacks(classicPuzzle(250));
    render(<Pegs stacks={[tower.slice(0, -1), [1], [], []]} labels={["left", "<b>", "3", "right"]} />, root);
    expect(root.querySelector("[role=img]")?.ariaLabel).toBe(
      "Peg left has disks 250 down to 2. Peg <b> has disk 1. Peg 3 is empty. Peg right is empty.",
    );
    const frame = root.querySelector("svg")?.getBoundingClientRect() as DOMRect;
    const disks = [...root.querySelectorAll(".disk")].map((disk) => disk.getBoundingClientRect());
    expect(
      disks.filter(({ top, left, height }) => top > frame.top && left > frame.left && height > 0),
    ).toHaveLength(250);
  });
});

test("a statement's HTML and script links stay text, and its headings start at h2", () => {
  root.innerHTML = markdownHtml("### Task\n\n<img src=x> [a](javascript:alert(1))\n\n#### Part");
  expect([...root.querySelectorAll("*")].map(({ localName }) => localName)).toEqual(["h2", "p", "h3"]);
  root.replaceChildren();
});
