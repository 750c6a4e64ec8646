import { switchCount } from "../../../harness/sandbox/switches.ts";
import { cached } from "../../model/cached.ts";
import { type Change, changedText, inserted, textBefore } from "../../syntax/changes.ts";
import {
  assignedBy,
  conditionOf,
  isAssignment,
  isBlock,
  isBranch,
  isExpressionStatement,
  isFunction,
  isLoop,
  isParameterList,
  isStaticDeclaration,
  isText,
  namesIn,
} from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { closest, field, isInside, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import { fineSites, standsAlone } from "./fine-sites.ts";

/** A piece of the source that can be chosen from several versions as the program runs. */
export interface Site {
  node: SyntaxNode;
  form: "statements" | "condition" | "value" | "late default";
  /** Set for an argument or an operand. */
  isFine?: true;
  /** Set for the parameters of a function: its body. The versions are statements that run before that. */
  opens?: SyntaxNode;
  /** What each version is turned into, where the place itself does not show it. */
  type?: string;
}

/** What an edit makes of one site. */
export interface Version {
  site: Site;
  text: string;
}

/** An `else` or a declaration changes the meaning of the statements around it. */
const reachesOut = /^el(se:?)?\s*$|^\s*(?!return|else)[\w:]+(<.*>)?[\]*&[]* [*&]?\w+(\[\w*\])* = /;

const plainValue = /^(-?[\d.]+|True|False|None|"[^"]*"|'[^']*'|-?float\(["']-?inf["']\))$/;

function isStatement({ type, parent }: SyntaxNode, { syntax }: Outline): boolean {
  const standsAlone = isBlock(parent) || !isLoop(parent) || field(parent, "body")?.type === type;
  const sharesLine = syntax.statementEnd === "" && parent?.children.some(({ text }) => text === ";");
  return /(?<!import|import_from|export|case|labeled)_statement$/.test(type) && standsAlone && !sharesLine;
}

function isValue(node: SyntaxNode, { syntax }: Outline): boolean {
  const { parent, type } = node;
  if (!parent || isFunction(node) || /initializer|argument_list/.test(type)) return false;
  if (!syntax.typed && isFunction(parent)) return node.field === "body";
  if (!syntax.typed && isLoop(parent)) return node.field === "right";
  const isDeclared =
    isAssignment(parent) && parent.type.endsWith("declarator") && assignedBy(parent) === node;
  const isFixed =
    field(parent, "declarator")?.type === "array_declarator" || closest(node, isStaticDeclaration);
  return isDeclared && !isFixed;
}

/** A text over several lines would change if its statement were indented further. A doc string may. */
function dependsOnIndent(node: SyntaxNode, { syntax }: Outline): boolean {
  const isLongText = (each: SyntaxNode): boolean =>
    isText(each) && each.text.includes("\n") && !isExpressionStatement(each.parent);
  return syntax.statementEnd === "" && within(node).some(isLongText);
}

function defaultOf({ parent }: SyntaxNode): SyntaxNode | undefined {
  return isParameterList(parent?.parent) ? (field(parent, "value") ?? field(parent, "right")) : undefined;
}

/** Whether a statement can be put before all those of a function's body. */
function canOpen(body: SyntaxNode, outline: Outline): boolean {
  return isBlock(body) && (outline.syntax.statementEnd !== "" || textBefore(outline, body).trim() === "");
}

/** Only a number or the like means the same inside the function. A list is shared, and a name may be a parameter's. */
function defaultForm(node: SyntaxNode, outline: Outline): Site["form"] | null {
  if (outline.syntax.typed || node !== defaultOf(node)) return null;
  if (!outline.syntax.packing.lateDefault) return "value";
  return canOpen(outline.scopeOf(node).body, outline) && plainValue.test(node.text) ? "late default" : null;
}

function formOf(node: SyntaxNode, outline: Outline): Site["form"] | null {
  const { parent, type, named } = node;
  if (!named || !parent) return null;
  if (isParameterList(parent.parent)) return defaultForm(node, outline);
  if (isBlock(node))
    return /^(class|switch)/.test(type + parent.type) || /^(class|switch)/.test(parent.type)
      ? null
      : "statements";
  const holder = [parent, parent.parent].find((each) => each && conditionOf(each) === node);
  const isTested = holder && (isLoop(holder) || (isBranch(holder) && !holder.type.endsWith("_expression")));
  if (isTested) return isExpressionStatement(node) || /declaration|statement/.test(type) ? null : "condition";
  if (isStatement(node, outline)) return "statements";
  return isValue(node, outline) ? "value" : null;
}

/** Finds the smallest sites that hold an edit, so that a pack stays small and two edits seldom share a site. */
export class Sites {
  /** The smallest first. */
  private readonly all: Site[];
  /** By the body that each stands before. */
  private readonly openings = new Map<SyntaxNode, Site>();

  /** `hasTopLevel` is for a whole program. A function's file is loaded before any switch is set. */
  constructor(
    private readonly outline: Outline,
    { hasTopLevel, hasFineSites }: { hasTopLevel: boolean; hasFineSites: boolean },
  ) {
    const runsTop = hasTopLevel && !outline.syntax.startsAtMain;
    const size = ({ node }: Site): number => node.end - node.start;
    const nodes = [...outline.functions, ...(runsTop ? [outline.top] : [])].flatMap((scope) => [
      ...scope.parameters.flatMap(({ node }) => defaultOf(node) ?? []),
      ...scope.nodes,
    ]);
    const sites: Site[] = nodes.flatMap((node) => {
      const form = formOf(node, outline);
      return form && !(form === "statements" && dependsOnIndent(node, outline)) ? { node, form } : [];
    });
    // They get only the switches that the others leave.
    for (const group of hasFineSites
      ? fineSites(
          nodes.filter((node) => !closest(node, isText)),
          outline,
        )
      : [])
      if (sites.length + group.length <= switchCount) sites.push(...group);
    // Of two with the same extent, such as a block and its only statement, the inner one.
    this.all = sites.reverse().sort((a, b) => size(a) - size(b));
  }

  /** Null if the edit cannot be packed. */
  versionsOf(edit: Edit): Version[] | null {
    if (edit.opening) return this.openingWith(edit.opening, edit.node);
    const changes = this.changesOf(edit).map((change) => this.trimmed(change));
    const needsBlock = changes.some(
      ({ start, end, text }) =>
        reachesOut.test(text) || (text === "" && this.outline.source.slice(start, end) === ";"),
    );
    const holds = ({ node }: Site, { start, end }: Change): boolean => node.start <= start && end <= node.end;
    const fits = (site: Site, change: Change): boolean =>
      holds(site, change) &&
      (!site.isFine ||
        standsAlone(
          changedText(
            site.node,
            changes.filter((each) => holds(site, each)),
          ),
          site.node,
        )) &&
      (!needsBlock || (isBlock(site.node) && changes.every((each) => holds(site, each)))) &&
      // A line that is added beside a statement is no part of a value or a condition at its edge.
      (site.form === "statements" || !/[\n;]/.test(change.text)) &&
      (change.start < site.node.end || !/[\n;]/.test(change.text) || this.isFollowedBy(site.node, change));
    const own = changes.map((change) => this.all.find((site) => fits(site, change)));
    if (!own.every((site) => site !== undefined)) return null;
    const outermost = [...new Set(own)].filter(
      (site) => !own.some((other) => other !== site && isInside(site.node, other.node)),
    );
    const versions = outermost.map((site) => {
      const inside = changes.filter((_, index) => isInside(own[index]?.node, site.node));
      return { site, text: changedText(site.node, inside) };
    });
    return versions.some((version) => this.meansOtherwiseInPack(version)) ? null : versions;
  }

  /** It holds none of the body's own sites, so it can be on together with any of them. */
  private openingWith(text: string, parameter: SyntaxNode): Version[] | null {
    const [{ body }, node] = [this.outline.scopeOf(parameter), closest(parameter, isParameterList)];
    if (!node || !canOpen(body, this.outline)) return null;
    return [{ site: cached(this.openings, body, () => ({ node, form: "statements", opens: body })), text }];
  }

  /** As where assigning to a name makes it local: one version that does so would hide an outer variable from all. */
  private meansOtherwiseInPack({ site, text }: Version): boolean {
    const { syntax } = this.outline;
    if (syntax.packing.unrepeatable?.test(`${site.node.text}\n${text}`)) return true;
    if (site.form === "late default") return !plainValue.test(text);
    const { hoisted } = syntax.packing;
    if (hoisted && text.split(hoisted).length > site.node.text.split(hoisted).length) return true;
    if (!syntax.assignmentDeclares || site.form !== "statements") return false;
    const { variables, body } = this.outline.scopeOf(site.node);
    const assigned = (code: string): string[] =>
      [...code.matchAll(/(?:^|[;:])[ \t]*(\w+(?:, ?\w+)*) ?[-+*/%]*=(?!=)/gm)].flatMap(([, names = ""]) =>
        names.split(/\W+/),
      );
    const isNew = (name: string): boolean =>
      !variables.some((each) => each.name === name) && !assigned(site.node.text).includes(name);
    return assigned(text).some((name) => isNew(name) && namesIn(body).includes(name));
  }

  /** Several statements can end at one place, as an `if` and its last line do. What is added there follows one of them. */
  private isFollowedBy(node: SyntaxNode, { text }: Change): boolean {
    const lead = textBefore(this.outline, node);
    return isBlock(node.parent) && lead === (/^\n([ \t]*)/.exec(text)?.[1] ?? lead);
  }

  private changesOf({ changes, node, standIn }: Edit): Change[] {
    if (!standIn) return changes;
    const { body } = this.outline.scopeOf(node);
    return [inserted(body.start, `{ ${standIn} `), inserted(body.end, " }")];
  }

  /** A statement that is taken out takes the space before it along, which is no part of its site. */
  private trimmed(change: Change): Change {
    const gone = change.text === "" ? this.outline.source.slice(change.start, change.end) : "";
    const space = /^\s*\n\s*(?=\S)/.exec(gone)?.[0].length ?? 0;
    return { ...change, start: change.start + space };
  }
}
