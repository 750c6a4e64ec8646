import { type Change, changedText } from "../../syntax/changes.ts";
import {
  argumentsOf,
  calleeOf,
  isAssignment,
  isBlock,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isParameterList,
  receiverOf,
} from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import type { Outline, Variable } from "../../syntax/outline.ts";
import { closest, type SyntaxNode } from "../../syntax/tree.ts";
import { isDeclared } from "../../syntax/variables.ts";
import type { Edit } from "./edit.ts";

/* An edit that does not compile spoils the compile that it shares with others, so the usual ones are left out. */

type Check = (changes: Change[]) => boolean;

function changesIn({ start, end }: SyntaxNode, changes: Change[]): Change[] {
  // A statement that is added in front starts at the same place, and is no part of the node.
  return changes.filter(
    (change) =>
      start <= change.start && change.end <= end && !(change.end === start && change.text.includes(";")),
  );
}

function textAfter(node: SyntaxNode, changes: Change[]): string {
  return changedText(node, changesIn(node, changes));
}

function isWritableReference({ node }: Variable): boolean {
  const declaration = closest(node, ({ parent }) => isParameterList(parent));
  return node.parent?.type === "reference_declarator" && !/\bconst\b|&&/.test(declaration?.text ?? "");
}

/** A reference parameter that is given a value which no variable holds. */
function temporaries(outline: Outline): Check[] {
  return outline.nodes.filter(isCall).flatMap((call) =>
    argumentsOf(call).flatMap((argument, index): Check[] => {
      const parameter = outline.callee(call)?.parameters[index];
      const isPlace = (text: string): boolean =>
        text === argument.text || /^\*?[a-z_]\w*(\[.*\]|(\.|->)\w+)*$/i.test(text);
      return parameter && isWritableReference(parameter)
        ? [(changes) => !isPlace(textAfter(argument, changes))]
        : [];
    }),
  );
}

/** A stream can be read only into a variable. */
function readValues({ nodes }: Outline): Check[] {
  return nodes
    .filter((node) => signOf(node) === ">>" && signOf(node.parent) !== ">>")
    .filter(({ text }) => /^(std::)?cin\b/.test(text))
    .map((read) => (changes) => {
      const text = textAfter(read, changes);
      return text !== read.text && !/^(std::)?cin(\s*>>\s*[a-z_][\w.]*(\[[^>]*\])?)+$/i.test(text);
    });
}

/** What in an expression makes it another type than a plain whole number. */
function widening(text: string): string {
  const outside = text.replace(/\[[^\]]*\]|(?<=\w\()[^()]+/g, "");
  if (outside.includes("(int)")) return "";
  return (
    /\((long long|double|char)\)/.exec(outside)?.[0] ?? (/(size|length|strlen)\(/.test(outside) ? "size" : "")
  );
}

/** The library's `min` and `max` take two values of one type. */
function mixedExtremes(outline: Outline): Check[] {
  const differ = (texts: string[]): boolean => new Set(texts.map(widening)).size > 1;
  return outline.nodes
    .filter((node) => isCall(node) && /^(min|max)$/.test(calleeOf(node)))
    .filter((call) => !receiverOf(call) && !outline.callee(call))
    .map(argumentsOf)
    .filter((given) => !differ(given.map(({ text }) => text)))
    .map((given) => (changes) => differ(given.map((each) => textAfter(each, changes))));
}

/** A variable that is named above its declaration, or outside its block. */
function undeclaredNames(outline: Outline): Check[] {
  const declarations = outline.nodes.filter((node) => isName(node) && isDeclared(node));
  const names = new Set(outline.functions.flatMap(({ variables }) => variables.map(({ name }) => name)));
  const reaches = (declared: SyntaxNode, { start }: Change): boolean => {
    const holder = closest(declared, (each) => isBlock(each) || isLoop(each));
    const isOfFile = outline.scopeOf(declared) === outline.top;
    return isOfFile || (declared.start <= start && start < (holder?.end ?? 0));
  };
  const isKnown = (name: string, change: Change): boolean =>
    outline.functions.some(
      ({ name: own, node, parameters }) =>
        own === name ||
        (node.start <= change.start &&
          change.end <= node.end &&
          parameters.some((each) => each.name === name)),
    ) || declarations.some((each) => each.text === name && !isParameter(each) && reaches(each, change));
  const isParameter = (name: SyntaxNode): boolean => closest(name, isParameterList) !== undefined;
  const namesUsedBy = ({ text, start }: Change): string[] => {
    const code = outline.source.slice(Math.max(0, start - 2), start).replace(/\w/g, " ") + text;
    return code.replace(/"(\\.|[^"])*"|'(\\.|[^'])'/g, "").match(/(?<![\w.]|->)[a-z_]\w*\b(?!\()/gi) ?? [];
  };
  // Code that is moved or written whole can bring its own declarations.
  const declaresIt = (name: string, { text }: Change): boolean =>
    new RegExp(`(?<!return|else)(?<=[\\w>\\]]) [*&]?${name} ?[=;:,]`).test(text);
  return [
    (changes) =>
      changes.some((change) =>
        namesUsedBy(change).some(
          (name) =>
            names.has(name) && !isKnown(name, change) && !changes.some((each) => declaresIt(name, each)),
        ),
      ),
  ];
}

/** A sum on the left of an `=`, or a `+=` with several places on its left or another `=` on its right. */
function badTargets({ nodes }: Outline): Check[] {
  const outside = (text: string): string => text.replace(/\[[^[\]]*\]|\([^()]*\)|"[^"]*"|'[^']*'/g, "");
  const isBad = (text: string): boolean =>
    /^[^=]*[\w\s][-+*/%][\w\s][^=]*=|^[^=]*,[^=]*[-+*/]=|[^=!<>]=[^=].*[-+*/]=|[-+*/]=[^=]*[^=!<>]=[^=]/.test(
      outside(outside(text)),
    );
  return nodes
    .filter((node) => isAssignment(node) && isExpressionStatement(node.parent) && !isBad(node.text))
    .map((node) => (changes) => {
      const text = textAfter(node, changes);
      return text !== node.text && !/[\n;]|^if\b/.test(text) && isBad(text);
    });
}

/** A `return` that is in no function. */
function strayReturn({ node, changes }: Edit, outline: Outline): boolean {
  return (
    outline.scopeOf(node) === outline.top &&
    changes.some(({ text }) => /\breturn\b/.test(text)) &&
    !/\breturn\b/.test(node.text)
  );
}

/** Tells whether the language would plainly refuse an edit of this source. */
export function refusalsIn(outline: Outline): (edit: Edit) => boolean {
  const checks = outline.syntax.typed
    ? [temporaries, readValues, mixedExtremes, undeclaredNames].flatMap((checksOf) => checksOf(outline))
    : badTargets(outline);
  return (edit) => strayReturn(edit, outline) || checks.some((refuses) => refuses(edit.changes));
}
