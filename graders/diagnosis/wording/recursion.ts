import { withExample } from "./difference.ts";
import { entry, type OnLine } from "./entry.ts";

export interface Runaway {
  /** The calls that show the pattern, outermost first. */
  lastCalls: string[];
}

function chain({ lastCalls }: Runaway): string {
  return lastCalls.length > 0 ? ` The calls go ${lastCalls.join(" → ")} → …` : "";
}

const smallest =
  "What is the smallest problem that this function can be given, and what is the whole answer to it?";
const progress =
  "Every call must be given a smaller problem than its caller had, or the base case is never reached.";
export const ownResult =
  "Each call has its own result. An inner call's answer reaches the outside only if every call on the way hands it on.";
const loopIdea =
  "A loop ends only when something inside it changes its condition. What should change here, and is a loop needed at all?";

/** What can be wrong with where a recursion stops, and with what it hands back. */
export const recursionEntries = {
  noBaseCase: entry<Runaway & { name: string }>(
    "missing-base-case",
    (facts) =>
      `Nothing stops ${facts.name}: however small its problem is, it makes another call.${chain(facts)}`,
    `A recursion needs a case that it answers without a further call. ${smallest}`,
  ),
  lacksBaseCase: entry<{ name: string }>(
    "missing-base-case",
    ({ name }, _, example) =>
      example?.due === "return"
        ? `${name} has no base case for ${example.call}. ${example.sentence}`
        : `${name} has no case that gives the answer to its smallest problem.`,
    `A recursion needs a case that it answers without a further call. ${smallest}`,
  ),
  narrowBaseCase: entry(
    "missing-base-case",
    (_facts, _, example) =>
      example?.due === "return"
        ? `No base case catches ${example.call}, so one is missing here. ${example.sentence}`
        : "The base cases here do not catch every call that must stop.",
    `A recursion can end in more than one way, and each needs its answer. ${smallest}`,
  ),
  baseNeverReached: entry<Runaway>(
    "wrong-base-case",
    (facts) =>
      `The calls reach the point where they should stop, but this condition lets them go on.${chain(facts)}`,
    `Follow the arguments down, and try the condition on each. ${smallest}`,
  ),
  tooDeep: entry<Runaway>(
    "too-deep",
    (facts) =>
      `The calls are on their way to the base case, but in steps so small that too many are open at once before they get there.${chain(facts)}`,
    "Each call stays open until the one that it makes returns. Could one call get rid of a large share of the problem, instead of a little of it?",
  ),
  stopsLate: entry<{ call: string }>(
    "wrong-base-case",
    ({ call }) =>
      `The recursion stops too late: ${call} has nothing left to do, but this condition lets it carry on.`,
    smallest,
  ),
  stopsEarly: entry<{ call: string; job: string }>(
    "wrong-base-case",
    ({ call, job }) =>
      `${call} must ${job}, but this condition treats it as the base case, so the work is not done.`,
    `The base case must take only the calls that it can answer in full. ${smallest}`,
  ),
  wrongBaseTest: entry(
    "wrong-base-case",
    (_facts, _, example) => {
      if (!example)
        return "This condition is wrong for some calls, so the recursion stops in the wrong place.";
      const goesOn = example.did !== "return" && example.due === "return";
      const stops = example.did === "return" && example.due !== "return";
      const slip = goesOn ? "goes past your base case" : stops ? "stops too early" : "takes the wrong branch";
      return `${example.call} ${slip}${example.condition ? `, because ${example.condition}` : " at this condition"}. ${example.sentence.replace(example.call, "It")}`;
    },
    smallest,
  ),
  emptyBranch: entry(
    "wrong-base-case",
    () => "The semicolon ends this `if`, so what follows it runs whatever the condition says.",
    "An `if` governs the one statement after it, and a semicolon by itself is a statement.",
  ),
  wrongBaseAnswer: entry(
    "wrong-base-case",
    (_facts, _, example) =>
      `${withExample("This base case gives the wrong answer.", example)} The larger answers are built on it.`,
    smallest,
  ),
  givesUp: entry(
    "missing-call",
    (_facts, _, example) =>
      withExample("This `return` ends the recursion, although some of the problem is still left.", example),
    "Even when this call has nothing to add, the rest of the problem may. What is the answer for the rest?",
  ),
  needlessStop: entry(
    "wrong-base-case",
    (_facts, _, example) => withExample("This condition stops calls that still have work to do.", example),
    "A base case may take only the calls that it can answer in full. Is this one needed?",
  ),
  bareReturn: entry(
    "missing-return",
    (_facts, _, example) => withExample("This `return` has no value, but the caller needs one.", example),
    `Every way out of the function must give an answer, the base case too. ${smallest}`,
  ),
  wrongStop: entry<{ example: string; exit?: number | null; condition?: number }>(
    "wrong-base-case",
    ({ example, exit, condition }) =>
      exit && condition && exit !== condition
        ? `${example} It makes no further call. So either the condition on line ${condition} is wrong for it, or the answer on line ${exit} is.`
        : `${example} It makes no further call, so either it should not be a base case, or the answer of that base case is wrong.`,
    smallest,
  ),
  repeats: entry<Runaway & OnLine>(
    "no-progress",
    (facts, at) =>
      `${at("call", facts.line)} is given the same problem again, or one as large, so the base case never comes.${chain(facts)}`,
    progress,
  ),
  grows: entry<Runaway & OnLine>(
    "no-progress",
    (facts, at) =>
      `${at("call", facts.line)} moves away from the base case instead of towards it.${chain(facts)}`,
    progress,
  ),
  stepsOver: entry<Runaway & OnLine>(
    "wrong-step",
    (facts, at) =>
      `${at("call", facts.line)} steps over the base case, and after that nothing stops the calls.${chain(facts)}`,
    "List the sizes that the calls go through, and compare them with the sizes that your base case catches.",
  ),
  fallsThrough: entry<{ line: number }>(
    "missing-return",
    ({ line }) =>
      `The base case on line ${line} is reached, but the function does not end there: it runs on into the recursive calls.`,
    "Reaching the end of an `if` does not end the function. The base case and the recursive step must exclude each other.",
  ),
  droppedResult: entry(
    "missing-return",
    (_facts, _, example) =>
      withExample("This line works out a result, and then nothing keeps it or returns it.", example),
    ownResult,
  ),
  returnsNothing: entry<{ name: string }>(
    "missing-return",
    ({ name }, _, example) => withExample(`${name} reaches its end without returning its result.`, example),
    ownResult,
  ),
  printedNotReturned: entry(
    "missing-return",
    () => "This line prints the answer. Printing shows a value to a person, but the caller gets nothing.",
    ownResult,
  ),
  endlessLoop: entry<OnLine>(
    "endless-loop",
    ({ line }, at) => `${at("loop", line)} never ends: its condition stays true however often it goes round.`,
    loopIdea,
  ),
  longLoop: entry<OnLine>(
    "endless-loop",
    ({ line }, at) =>
      `${at("loop", line)} was still going round when the run reached its limit. Either its condition never becomes false, or it does far more work than the answer needs.`,
    "Follow the values in the loop's condition for a few rounds of this case. Do they get nearer to ending it, and how many rounds would that take?",
  ),
  needlessLoop: entry(
    "wrong-step",
    () => "This loop goes round again, but each call should do this work only once.",
    "The recursion already does the repeating. How often should one call do this work?",
  ),
  emptyLoop: entry(
    "endless-loop",
    () => "The semicolon is this loop's whole body, so it goes round for ever and nothing changes.",
    "A loop repeats the one statement after it, and a semicolon by itself is a statement.",
  ),
  loopForTest: entry(
    "endless-loop",
    () =>
      "Nothing in this loop changes its condition, so it does the same work for ever. An inner call has its own copy of each parameter.",
    "The recursion already does the repeating. How often should one call do this work?",
  ),
  mixedUpMemo: entry<{ example: string; memo: string; owner: string }>(
    "shared-state",
    ({ example, memo, owner }) =>
      `${example} It takes that from \`${memo}\`, and it is the answer to ${owner}.`,
    "Two calls may share a key only if they have the same answer. Work out the key for each of these two.",
  ),
  slowProgress: entry(
    "repeated-work",
    () => "The answer is right, but it takes more calls than the exercise allows.",
    "Could one call get rid of a large share of the problem, instead of a little of it?",
  ),
  notRecursive: entry<{ how: "loop" | "decoy" | "token" | "sharedHelper" | "plain" }>(
    "not-recursive",
    ({ how }) =>
      ({
        loop: "The output is right, but a loop produces it: no function is called while it is already running.",
        decoy:
          "The output is right, but the recursion plays no part in it: with the recursive calls left out, it stays the same.",
        token:
          "The output is right, but the recursion does not do the work: the answer is not built from the answers to smaller and smaller problems.",
        sharedHelper:
          "The output is right, but no recursion produces it. A helper or a decorator is used twice, and no function calls itself.",
        plain:
          "The output is right, but no recursion produces it: no function is called while it is already running.",
      })[how],
    "Suppose that the function already works for the next smaller problem. How would you use that to solve this one?",
  ),
  recursive: entry<{ name: string }>(
    "forbidden-recursion",
    ({ name }) =>
      `The output is right, but this exercise forbids recursion, and ${name} is called while it is already running.`,
    "The calls that wait for an inner call are a list of work still to do. A loop can keep such a list itself.",
  ),
  openCallbacks: entry(
    "too-deep",
    () =>
      "The smaller cases are right. But each callback runs inside the call before it, so none of those calls returns. In this case too many are open at once.",
    "A call stays open until everything that it starts has ended. Could each call return, and let its caller go on?",
  ),
  rightButSlow: entry<{
    limit: string;
    anyRight: boolean;
    growingText: { name: string; line: number } | null;
  }>(
    "too-slow",
    ({ limit, anyRight, growingText }) =>
      `${anyRight ? "Every smaller case is right. " : ""}This case needs more ${limit} than it may have.${growingText ? ` On line ${growingText.line}, \`+=\` copies the whole of \`${growingText.name}\` each time. Print each piece, or join a list at the end.` : ""}`,
    "Look for work that grows faster than the answer: a list or a text that is copied in every call, or a result that is worked out twice.",
  ),
};
