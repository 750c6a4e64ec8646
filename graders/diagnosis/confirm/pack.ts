import type { Program } from "../../../harness/languages/language.ts";
import { switchCount } from "../../../harness/sandbox/switches.ts";
import { groupBy } from "../../model/group-by.ts";
import { type Change, changedText, inserted, replaced, textBefore } from "../../syntax/changes.ts";
import { statementOf } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { closest, field, isInside, type SyntaxNode } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import { declaredResult } from "../edits/sorts.ts";
import type { Site, Version } from "./sites.ts";

/*
 * A compile costs as much as hundreds of runs, so many edits share one. Each site of the source holds all its
 * versions, and has a switch that picks one as the program runs. Edits of different sites can be on together.
 */

/** In all versions together. Java allows a method 64 KB of code. */
const mostCharacters = 70_000;

/** They stand around each version while the source is put together, to find its lines afterwards. */
const marks = { open: "\uE000", close: "\uE001" };

/** One source that holds many edits. */
export class Pack {
  readonly source: string;
  /** The versions of each site. A site's switch has its place in this map, and 0 picks the student's own code. */
  private readonly sites = new Map<Site, string[]>();
  private readonly settings = new Map<Edit, Map<Site, number>>();
  /** The version that each line of the source belongs to, by line number. */
  private readonly owners: ([Site, number] | undefined)[] = [];
  private readonly order: Site[];
  /** The bodies that must end in a way that the compiler can see, whichever versions they hold. */
  private readonly closed: SyntaxNode[];
  /** The variables that are declared with no value, and the one that each gets here. */
  private readonly unset: Map<SyntaxNode, string | undefined>;
  /** By the body that they belong to. */
  private readonly lateDefaults: Map<SyntaxNode, Site[]>;

  /** Takes the edits in turn, and leaves out those for which there is no room. */
  constructor(
    private readonly outline: Outline,
    edits: Map<Edit, Version[]>,
  ) {
    let room = mostCharacters;
    for (const [edit, versions] of edits) {
      const length = versions.reduce((sum, { text }) => sum + text.length, 0);
      const added = versions.filter(({ site }) => !this.sites.has(site)).length;
      if (length > room || this.sites.size + added > switchCount) continue;
      room -= length;
      this.settings.set(edit, new Map(versions.map((version) => [version.site, this.add(version)])));
    }
    this.order = [...this.sites.keys()];
    this.closed = outline.syntax.packing.valueBody
      ? outline.functions.filter(declaredResult).map(({ body }) => body)
      : [];
    this.unset = new Map(
      outline.functions
        .flatMap(({ variables, parameters }) => variables.slice(parameters.length))
        .filter(({ node }) => node.parent?.type === "variable_declarator" && node.parent.text === node.text)
        .filter(({ node }) => !statementOf(node).text.startsWith("final "))
        .map(({ node, type }) => [node, outline.syntax.packing.blankValue?.(type ?? "")]),
    );
    this.lateDefaults = groupBy(
      this.order.filter(({ form }) => form === "late default"),
      ({ node }) => outline.scopeOf(node).body,
    );
    const marked = this.withChoices(outline.top.node, outline.source);
    this.source = this.unmarked(outline.syntax.packing.withSwitches?.(marked, this.order.length) ?? marked);
  }

  get edits(): Edit[] {
    return [...this.settings.keys()];
  }

  has(edit: Edit): boolean {
    return this.settings.has(edit);
  }

  /** A version of a site holds the student's own code for the sites inside it, so it cannot be on with theirs. */
  canCombine(a: Edit, b: Edit): boolean {
    const [first, second] = [a, b].map((edit) => [...(this.settings.get(edit)?.keys() ?? [])]);
    return Boolean(
      first?.length &&
        second?.length &&
        first.every(({ node }) =>
          second.every((other) => node.end <= other.node.start || other.node.end <= node.start),
        ),
    );
  }

  /** The compiled pack, as it runs with these of its edits. */
  with(compiled: Program, edits: Edit[]): Program {
    const switches = this.order.map(() => 0);
    for (const edit of edits)
      for (const [site, number] of this.settings.get(edit) ?? []) switches[this.order.indexOf(site)] = number;
    return {
      callDepth: compiled.callDepth,
      run: (request, sink) =>
        compiled.run({ ...request, switches, ...(!request.trace && { rough: true }) }, sink),
    };
  }

  /** The edits that have code on these lines of the source. */
  editsOn(lines: number[]): Edit[] {
    const owners = lines.map((line) => this.owners[line]).filter((owner) => owner !== undefined);
    return this.edits.filter((edit) =>
      owners.some(([site, number]) => this.settings.get(edit)?.get(site) === number),
    );
  }

  private add({ site, text }: Version): number {
    const versions = this.sites.get(site) ?? [];
    this.sites.set(site, versions);
    return versions.indexOf(text) + 1 || versions.push(text);
  }

  /** The node's text, with a choice in place of each site inside it. */
  private withChoices(outer: SyntaxNode, whole?: string): string {
    const { closed } = this;
    const { syntax } = this.outline;
    const inner = [
      ...new Set([
        ...this.order.map(({ node, opens }) => opens ?? node),
        ...closed,
        ...this.lateDefaults.keys(),
        ...this.unset.keys(),
      ]),
    ].filter((node) => node !== outer && isInside(node, outer));
    const changes: Change[] = inner
      .filter((node) => !inner.some((other) => other !== node && isInside(node, other)))
      .map((node) => {
        const [site, blank] = [this.order.find((each) => each.node === node), this.unset.get(node)];
        if (blank) return inserted(node.end, ` = ${blank}`);
        if (site?.form === "late default") return replaced(node, syntax.packing.lateDefault?.mark ?? "");
        const own = site ? this.choiceAt(site) : this.withChoices(node);
        const text = this.fillingDefaults(node) + this.withOpening(node, own);
        return replaced(node, closed.includes(node) ? (syntax.packing.valueBody?.(text) ?? text) : text);
      });
    return changedText(whole === undefined ? outer : { ...outer, start: 0, text: whole }, changes);
  }

  private withOpening(body: SyntaxNode, text: string): string {
    const site = this.order.find(({ opens }) => opens === body);
    if (!site) return text;
    return this.outline.syntax.statementEnd === ""
      ? `${this.choiceAt(site)}\n${textBefore(this.outline, body)}${text}`
      : `{ ${this.choiceAt(site)} ${text} }`;
  }

  private fillingDefaults(body: SyntaxNode): string {
    const { lateDefault } = this.outline.syntax.packing;
    const filled = (site: Site): string | undefined =>
      lateDefault?.fill(field(site.node.parent, "name")?.text ?? "", this.choiceAt(site));
    return (this.lateDefaults.get(body) ?? [])
      .map((site) => `${filled(site)}\n${textBefore(this.outline, body)}`)
      .join("");
  }

  private choiceAt(site: Site): string {
    const { packing, emptyStatement, statementEnd, not } = this.outline.syntax;
    const { form, opens } = site;
    const node = opens ?? site.node;
    const lead = textBefore(this.outline, node);
    const indent = /^\s*/.exec(lead)?.[0] ?? "";
    const isIndented = form === "statements" && statementEnd === "";
    const type =
      site.type ??
      field(
        closest(node, (each) => each.type === "declaration"),
        "type",
      )?.text ??
      "";
    // Two numbers of different types would both become the wider one.
    const isNumber =
      /^(char|int|long|long long|float|double)$/.test(type) &&
      (site.isFine ? site.type !== undefined : node.parent?.children[0]?.children.length === 0);
    const written = (text: string): string => {
      if (form === "statements")
        return (isIndented ? text.replaceAll(`\n${indent}`, "\n").trim() : text) || emptyStatement;
      return `${form === "condition" ? not + not : isNumber ? `(${type})` : ""}(${text})`;
    };
    const place = this.order.indexOf(site);
    const versions = (this.sites.get(site) ?? []).map(
      (text, index) => `${marks.open}${place},${index + 1}${marks.open}${written(text)}${marks.close}`,
    );
    const either = form === "statements" ? packing.eitherStatement : packing.eitherValue;
    const among = (from: number, to: number): string => {
      const middle = (from + to) >> 1;
      return to - from === 1
        ? (versions[from] ?? "")
        : either(`${packing.switchAt(place)} <= ${middle}`, among(from, middle), among(middle, to));
    };
    const choice = either(
      `${packing.switchAt(place)} == 0`,
      written(opens ? "" : this.withChoices(node)),
      among(0, versions.length),
    );
    if (!isIndented) return choice;
    // What stood on the line of its `if` needs lines of its own.
    return lead === indent
      ? choice.replaceAll("\n", `\n${indent}`)
      : `\n${choice}`.replaceAll("\n", `\n${indent} `);
  }

  private unmarked(source: string): string {
    const opening = new RegExp(`${marks.open}(\\d+),(\\d+)${marks.open}`);
    let owner: [Site, number] | undefined;
    return source
      .split("\n")
      .map((line, index) => {
        const [mark = "", place, number] = opening.exec(line) ?? [];
        const site = this.order[Number(place)];
        if (site) owner = [site, Number(number)];
        this.owners[index + 1] = owner;
        if (line.includes(marks.close)) owner = undefined;
        return line.replace(mark, "").replace(marks.close, "");
      })
      .join("\n");
  }
}
