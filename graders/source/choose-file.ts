import type { Exercise } from "../../exercises/exercise.ts";
import { languageOfFile } from "../../harness/languages/registry.ts";
import { listed } from "../referees/move-messages.ts";
import { decodeText } from "./source-text.ts";
import { starterOf } from "./student-code.ts";

/** `isLastResort` marks a file that was taken only because there is no other. */
export type FileChoice = { path: string; isLastResort: boolean } | { reason: string };

export interface StudentFiles {
  /** With `/`. */
  paths: string[];
  read(path: string): Promise<Uint8Array>;
}

const ignoredFolders = new Set(["node_modules", "__MACOSX", "__pycache__", "venv"]);
/** Code that is about the project, and is no answer. */
const supportingCode = /(\.(test|spec|config|d)\.\w+|(^|\/)test_[^/]*\.py|_test\.\w+)$/i;
const otherLanguages = /\.(java|kt|scala|cs|go|rs|rb|php|swift|hs|ml|rkt|scm|pas|lua|jl|dart|ipynb)$/i;
/** What a file manager or an LMS adds to the name of a second copy. */
const copySuffix = /(-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\(\d+\)| - copy| copy)$/;

/** Whether a file or folder of this name is a tool's, and never a student's work. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || ignoredFolders.has(name);
}

export function withoutExtension(path: string): string {
  return languageOfFile(path) ? path.slice(0, path.lastIndexOf(".")) : path;
}

export function abridged(paths: string[]): string {
  return listed(paths.length > 5 ? [...paths.slice(0, 4), `${paths.length - 4} more`] : paths);
}

function comparable(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

function stem(path: string): string {
  return comparable(withoutExtension(path));
}

function baseName(path: string): string {
  return stem(path.slice(path.lastIndexOf("/") + 1));
}

/** Whether the file has the exercise's name, in any folder, or is a copy of one that has. */
export function isNamedFor({ file }: Exercise, path: string): boolean {
  return [baseName(path), baseName(path).replace(copySuffix, "")].includes(baseName(file));
}

/** Whether the file could be an answer, in a language that Towers runs or in another. */
export function isProgram(path: string): boolean {
  return (languageOfFile(path) !== undefined || otherLanguages.test(path)) && !supportingCode.test(path);
}

/**
 * The files that fit an exercise best. The named file wins, then one of that name in another folder or renamed
 * as a copy, then any program, if no other exercise could claim it.
 */
function bestNamed(exercise: Exercise, programs: string[], siblings: Exercise[]): string[] {
  const sources = programs.filter((path) => languageOfFile(path));
  const others = otherFiles(exercise, siblings);
  const isClaimed = (path: string): boolean =>
    others.some(
      (file) =>
        stem(file) === stem(path) ||
        (baseName(file) === baseName(path) && baseName(file) !== baseName(exercise.file)),
    );
  const tiers = [
    sources.filter((path) => comparable(path) === comparable(exercise.file)),
    sources.filter((path) => stem(path) === stem(exercise.file)),
    sources.filter((path) => isNamedFor(exercise, path) && !isClaimed(path)),
    // Other languages count too: a script that came with a Java project must not be graded in its place.
    others.length > 0 ? [] : programs,
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

function otherFiles(exercise: Exercise, siblings: Exercise[]): string[] {
  return siblings.map(({ file }) => file).filter((file) => stem(file) !== stem(exercise.file));
}

function ownPaths(paths: string[]): string[] {
  return paths.filter((path) => !path.split("/").some(isClutter)).sort();
}

/** Which of a student's files answers an exercise, as far as their names tell. Paths use `/`. */
export function chooseByName(exercise: Exercise, allPaths: string[], siblings: Exercise[] = []): FileChoice {
  const paths = ownPaths(allPaths);
  const best = bestNamed(exercise, paths.filter(isProgram), siblings);
  const path = best.find((each) => languageOfFile(each));
  if (path === undefined) {
    const found = paths.length > 0 ? `found only ${abridged(paths)}` : "found no files";
    const wanted =
      otherFiles(exercise, siblings).length > 0
        ? `named ${exercise.file}`
        : "in JavaScript, TypeScript, Python, C or C++";
    return { reason: `There is no source file ${wanted}: ${found}.` };
  }
  return best.length === 1
    ? { path, isLastResort: !isNamedFor(exercise, path) }
    : { reason: `It is not clear which file to grade: ${abridged(best)}.` };
}

/** Keeps indentation, since mending it can be the whole of a repair. */
function withoutBlanks(source: string): string {
  return source
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join("\n");
}

/** Whether a file holds nothing but starters. Exercises that share a file have theirs one after another. */
async function holdsNoWork(path: string, files: StudentFiles, exercises: Exercise[]): Promise<boolean> {
  const language = languageOfFile(path);
  if (!language) return false;
  // A file that cannot be read may be work. If it is chosen, reading it again gives the reason.
  const bytes = await files.read(path).catch(() => null);
  if (!bytes) return false;
  const longestFirst = exercises
    .map((exercise) => withoutBlanks(starterOf(exercise, language) ?? ""))
    .sort((a, b) => b.length - a.length);
  let rest = withoutBlanks(decodeText(bytes));
  for (const starter of longestFirst) rest = rest.replace(starter, "");
  return rest.trim() === "";
}

/**
 * Which of a student's files answers an exercise. An untouched starter or an empty file has the right name
 * without being an answer, so it is chosen only if nothing else could be. `unstarted` lists such files.
 */
export async function chooseFile(
  exercise: Exercise,
  files: StudentFiles,
  exercises: Exercise[],
): Promise<FileChoice & { unstarted: string[] }> {
  const paths = ownPaths(files.paths);
  const unstarted: string[] = [];
  for (const path of paths) {
    // A zip can hold two files of one path, and reading it would show only one of them.
    const isUnique = (): boolean => paths.indexOf(path) === paths.lastIndexOf(path);
    if (isNamedFor(exercise, path) && isUnique() && (await holdsNoWork(path, files, exercises)))
      unstarted.push(path);
  }
  const started = paths.filter((path) => !unstarted.includes(path));
  const hasWork = bestNamed(exercise, started.filter(isProgram), exercises).length > 0;
  const [fallback] = hasWork ? [] : bestNamed(exercise, unstarted, exercises);
  const choice =
    fallback === undefined
      ? chooseByName(exercise, hasWork ? started : paths, exercises)
      : { path: fallback, isLastResort: true };
  return { ...choice, unstarted };
}
