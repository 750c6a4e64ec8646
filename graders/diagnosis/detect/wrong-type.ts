import type { Value } from "../../../harness/sandbox/signature.ts";
import { callLabel, shownIn } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import { type Sample, sampledCalls } from "../trace/sampled-calls.ts";
import { exitOf } from "./support/exits.ts";
import type { Proof } from "./support/proof.ts";

const sorts: Record<string, string> = { string: "a text", number: "a number", boolean: "a truth value" };

function sortOf(value: Value | undefined): string | undefined {
  return Array.isArray(value) ? "a list" : sorts[typeof value];
}

/** What is left of a value without its type. */
function bare(value: Value | undefined): string {
  const text = Array.isArray(value) ? value.join("") : String(value).toLowerCase();
  return text
    .replace(/^0+(?=\d)/, "")
    .replace(/^true$/, "1")
    .replace(/^false$/, "0");
}

function dueOf({ run }: Sample): Value | undefined {
  try {
    return JSON.parse([...run.planned.tasks[0].expectedLines()].join(""));
  } catch {
    return undefined;
  }
}

/** Every answer that leaves a function without recursion of its own by one `return` is right but for its type. */
export async function wrongType(failure: FailingCase): Promise<Proof | null> {
  const { attempt, outline } = failure;
  if (outline.syntax.typed || attempt.exercise.returns === "lines") return null;
  const wrong = (await sampledCalls(failure)).filter(({ isRight }) => !isRight);
  const mistyped = wrong.filter((sample) => {
    const [made, due] = [sample.call.value, dueOf(sample)];
    return sortOf(made) && sortOf(due) && sortOf(made) !== sortOf(due) && bare(made) === bare(due);
  });
  const [first] = mistyped;
  const scope = first && outline.scopeFor(first.call);
  if (!first || !scope || mistyped.length * 2 < wrong.length) return null;
  const { call } = first;
  const exit = exitOf(call, outline);
  // In a recursion, the type may come from an inner call.
  const isInherited = call.children.some(({ identity }) => identity === call.identity);
  if (!exit || isInherited) return null;
  const facts = {
    call: callLabel(call),
    value: shownIn(call, call.value),
    made: sortOf(call.value) ?? "",
    due: sortOf(dueOf(first)) ?? "",
  };
  return { cause: { topic: "wrongType", ...facts }, line: exit.line };
}
