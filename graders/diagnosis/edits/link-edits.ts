import { beside, ended, inserted, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  isAssignment,
  isName,
  isReturn,
  linkGivenTo,
  namesIn,
  statementOf,
  targetOf,
} from "../../syntax/constructs.ts";
import { isMember } from "../../syntax/operators.ts";
import type { Variable } from "../../syntax/outline.ts";
import { closest, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { localsAt, newNode, nullOf, type TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

const mostNodes = 4;

function isMadeHere({ node }: Variable): boolean {
  const value = assignedBy(
    node.parent?.type === "pointer_declarator" ? (node.parent.parent ?? node) : (node.parent ?? node),
  );
  return /^(new )?(List|Tree)Node\(|\b[mc]alloc\(/.test(value?.text ?? "");
}

function nodesAt(place: SyntaxNode, context: TracedContext): Variable[] {
  return [...context.scope.parameters, ...localsAt(place, context)]
    .filter(({ name }) => /^node$|(List|Tree)Node\*?$/.test(context.sortOf(name) ?? ""))
    .slice(0, mostNodes);
}

/** A node that is returned, or left behind, with a link that nothing has set. */
function* unsetLinks(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const sign = scope.body.text.includes("->") ? "->" : ".";
  const links = ["next", "left", "right"].filter((link) => scope.body.text.includes(sign + link));
  const set = scope.nodes.filter(isAssignment).map((each) => targetOf(each)?.text);
  const nothing = nullOf(context);
  for (const exit of scope.nodes.filter((node) => isReturn(node) && isName(parts(node)[0]))) {
    const nodes = nodesAt(exit, context);
    for (const owner of nodes)
      for (const link of links) {
        const target = owner.name + sign + link;
        // A link that has been turned round leaves two nodes that point at each other.
        const isTurned = scope.nodes.some(
          (each) =>
            isAssignment(each) && each.end < exit.start && targetOf(each)?.text === target + sign + link,
        );
        if (set.includes(target) || !(isTurned || isMadeHere(owner))) continue;
        const others = nodes
          .filter((each) => each !== owner)
          .flatMap(({ name }) => [name, name + sign + link]);
        for (const value of isTurned ? [nothing] : [...others, nothing])
          yield {
            operator: "supply",
            node: exit,
            changes: beside(outline, exit, "before", ended(outline, `${target} = ${value}`)),
            cause: { topic: isTurned ? "oldLinkKept" : "unsetLink", code: target },
            extraCost: -2,
          };
      }
  }
}

/** A node of a list that is made from its value alone, and returned at once. */
function* lonelyNodes(context: TracedContext): Generator<Edit> {
  const values = context.outline.syntax.typed ? [] : context.scope.nodes.filter(isReturn).flatMap(parts);
  for (const made of values.filter(({ text }) => /^(new )?ListNode\(/.test(text))) {
    const [value, link] = argumentsOf(made);
    if (!value || link) continue;
    for (const text of nodesAt(made, context).flatMap(({ name }) => [name, `${name}.next`]))
      yield {
        operator: "supply",
        node: made,
        changes: [inserted(value.end, `, ${text}`)],
        cause: { topic: "unsetLink", code: "next" },
        extraCost: -1.5,
      };
  }
}

/** `node = f(node.next)`, or a new variable that nothing reads, where the result belongs in that link. */
function* resultsBesideLinks({ outline, scope }: TracedContext): Generator<Edit> {
  const stores = outline.recursiveCalls(scope).flatMap((call) => {
    const link = linkGivenTo(call);
    const name = isAssignment(call.parent) ? namesIn(call.parent ?? call)[0] : undefined;
    const isUnread = namesIn(scope.body).filter((each) => each === name).length === 1;
    const isOwner = targetOf(call.parent ?? call)?.text === namesIn(link)[0];
    // A variable that was given a link's node is not that link.
    const first = scope.variables.find((each) => each.name === name)?.node;
    const copied = assignedBy(closest(first, isAssignment) ?? call);
    const made = scope.variables.find(
      (each) => each.name === name && isMadeHere(each) && each.node.end < statementOf(call).start,
    );
    if (made && link) return { call, link: made.name + link.text.replace(/^\w+/, "") };
    return link && name && (isUnread || isOwner)
      ? { call, link: (isOwner && isMember(copied) && copied ? copied : link).text }
      : [];
  });
  const [first] = stores;
  if (first)
    yield {
      operator: "word",
      node: first.call,
      changes: stores.map(({ call, link }) =>
        replaced(statementOf(call), ended(outline, `${link} = ${call.text}`)),
      ),
      cause: { topic: "resultBesideLink", code: first.link },
      alsoOn: stores.slice(1).map(({ call }) => call.line),
      extraCost: -0.7,
    };
}

/** A plain value that is stored in a link. */
function* bareValues(context: TracedContext): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  for (const store of outline.syntax.typed ? [] : scope.nodes.filter(isAssignment)) {
    const [, link] = /\.(next|left|right)$/.exec(targetOf(store)?.text ?? "") ?? [];
    const value = assignedBy(store);
    const made = value && newNode(value.text, context);
    if (link && made && sortOf(value.text) === "number")
      yield {
        ...rewrite(value, "word", made),
        cause: { topic: "valueForNode", code: value.text },
        likely: true,
      };
  }
}

/** A second name for a given node, whose link is then changed, where a new node was needed. */
function* reusedNodes(context: TracedContext): Generator<Edit> {
  const { scope } = context;
  for (const store of scope.nodes.filter(isAssignment)) {
    const [[name], given] = [namesIn(store), assignedBy(store)];
    const isGiven = scope.parameters.some((each) => each.name === given?.text);
    const isRelinked = scope.nodes.some(
      (each) =>
        isAssignment(each) &&
        /^(\w+)(?:\.|->)(?:next|left|right)$/.exec(targetOf(each)?.text ?? "")?.[1] === name,
    );
    const made =
      given &&
      isGiven &&
      isRelinked &&
      newNode(`${given.text}${context.sortOf(given.text)?.endsWith("*") ? "->" : "."}val`, context);
    if (given && made)
      yield {
        ...rewrite(given, "copy", made),
        cause: { topic: "reusedNode", code: given.text },
        extraCost: -1,
      };
  }
}

/** The edits for a link between nodes that the function forgets. */
export function linkEdits(context: TracedContext): Edit[] {
  return [
    ...unsetLinks(context),
    ...lonelyNodes(context),
    ...resultsBesideLinks(context),
    ...bareValues(context),
    ...reusedNodes(context),
  ];
}
