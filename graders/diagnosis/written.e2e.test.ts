import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../cli/testing/cli.ts";
import { kindOf } from "../kinds/table.ts";
import { explain } from "./diagnose.ts";
import { examine } from "./testing/mutation-run.ts";
import { sandbox } from "./testing/programs.ts";
import { loadWritten, readWritten, scoreOf, withFixes, writtenFolders } from "./testing/written-programs.ts";

const exercises = new Map();

/** `number` counts the file's programs from 1. */
async function diagnosed(name, number) {
  const path = join(writtenFolders.development, `${name}.yaml`);
  if (!exercises.has(name)) exercises.set(name, await loadWritten(path, scratchFolder({})));
  const [exercise, program] = [exercises.get(name), readWritten(path).programs[number - 1]];
  const judged = await examine({ exercise, language: program.language, source: program.source }, sandbox);
  const { findings } = await explain(judged, kindOf(exercise).diagnosis);
  return { program, findings, text: findings.map(({ message }) => message).join("\n") };
}

function findsEach(title, programs) {
  describe(title, () => {
    test.each(programs)("%s, program %i: %s", async (name, number, words) => {
      const { program, findings, text } = await diagnosed(name, number);
      expect(scoreOf(program, findings)).toEqual({ found: program.mistakes.length, innocent: false });
      expect(text).toContain(words);
    });
  });
}

findsEach("a grid", [
  ["count-islands", 2, "Some directions are left out"],
  ["count-islands", 5, "go to a corner"],
  ["island-coast", 2, "not below 0"],
  ["island-coast", 6, "before it checks that the place exists"],
  ["gold-mine", 1, "nothing takes it back"],
  ["gold-mine", 5, "makes a new list each time"],
  ["flood-fill", 4, "in the wrong order"],
]);

findsEach("a name that means another variable", [
  ["tree-path-sum", 2, "Nothing at the start of this function"],
  ["list-contains", 5, "declares a second `found`"],
  ["count-eights", 7, "gets a copy of `count`"],
  ["list-add-last", 2, "nothing ever uses that value"],
  ["count-leaves", 4, "Nothing resets it when countLeaves starts"],
  ["reverse-in-place", 2, "This call changes only the copy"],
]);

findsEach("a number that stands for no answer", [
  ["fewest-coins", 2, "gives a huge number"],
  ["tree-min-depth", 1, "A child that is not there gives 0"],
  ["bst-depth-of", 1, "adds to that -1"],
]);

findsEach("nodes and links", [
  ["symmetric-tree", 3, "uses the node `x` itself"],
  ["list-add-last", 3, "A link must point to a node"],
  ["remove-every-second-node", 6, "The link `head.next` stays as it was"],
  ["tree-is-balanced", 1, "ends the recursion"],
]);

findsEach("something that is left out", [
  ["knapsack", 5, "leaves out one of the smaller problems"],
  ["growing-prefixes", 5, "Nothing calls grow"],
  ["double-digits", 1, "do not catch every call"],
  ["decode-ways", 1, 'No base case catches decode_ways("06")'],
  ["boolean-tree", 6, "This `case` does not end"],
  ["depth-weighted-sum", 6, "The one for `level` is missing"],
  ["catalan-memo", 6, "starts as `undefined`"],
]);

findsEach("code that does not mean what it seems to", [
  ["triangle-best-path", 5, "does not reach the entries of a Map"],
  ["same-tree", 5, "has no field with that name"],
  ["star-arrows", 5, "does not repeat the text"],
  ["map-colouring", 5, "`forEach` always gives `undefined`"],
  ["count-zigzag-peaks", 5, "gives the item that it takes out"],
  ["largest-digit", 4, "`Math.round` can round up"],
  ["write-squares", 2, "Nothing prints this one"],
  ["print-triangle", 6, "what it puts after them is wrong"],
]);

findsEach("a branch or an exit", [
  ["ancestors-of-value", 1, "although this call should end there"],
  ["permutations", 3, "the later rounds of the loop never run"],
  ["bst-insert-2", 2, "This `else` takes every call that is left"],
  ["longest-counting-chain", 1, "when the condition on line 9 is false"],
  ["item-at-indexes", 6, "others need another answer"],
  ["calculator-keys", 3, "in the wrong order"],
  ["balance-scale", 3, "ends in the loop's first round"],
  ["steps-to-one-memo", 2, "no call comes here"],
]);

findsEach("a call", [
  ["reverse-in-place-2", 4, "turn takes only one step"],
  ["quicksort-2", 4, "The work of swap is needed"],
  ["count-coins", 2, "no value for `biggest`"],
  ["depth-sum", 2, "the wrong function for this step"],
  ["cascade", 3, "needs only something printed"],
  ["echo-backwards", 2, "only names the function"],
]);

findsEach("an assignment", [
  ["deep-reverse", 1, "deep_reverse("],
  ["store-digits", 5, "store_digits(10, None)"],
  ["split-on-commas", 3, "puts the new piece at the end"],
  ["to-binary-2", 3, "stores the result of collect"],
  ["print-branches", 1, "changes the list `trail` itself"],
  ["dial-words", 3, "adds each letter"],
  ["lowest-balance", 3, "declares a second `lowest`"],
]);

findsEach("a library call or a sign that does something else", [
  ["is-anagram", 6, "is true for position 0"],
  ["longest-word", 1, "does not compare their lengths"],
  ["path-to-value", 4, "even for an empty one"],
  ["is-subsequence-3", 4, "An empty text has an address too"],
  ["split-the-class", 4, "nothing is left to round up"],
  ["word-splits", 4, "takes out every item"],
  ["growing-letters", 3, "does not repeat the text"],
  ["print-word-rotations", 2, "puts a space between its values"],
]);

findsEach("a variable that lasts does not hide a second mistake", [
  ["maze-2", 2, "is made only once"],
  ["valid-bst-2", 4, "Nothing resets it"],
  ["tree-column-total", 2, "This call passes nothing for `totals`"],
]);

findsEach("of two fixes that pass, the likelier is given", [
  // The line that sets a variable, and not the lines that read it.
  ["digit-rises", 1, "should call digit_rises(1234)"],
  // Two usual slips, and not one unusual one.
  ["factorial-2", 2, "this base case does not use it"],
  // An `if` round the whole step is a base case, so the function is not said to have none.
  ["cascade", 2, "No base case catches grow(5)"],
  // A list that is only compared is no memo.
  ["longest-word", 4, "takes the wrong branch"],
  // An `if` in a loop is no base case.
  ["quicksort-2", 3, "the same problem again"],
]);

findsEach("one slip in two places of a line", [
  ["cannonball-pile", 5, "count(1) returns 4, but it should return 1"],
  ["same-tree", 6, "the wrong problem to solve"],
  ["run-length-encode", 3, 'it should return "a1"'],
]);

findsEach("a pack compiles", [
  // A Java variable that is set in both branches of an `if`.
  ["collatz-steps", 6, "`steps++` passes the old value"],
  // A Python generator as the only argument of a call.
  ["nested-depth", 1, "has no answer when the list is empty"],
]);

findsEach("a right fix is not held to a call that no case is like", [
  ["flatten", 1, "adds a whole list"],
  ["maze", 1, "Nothing marks this place"],
  ["strip-tags", 5, "leaves it out of the answer"],
]);

findsEach("a pair of edits", [
  // The first moves the line of the second.
  ["dice-rolls", 2, "`chosen.remove(value)`"],
  ["factorial-2", 5, "This shows once the mistake before it is fixed"],
]);

findsEach("a change that is lost", [
  ["cap-in-place", 2, "`values[i]` stays as it was"],
  ["pad-single-children", 4, "`root.left` stays as it was"],
  ["secret-santa-draws", 3, "all the calls share it"],
]);

findsEach("a start", [
  ["first-position", 6, "`i` has no value to start from"],
  ["stair-tolls-memo", 1, "there is a second"],
  ["pack-into-boxes", 4, "start as `undefined`"],
  ["stair-tolls-memo", 5, "-1 in the first place only"],
  ["lightest-leaf", 4, "it should return 8"],
]);

findsEach("a nested list", [
  ["nested-negate", 1, "it should return [2]"],
  ["nested-negate", 6, "the same problem again"],
  ["count-empty-lists", 4, "countEmpty(3) crashes"],
  ["deep-reverse-2", 1, "it should call deep_reverse([2, [3, 4]])"],
  ["same-nesting-shape", 3, "the loop's first round"],
]);

findsEach("a value that is nearly right", [
  ["stones-in-a-row", 6, "crashes the program"],
  ["determinant", 1, "the result is always -1"],
  ["tosses-without-a-triple", 6, '`"HHH"` stands alone'],
  ["count-vowels", 3, "only names the function isVowel"],
  ["split-in-two-equal", 6, "It does not compare two values"],
  ["tree-as-text", 4, 'it should return "."'],
  ["equal-chains", 6, "it should call same_list([5], [6])"],
]);

findsEach("a memo", [
  // The look-up is not blamed for a wrong key, or for a wrong value that was stored.
  ["routes-with-exact-total", 6, "The key `(r, c)`"],
  ["ways-to-make-change", 2, "The key `left`"],
  ["egg-drop", 5, "wrong value"],
  // A wrong answer that comes out of a memo need not be the memo's fault.
  ["egg-drop", 3, "No base case catches drop(1, 5)"],
  ["people-into-groups-memo", 2, "makes one row"],
]);

findsEach("two mistakes", [
  // The second hides what the first does.
  ["changes-to-palindrome", 6, 'Suppose that the other line is fixed. fixes("ab", 0, 1) would then return 0'],
  // A base case with a wrong answer is not said to be missing.
  ["bst-insert-3", 4, "it should return [1]"],
  // The run fills the memory, and the edits are still compiled together.
  ["star-string-2", 4, "prints the answer"],
]);

findsEach("a number or a sign that the source lacks", [
  ["hex-to-denary", 2, "should return 10"],
  ["hex-to-denary", 3, "should return 16"],
  ["forest-fire", 3, "burn("],
  ["evaluate-expression-tree", 2, "goes only one level down"],
  ["nested-to-json", 4, '"[]"'],
  ["yes-votes-program", 2, '"Yes"'],
  ["savings-with-deposits", 5, "wrong value"],
]);

findsEach("each item, each row or each of two values", [
  ["leaf-depths", 1, "Each of them needs a change first"],
  ["ring-totals", 2, "keeps all its columns"],
  ["peak-to-peak-by-halves", 1, "returns one value, but line 7 returns two"],
  ["prefix-expression", 2, "returns two values together"],
  ["hex-to-decimal-program", 1, "from the wrong end"],
  ["keys-between", 2, "condition"],
  ["ore-in-a-seam", 2, "wrong"],
]);

findsEach("what a call uses up or leaves behind", [
  ["lowest-reading-program", 2, "this is a second call"],
  ["yes-votes-program", 1, "this is a second call"],
  ["bead-strings", 1, "nothing takes it back"],
  ["unknown-bits", 2, "nothing takes it back"],
  ["scoring-histories", 5, "nothing takes it back"],
  ["stack-output-orders", 1, "nothing takes it back"],
  ["jobs-on-machines", 5, "does not restore the value"],
  ["jobs-on-machines", 1, "not a copy of it"],
  ["jobs-on-machines", 4, "never tries the other choices"],
  ["prefix-expression", 3, "`pos` needs to change"],
  ["retry-until-valid-program", 6, "makes its own `tries`"],
  ["sum-of-odds-up-to", 2, "`total` (line 1) keeps its value"],
  ["free-seats", 3, "more than one route"],
  ["highest-in-region", 3, "wrong order"],
  ["shout-between-stars", 5, "searches from the very start"],
]);

findsEach("further traps of a language", [
  ["reachable-totals", 4, "has no `length`"],
  ["same-diagonals-grid", 3, "does not look at their items"],
  ["value-after-in-chain", 4, "not only when it is missing"],
  ["hangman-pattern", 2, "gives a position"],
  ["robber-language", 2, "does not ask whether the item is in it"],
  ["camel-to-snake", 4, "also true for a digit"],
  ["grid-ring-totals", 1, "cuts rows again"],
  ["longest-domino-line", 3, "not those that stay"],
  ["bomb-chain-reaction", 3, "no such row"],
  ["karatsuba-product", 3, "a number has no `length`"],
  ["reverse-bits", 6, "as a decimal number"],
  ["hex-to-decimal-program", 5, "end of a text"],
  ["evaluate-expression-tree", 4, "only the first digit"],
  ["print-parking-fees", 3, "joins and does not add"],
  ["nested-odd-product", 6, "the value itself with a type"],
  // Its fix has `pos && pos`, which must not be taken for code that nobody would write.
  ["delete-node-range", 3, "is not two comparisons"],
  // Only a large case shows these.
  ["cliff-walks-memo", 3, "never finds a new list"],
  ["avl-fewest-nodes-memo", 3, "does not reach the entries of a Map"],
]);

findsEach("of two lines that can take the fix", [
  // The second of two equal calls.
  ["total-of-inner-nodes", 5, "wrong problem"],
  // No overflow is claimed where nothing is added.
  ["cheapest-price-in-stock", 4, "should return 2147483647"],
]);

test("a binary search is not mended by going item by item", async () => {
  const { findings } = await diagnosed("first-sold-out-day", 1);
  expect(findings.map(({ line }) => line)).not.toContain(7);
});

test("a grid search that lacks one bound is not told that it has no base case", async () => {
  const { findings, text } = await diagnosed("water-percolates", 1);
  expect(findings.map(({ line }) => line)).toEqual([2]);
  expect(text).not.toContain("no base case");
});

test("a helper's counter is not taken for the question because the two are equal", async () => {
  const { text } = await diagnosed("print-call-trace", 2);
  expect(text).not.toContain("must produce");
});

// A known miss. Another order passes too, and the message names line 10 only as the second choice.
test.fails("a changed argument is preferred to another order of the statements", async () => {
  const { findings } = await diagnosed("remove-all", 4);
  expect(findings.map(({ line }) => line)).toEqual([10]);
});

test("where two lines are about as likely, the message names the other", async () => {
  const { findings } = await diagnosed("reverse-in-place", 5);
  const [{ line, message }] = findings;
  expect([line, Number(/You could fix this on line (\d+) instead/.exec(message)?.[1])].sort()).toEqual([
    5, 7,
  ]);
});

test("a helper that is given the whole question is not held to the exercise's answer", async () => {
  const { findings, text } = await diagnosed("take-from-the-ends", 3);
  expect(findings).toMatchObject([{ kind: "unexplained", line: null }]);
  expect(text).not.toContain("must return");
});

test("a fix that goes deep on a similar question is still confirmed", async () => {
  const { findings } = await diagnosed("ackermann", 1);
  expect(findings.map(({ confirmed }) => confirmed)).toEqual([true]);
});

test("where no cause is known, a hint names a line whose change helps", async () => {
  const { findings } = await diagnosed("hidden-word", 2);
  expect(findings).toMatchObject([{ kind: "unexplained", line: null }]);
  expect(findings[0].hints).toEqual([expect.stringContaining("A small change to line 7")]);
});

describe("the score of a program", () => {
  const source = "def f(n):\n    if n == 1:\n        return 1\n    return n + f(n - 1)\n";
  const changed = { note: "Adds.", fix: [["n + f", "n * f"]], also: ["def f"] };
  const added = { note: "No 0.", fix: [["    return n", "    if n == 0:\n        return 1\n    return n"]] };
  const scored = (mistake, kind, line) => scoreOf({ source, mistakes: [mistake] }, [{ kind, line }]);

  test("counts a changed line, and another that the label allows", () => {
    expect(withFixes(source, [changed])).toContain("n * f(n - 1)");
    expect([1, 2, 4].map((line) => scored(changed, "wrong-result", line).found)).toEqual([1, 0, 1]);
    expect(scored(changed, "wrong-result", 2).innocent).toBe(true);
    expect(scored(changed, "unexplained", null)).toEqual({ found: 0, innocent: false });
  });

  test("counts the lines around an added one, or the kind that says what is missing", () => {
    expect([2, 3, 4].map((line) => scored(added, "wrong-step", line).found)).toEqual([0, 1, 1]);
    expect(scored({ ...added, missing: "missing-base-case" }, "missing-base-case", null).found).toBe(1);
  });

  test("refuses a label that fits two places", () => {
    expect(() => withFixes(source, [{ fix: [["return", "yield"]] }])).toThrow("exactly once");
  });
});
