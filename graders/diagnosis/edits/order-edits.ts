import { beside, exchanged, removed } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  conditionOf,
  isAssignment,
  isBlock,
  isCall,
  isExpressionStatement,
  isLoop,
  isNumber,
  isSubscript,
  neighbourOf,
  operatorOf,
  statementOf,
  targetOf,
} from "../../syntax/constructs.ts";
import { isLogical, operandsOf, signOf, tightness } from "../../syntax/operators.ts";
import { closest, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { EditContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { bracketed, codeOf } from "./general/code.ts";
import { isSize } from "./general/measures.ts";

const mostMoved = 4;

/** The `elif` or `else if` that is tried after this one. */
function nextArm(arm: SyntaxNode): SyntaxNode | undefined {
  const after =
    arm.type === "elif_clause"
      ? parts(arm.parent).find(({ start }) => start >= arm.end)
      : field(arm, "alternative");
  const next = after?.type === "else_clause" ? parts(after)[0] : after;
  return next?.type === "if_statement" || next?.type === "elif_clause" ? next : undefined;
}

/** Two conditions of one chain that can both hold, where the wrong one is asked first. */
function* exchangedArms({ scope }: EditContext): Generator<Edit> {
  for (const arm of scope.nodes.filter(({ type }) => type === "if_statement" || type === "elif_clause")) {
    const next = nextArm(arm);
    const [test, body, nextTest, nextBody] = [arm, next].flatMap((each) => [
      each && conditionOf(each),
      field(each, "consequence"),
    ]);
    if (!next || !test || !body || !nextTest || !nextBody) continue;
    yield {
      operator: "reorder",
      node: arm,
      other: next,
      changes: [...exchanged(test, nextTest), ...exchanged(body, nextBody)],
      cause: { topic: "askedTooEarly", first: test.text, second: nextTest.text, line: next.line },
      extraCost: -1,
    };
  }
}

/** A condition that looks at an item first, and only then asks whether there is one. */
function* lateChecks({ scope }: EditContext): Generator<Edit> {
  for (const chain of scope.nodes.filter((node) => isLogical(node) && signOf(node.parent) !== signOf(node))) {
    const looksUp = (node: SyntaxNode): boolean =>
      within(node).some((each) => isSubscript(each) && !isNumber(parts(each)[1]) && !closest(each, isSize));
    const all = operandsOf(chain);
    const [first] = all;
    const sorted = [...all.filter((each) => !looksUp(each)), ...all.filter(looksUp)];
    if (first && sorted[0] !== first)
      yield {
        ...rewrite(chain, "word", sorted.map(({ text }) => text).join(` ${signOf(chain)} `)),
        cause: { topic: "checkedTooLate", code: first.text },
        extraCost: -0.8,
      };
  }
}

/** A statement that comes after several recursive calls, and belongs before them all. */
function* lateSteps({ outline, scope }: EditContext): Generator<Edit> {
  const calls = outline.recursiveCalls(scope).map(statementOf);
  const [first, last] = [calls[0], calls.at(-1)];
  const late = last && neighbourOf(last, 1);
  if (!first || !late || calls.length < 3 || !isExpressionStatement(late) || first.parent !== late.parent)
    return;
  yield {
    operator: "reorder",
    node: late,
    other: first,
    changes: [...beside(outline, first, "before", late.text), ...removed(outline, late)],
    cause: { topic: "wrongOrder", lines: [first.line, late.line] },
    extraCost: -1,
  };
}

/** Several statements at the end of a loop's body, that belong after the loop. */
function* trappedEndings({ outline, scope }: EditContext): Generator<Edit> {
  for (const loop of scope.nodes.filter((node) => isLoop(node) && isBlock(node.parent))) {
    const body = field(loop, "body");
    const inside = isBlock(body) ? parts(body) : [];
    for (let count = 2; count <= Math.min(mostMoved, inside.length - 1); count++) {
      const [kept, first, ...others] = inside.slice(-count - 1);
      if (!kept || !first || [first, ...others].some(({ line, endLine }) => line !== endLine)) break;
      const text = [first, ...others].map((each) => each.text).join("\n");
      const gone = { start: kept.end, end: others.at(-1)?.end ?? first.end, text: "" };
      yield {
        operator: "reorder",
        node: first,
        changes: [gone, ...beside(outline, loop, "after", text)],
        cause: { topic: "misnested", noun: "loop", line: loop.line, belongs: "after" },
      };
    }
  }
}

/** An item that is added at the end of a list, where it belongs in front. */
function* wrongEnds({ outline, scope }: EditContext): Generator<Edit> {
  const { addsAtEnd } = outline.syntax;
  for (const node of scope.nodes.filter((each) => isCall(each) && isExpressionStatement(each.parent)))
    if (addsAtEnd?.pattern.test(node.text) && argumentsOf(node).length === 1)
      yield {
        ...rewrite(node, "word", node.text.replace(addsAtEnd.pattern, addsAtEnd.inFront)),
        cause: { topic: "wrongEnd" },
        extraCost: 0.5,
      };
}

/** `text += piece`, where the piece belongs in front. */
function* appendedPieces({ scope, sortOf }: EditContext): Generator<Edit> {
  for (const node of scope.nodes.filter((each) => isAssignment(each) && operatorOf(each)?.text === "+=")) {
    const [name = "", piece] = [targetOf(node)?.text, assignedBy(node)];
    if (piece && /^(string|list)$/.test(sortOf(name) ?? ""))
      yield {
        ...rewrite(node, "word", `${name} = ${bracketed(codeOf(piece), tightness.sum)} + ${name}`),
        cause: { topic: "wrongEnd" },
        extraCost: 0.5,
      };
  }
}

/** The edits for code that has the right parts, and asks, runs or stores them in the wrong order. */
export function* orderEditsOf(context: EditContext): Generator<Edit> {
  // Where the rules fix each step, their own detectors say what comes too early.
  if (context.labels.length > 0) return;
  yield* [
    ...exchangedArms(context),
    ...lateChecks(context),
    ...lateSteps(context),
    ...trappedEndings(context),
    ...wrongEnds(context),
    ...appendedPieces(context),
  ];
}
