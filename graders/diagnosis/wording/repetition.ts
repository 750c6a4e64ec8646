import { counted } from "../../model/text.ts";
import { entry } from "./entry.ts";

export interface Repeats {
  call: string;
  times: number;
  atLeast: boolean;
}

/** Why a memo saves no work. `memo` comes in backticks, and each fault says what its `detail` is. */
const memoFaults = {
  neverStored: (memo: string) =>
    `The function looks in ${memo}, but it never stores an answer there. This line returns the answer without keeping it.`,
  neverLookedUp: (memo: string) =>
    `The function stores its answers in ${memo}, but it does not look there before it starts the work on this line.`,
  lookedUpLate: (memo: string) => `This line looks in ${memo} only after the calls have done the work again.`,
  foundButUnused: (memo: string) =>
    `This line finds the answer in ${memo}, but the function does not return it.`,
  madeAnew: (memo: string) => `Each call makes a new, empty ${memo}, so none finds what another stored.`,
  copied: (memo: string) => `Each call gets a copy of ${memo}, so what it stores is lost when it returns.`,
  notPassedOn: (memo: string) =>
    `A call on this line is not given ${memo} itself, so the calls do not share what they store.`,
  throughWrapper: (memo: string, wrapper: string) =>
    `This line calls ${wrapper}, which starts again with a new ${memo}.`,
  returnsFirst: (memo: string) => `This line returns the answer before it is stored in ${memo}.`,
  answerIsMarker: (memo: string, answer: string) =>
    `Its answer is ${answer}, and this condition takes ${answer} in ${memo} to mean that no answer is stored yet.`,
  otherKey: (memo: string, keys: string) => `This line stores the answer in ${memo} under ${keys}.`,
};

export type MemoFault = keyof typeof memoFaults;

function repeated({ call, times, atLeast }: Repeats): string {
  return `The same work is done again and again: ${call} is worked out ${atLeast ? "at least " : ""}${counted(times, "time")} in this run.`;
}

/** Where one call is worked out many times. */
export const repetitionEntries = {
  repeatedWork: entry<Repeats>(
    "repeated-work",
    repeated,
    "The same arguments always give the same answer. Work each answer out once, and keep it for when it is needed again.",
  ),
  brokenMemo: entry<Repeats & { fault: MemoFault; memo: string; detail?: string }>(
    "repeated-work",
    (facts) => `${repeated(facts)} ${memoFaults[facts.fault](`\`${facts.memo}\``, facts.detail ?? "")}`,
    "A memo saves work only if all the calls share it, each looks in it first, and each stores its answer before it returns. Follow one answer into the memo and out again.",
  ),
};
