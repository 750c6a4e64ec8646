import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { InputError } from "./input-error.ts";

type Path = readonly PropertyKey[];

/** A YAML file checked against a schema. Every error names the file, the line and the key. */
export class YamlFile<Data> {
  readonly data: Data;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly name: string,
    text: string,
    schema: z.ZodType<Data>,
  ) {
    // Text pasted from a web page has non-breaking spaces, which YAML does not take for spaces.
    this.document = parseDocument(text.replaceAll("\u00a0", " "), {
      lineCounter: this.lines,
      prettyErrors: false,
      merge: true,
    });
    const [syntaxError] = this.document.errors;
    if (syntaxError) {
      const { line } = this.lines.linePos(syntaxError.pos[0]);
      const listType = /\{.*type: *(\w+\[\])/.exec(text.split("\n")[line - 1] ?? "")?.[1];
      const message = listType
        ? `between braces, a list type needs quotes: "${listType}"`
        : syntaxError.message;
      throw new InputError(`${name}:${line}: ${message}`);
    }
    const parsed = schema.safeParse(this.toData(), { reportInput: true });
    if (!parsed.success) throw this.describe(parsed.error.issues);
    this.data = parsed.data;
  }

  error(path: Path, message: string): InputError {
    const key = path.filter((part) => typeof part === "string").at(-1) ?? "the file";
    const subject = typeof path.at(-1) === "number" ? `this item of ${key}` : key;
    return new InputError(`${this.name}:${this.lineOf(path)}: ${subject} ${message}`);
  }

  /** A scalar as it was typed, so that an id such as 007 keeps its zeros. */
  textAt(path: Path): string | undefined {
    const node = this.document.getIn(path, true);
    return isScalar(node) ? node.source : undefined;
  }

  private toData(): unknown {
    try {
      return this.document.toJS();
    } catch (error) {
      throw new InputError(`${this.name}: ${error instanceof Error ? error.message : error}`);
    }
  }

  private describe(issues: z.core.$ZodIssue[]): InputError {
    // A misspelt key also makes the right one go missing, and the spelling is the cause.
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    if (!issue) return this.error([], "is not valid");
    if (issue.code === "unrecognized_keys") {
      return this.error([...issue.path, issue.keys[0] ?? ""], "is not a key that can stand here");
    }
    if (issue.path.length === 0 && issue.input === null) return this.error([], "is empty");
    if (issue.input === undefined) return this.error(issue.path, "is missing");
    if (issue.message.startsWith("must")) return this.error(issue.path, issue.message);
    const needsQuotes = issue.code === "invalid_type" && issue.expected === "string";
    const reason = issue.message.replace(/^Invalid \w+: /, "");
    return this.error(issue.path, `is not valid: ${reason}${needsQuotes ? " (put text in quotes)" : ""}`);
  }

  /** The line of the key, or of the nearest thing around it that the file has. */
  private lineOf(path: Path): number {
    if (path.length === 0) return 1;
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path.at(-1)))?.key
      : this.document.getIn(path, true);
    return isNode(node) && node.range
      ? this.lines.linePos(node.range[0]).line
      : this.lineOf(path.slice(0, -1));
  }
}
