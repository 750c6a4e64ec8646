import type { Value } from "../../../../harness/sandbox/signature.ts";
import { groupBy } from "../../../model/group-by.ts";
import {
  argumentsOf,
  assignedBy,
  conditionOf,
  isAssignment,
  isBinary,
  isBranch,
  isCall,
  isReturn,
  isStaticDeclaration,
  lastWord,
  namesIn,
  operatorOf,
  statementOf,
  targetOf,
  testAround,
} from "../../../syntax/constructs.ts";
import type { Outline, Scope } from "../../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { type Call, shownValue } from "../../../tracing/call-tree.ts";
import type { MemoFault } from "../../wording/repetition.ts";
import { exitOf } from "./exits.ts";
import { isLookUp, type TableUse, tableUses } from "./memo-uses.ts";

interface Flaw {
  fault: MemoFault;
  line: number;
  detail?: string;
}

/** A table that is meant to remember a function's answers, and a call that it failed to save. */
interface Memo {
  name: string;
  stores: TableUse[];
  lookUps: TableUse[];
  call: Call;
  /** The `return` by which that call left. */
  exit: SyntaxNode | undefined;
  scope: Scope;
  outline: Outline;
  recursiveCalls: SyntaxNode[];
}

const usualName = /memo|cache|^dp$|table|known|saved|stored|computed|lookup/i;

/** An assignment to the whole table that runs in every call of the function, and does not keep an earlier table. */
function remaking(name: string, { nodes, body }: Scope): SyntaxNode | undefined {
  const isMade = (node: SyntaxNode): boolean =>
    isAssignment(node)
      ? lastWord(targetOf(node)?.text) === name &&
        !/\w\.\w+$/.test(assignedBy(node)?.text ?? "") &&
        !namesIn(assignedBy(node)).includes(name)
      : node.type === "declaration" && namesIn(field(node, "declarator"))[0] === name;
  return nodes.find(
    (node) =>
      isMade(node) &&
      statementOf(node).parent === body &&
      !isStaticDeclaration(statementOf(node)) &&
      !/^[^=]*&/.test(statementOf(node).text),
  );
}

function notShared({ name, scope, outline, recursiveCalls }: Memo): Flaw | null {
  const made = remaking(name, scope);
  if (made) return { fault: "madeAnew", line: made.line };
  for (const call of recursiveCalls) {
    const callee = outline.callee(call);
    if (callee && callee !== scope && remaking(name, callee))
      return { fault: "throughWrapper", line: call.line, detail: callee.name };
  }
  const parameter = scope.parameters.find((each) => each.name === name)?.node;
  if (!parameter) return null;
  if (outline.hasPitfall("passedByValue") && parameter.parent?.type === "parameter_declaration")
    return { fault: "copied", line: parameter.line };
  const isDefaultShared =
    outline.hasPitfall("lastingDefault") && /^[[{]|\)$/.test(field(parameter.parent, "value")?.text ?? "");
  const lacking = recursiveCalls.find(
    (call) =>
      !argumentsOf(call).some(({ text }) => text === name) &&
      !(isDefaultShared && argumentsOf(call).length < scope.parameters.length),
  );
  return lacking ? { fault: "notPassedOn", line: lacking.line } : null;
}

function notStored({ stores, exit, recursiveCalls }: Memo): Flaw | null {
  if (!exit) return null;
  if (stores.length === 0) return { fault: "neverStored", line: exit.line };
  // A store in a branch that has its own `return` is not on the way to this one.
  const isOnTheWay = ({ node }: TableUse): boolean => {
    const block = statementOf(node).parent ?? undefined;
    return node.start < exit.end && (contains(block, exit) || !parts(block).some(isReturn));
  };
  const worksFirst = recursiveCalls.some(({ start }) => start < exit.end);
  return worksFirst && !stores.some(isOnTheWay) ? { fault: "returnsFirst", line: exit.line } : null;
}

function notLookedUp({ name, stores, lookUps, scope, recursiveCalls }: Memo): Flaw | null {
  const [[lookUp], [work]] = [lookUps, recursiveCalls];
  if (!work) return null;
  if (!lookUp) {
    // The look-up belongs after the base cases, and after the line that makes the key.
    const before = parts(scope.body).filter(({ end }) => end <= work.start);
    const makesKey = (statement: SyntaxNode): boolean => namesIn(statement)[0] === stores[0]?.key;
    const last = before.findLastIndex((statement) => isBranch(statement) || makesKey(statement));
    return { fault: "neverLookedUp", line: (parts(scope.body)[last + 1] ?? work).line };
  }
  if (work.end <= lookUp.node.start) return { fault: "lookedUpLate", line: lookUp.node.line };
  const found = field(testAround(lookUp.node), "consequence");
  const isIdle =
    found &&
    namesIn(found).includes(name) &&
    !within(found).some((node) => isReturn(node) || recursiveCalls.includes(node)) &&
    !field(found.parent, "alternative") &&
    !stores.some(({ node }) => contains(found, node));
  return isIdle ? { fault: "foundButUnused", line: (parts(found)[0] ?? found).line } : null;
}

/** Whether the condition cannot tell this stored answer from an empty place. */
function takesForEmpty(read: SyntaxNode, answer: Value): boolean {
  const { parent } = read;
  const sign = parent && isBinary(parent) ? (operatorOf(parent)?.text ?? "") : "";
  const other = parts(parent)
    .find((part) => part !== read)
    ?.text.toLowerCase();
  if (/^[!=]==?$/.test(sign)) return other === String(answer);
  if (sign === ">") return Number(answer) <= Number(other);
  if (sign === ">=") return Number(answer) < Number(other);
  return !answer && /^(|&&|\|\||and|or)$/.test(sign);
}

function markerClash({ lookUps, call: { value }, scope }: Memo): Flaw | null {
  if (value === undefined || typeof value === "object") return null;
  const reads = lookUps
    .map(({ node }) => node)
    .filter((node) => !isBinary(node) && (!isCall(node) || /\.get(OrDefault)?\(/.test(node.text)))
    .flatMap((node) => {
      const holder = node.parent && isAssignment(node.parent) ? targetOf(node.parent)?.text : undefined;
      const tested = scope.nodes.filter(isBranch).flatMap((branch) => within(conditionOf(branch)));
      return holder ? tested.filter(({ text }) => text === holder).slice(0, 1) : [node];
    });
  const clash = reads.find((read) => testAround(read) && takesForEmpty(read, value));
  return clash ? { fault: "answerIsMarker", line: clash.line, detail: shownValue(value) } : null;
}

function otherKey({ stores, lookUps, scope }: Memo): Flaw | null {
  const [[store], [lookUp]] = [stores, lookUps];
  if (!store || !lookUp || stores.some(({ key }) => lookUps.some((each) => each.key === key))) return null;
  // A variable may hold the very key that the other line spells out.
  const locals = scope.variables.slice(scope.parameters.length);
  const spelt = (key: string): string => {
    const holder = locals.find(({ name }) => name === key)?.node.parent;
    return (holder ? (assignedBy(holder)?.text ?? key) : key).replace(/[\s()[\]{}]/g, "");
  };
  if (spelt(store.key) === spelt(lookUp.key)) return null;
  const detail = `another key than the one that line ${lookUp.node.line} looks for`;
  return { fault: "otherKey", line: store.node.line, detail };
}

/** A grid or a list of items is read and written too, but it is not given the results of calls, or asked for them. */
function holdsAnswers(uses: TableUse[], scope: Scope, recursiveCalls: SyntaxNode[]): boolean {
  const returned = scope.nodes.filter(isReturn).map((exit) => parts(exit)[0]?.text);
  const storesAnswer = ({ node, stores }: TableUse): boolean => {
    const value = isCall(node) ? argumentsOf(node)[1] : node.parent ? assignedBy(node.parent) : undefined;
    const isResult = recursiveCalls.some((call) => contains(value, call));
    return (
      stores &&
      value !== undefined &&
      (isResult || (namesIn(value).length > 0 && returned.includes(value.text)))
    );
  };
  const answersAtOnce = ({ node, table }: TableUse): boolean =>
    isBinary(node) &&
    within(closest(node, isBranch)).some((exit) => isReturn(exit) && namesIn(exit)[0] === table);
  return uses.some((use) => usualName.test(use.table) || storesAnswer(use) || answersAtOnce(use));
}

/** Why the function's memo did not save this call from being worked out again. Null if it has none, or it looks right. */
export function brokenMemo(call: Call, outline: Outline): (Flaw & { memo: string }) | null {
  const scope = outline.scopeFor(call);
  if (!scope) return null;
  const recursiveCalls = outline.recursiveCalls(scope);
  const tables = [...groupBy(tableUses(scope), ({ table }) => table)];
  const [only, ...others] = tables.filter(([, uses]) => holdsAnswers(uses, scope, recursiveCalls));
  if (!only || others.length > 0) return null;
  const [name, uses] = only;
  const memo: Memo = {
    name,
    stores: uses.filter(({ stores }) => stores),
    lookUps: uses.filter(isLookUp),
    call,
    exit: exitOf(call, outline),
    scope,
    outline,
    recursiveCalls,
  };
  // Another function may do the storing or the looking up.
  const isHandedOver = scope.nodes.some(
    (node) =>
      isCall(node) &&
      !recursiveCalls.includes(node) &&
      outline.callee(node)?.nodes.some(({ text }) => text === name),
  );
  const checks = isHandedOver ? [notShared] : [notShared, notStored, notLookedUp, markerClash, otherKey];
  const [flaw] = checks.flatMap((check) => check(memo) ?? []);
  return flaw ? { ...flaw, memo: name } : null;
}
