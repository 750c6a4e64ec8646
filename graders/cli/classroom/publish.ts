import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../../exercises/input-error.ts";
import { type ClassInfo, type ClassResults, parseResults } from "../../classroom/class-results.ts";
import { feedbackPaths } from "../../classroom/feedback-paths.ts";
import { type Gradebook, readGradebook } from "../../classroom/gradebook/gradebook.ts";
import { limits, sizeText } from "../../classroom/limits.ts";
import { type OutputFile, outputFiles, resultsFile, resultsFileName } from "../../classroom/outputs.ts";
import { type Override, overridesTemplate, readOverrides } from "../../classroom/overrides.ts";
import { changesBetween } from "../../classroom/regrade.ts";
import { settleClass } from "../../classroom/settle.ts";
import { type Shard, shardText } from "../../classroom/shard.ts";
import type { StudentStore } from "../../classroom/student.ts";
import { type StudentSummary, summarise } from "../../classroom/summary.ts";
import { counted, listed } from "../../referees/move-messages.ts";
import { changesText, classParagraphs } from "../../reports/class-text.ts";
import { withoutLogCommands } from "../../reports/log-commands.ts";
import { inert } from "../../reports/wording.ts";
import { kindOf, readTextFile } from "../disk.ts";
import { complain, print } from "../terminal.ts";
import { fileLines } from "./file-lines.ts";
import { OutputFolder } from "./output-folder.ts";

/** The flags that `grade` and `merge` share. */
export interface PublishOptions {
  out: string;
  gradebook?: string;
  column?: string;
  overrides?: string;
  dryRun?: boolean;
}

const overridesFileName = "overrides.yaml";

export function readResultsFile(path: string): ClassResults {
  if (kindOf(path) !== "file") throw new InputError(`There is no file at ${path}.`);
  return parseResults(path, fileLines(path));
}

/** All that `grade` and `merge` do with the output folder. Making one checks it, and writes nothing. */
export class Publisher {
  readonly folder: OutputFolder;
  private readonly earlier: { shard: Shard | null; students: StudentSummary[] } | undefined;

  constructor(private readonly options: PublishOptions) {
    const { out, column, gradebook } = options;
    if (!["folder", "missing"].includes(kindOf(out))) throw new InputError(`${out} is not a folder.`);
    if (column !== undefined && gradebook === undefined) throw new InputError("--column needs --gradebook.");
    this.folder = new OutputFolder(out);
    const path = join(out, resultsFileName);
    try {
      const results = kindOf(path) === "file" ? readResultsFile(path) : undefined;
      this.earlier = results && {
        shard: results.info.shard,
        students: Array.from(results.students, summarise),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(`${error.message} It goes to history/, and is not compared with this run.`);
    }
  }

  /** The named file, else the one in the output folder, else none. */
  readOverrides(assignment: ClassInfo["assignment"]): Override[] {
    const path = this.options.overrides ?? join(this.options.out, overridesFileName);
    const absent = this.options.overrides === undefined && kindOf(path) === "missing";
    return absent ? [] : readOverrides(path, readTextFile(path), assignment);
  }

  readGradebook(assignment: ClassInfo["assignment"]): Gradebook | undefined {
    const { gradebook: path, column, out } = this.options;
    if (path === undefined) return undefined;
    if (kindOf(path) !== "file") throw new InputError(`There is no file at ${path}.`);
    if (statSync(path).size > limits.listBytes) {
      throw new InputError(`${path} is above the limit of ${sizeText(limits.listBytes)} for a gradebook.`);
    }
    const isInOutput =
      kindOf(out) === "folder" && dirname(realpathSync.native(path)) === realpathSync.native(out);
    if (isInOutput && /^(?:gradebook|grades)\./i.test(basename(path))) {
      throw new InputError(`${path} would be overwritten by the output. Keep the export in another folder.`);
    }
    return readGradebook(path, readFileSync(path), { column, assignment });
  }

  /** A shard must not replace a whole class's results, nor another shard's. */
  checkShard(shard: Shard): void {
    const held =
      this.earlier && (this.earlier.shard ? `shard ${shardText(this.earlier.shard)}` : "a whole class");
    const isOwn =
      this.earlier?.shard &&
      (this.earlier.shard.index === shard.index || this.earlier.shard.count !== shard.count);
    if (held && !isOwn)
      throw new InputError(`${this.options.out} holds ${held}. Give each shard a folder of its own.`);
  }

  async publishShard(info: ClassInfo, shard: Shard, store: StudentStore): Promise<void> {
    const students = counted([...store.keys()].length, "student");
    const written = this.write([resultsFile(info, store)], "", "results.json, for towers merge,");
    await print(`Shard ${shardText(shard)}: ${students}.\n${written}\n`);
  }

  async publishClass(info: ClassInfo, store: StudentStore, gradebook: Gradebook | undefined): Promise<void> {
    const settled = settleClass(info, store, gradebook);
    const changes =
      this.earlier && !this.earlier.shard
        ? [changesText(changesBetween(this.earlier.students, settled.students))]
        : [];
    const names = [
      "report.html",
      "grades.csv",
      ...(settled.gradebook ? [settled.gradebook.fileName] : []),
      resultsFileName,
      "feedback/",
    ];
    const written = this.write(
      this.withTemplate(outputFiles(settled)),
      `${changes.join("")}\n`,
      listed(names),
    );
    await print(withoutLogCommands(`${[...classParagraphs(settled), ...changes, written].join("\n\n")}\n`));
  }

  private *withTemplate(files: Iterable<OutputFile>): Generator<OutputFile, void> {
    const { out, overrides } = this.options;
    if (overrides === undefined && kindOf(join(out, overridesFileName)) === "missing") {
      yield { path: overridesFileName, content: [overridesTemplate] };
    }
    yield* files;
  }

  /** Gives the sentence that says what was written. */
  private write(files: Iterable<OutputFile>, changes: string, names: string): string {
    if (this.options.dryRun) return "This was a dry run: nothing was written.";
    const earlier = [...feedbackPaths(this.earlier?.students.map(({ id }) => id) ?? []).values()];
    const kept = this.folder.publish({ files, earlier, changes });
    return inert(
      `Wrote ${names} to ${this.options.out}${kept ? `\nThe previous results are in ${kept}` : ""}`,
    );
  }
}

/** Says what a full disk means for the run, which the system's own message does not. */
export function explainFullDisk(error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(code ?? "")) throw error;
  throw new InputError(
    `The disk is full (${code}). Earlier output is unharmed: make room, and the same command resumes.`,
  );
}
