import { argumentsOf, calleeOf, isCall, isName, isText } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";
import type { Proof } from "./support/proof.ts";

/** The formats that can fill a variable of each type. `long` is as wide as `int` here. */
const formats: Record<string, RegExp> = {
  int: /^%\d*l?[diuxo]$/,
  long: /^%\d*l?[diuxo]$/,
  "long long": /^%\d*ll[diuxo]$/,
  char: /^%c$/,
  float: /^%\d*[feg]$/,
  double: /^%\d*l[feg]$/,
};

function slipIn(call: SyntaxNode, outline: Outline): Proof | null {
  const [format, ...places] = argumentsOf(call);
  const specifiers = (isText(format) && format?.text.match(/%\d*[lh]*(?:[a-z]|\[.+?\])/g)) || [];
  const variables = [...outline.scopeOf(call).variables, ...outline.top.variables];
  for (const [index, place] of places.entries()) {
    const name = place.text.replace(/^&\s*/, "");
    const fitting = formats[variables.find((variable) => variable.name === name)?.type ?? ""];
    const specifier = specifiers[index];
    if (!fitting || !specifier) continue;
    if (isName(place))
      return { cause: { topic: "trap", name: "readsWithoutAddress", code: call.text }, line: call.line };
    // A character that is read into an `int` only fills its lowest byte, which often works.
    if (!fitting.test(specifier) && specifier !== "%c")
      return { cause: { topic: "readFormat", specifier, name }, line: call.line };
  }
  return null;
}

/** A `scanf` that cannot fill its variable: it has no address for it, or the format of another type. */
export function unreadInput({ attempt, outline }: FailingCase): Suspicion | null {
  if (attempt.exercise.function !== null || !outline.syntax.typed) return null;
  const reads = outline.nodes.filter((node) => isCall(node) && calleeOf(node) === "scanf");
  const [slip] = reads.flatMap((call) => slipIn(call, outline) ?? []);
  return slip ? { ...slip, sure: true, leads: linesOf(slip.line) } : null;
}
