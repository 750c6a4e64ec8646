import type { Exercise } from "../../exercises/exercise.ts";
import { languageOfFile } from "../../harness/languages/registry.ts";
import { listed } from "../referees/move-messages.ts";

/** `byName` is false for a file that was taken only because there is no other. */
export type FileChoice = { path: string; byName: boolean } | { reason: string };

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
 * Which of a student's files answers an exercise. Paths use `/`. The named file wins, then one of that name
 * in another folder or renamed as a copy, then the only program, if no other exercise could claim it.
 */
export function chooseFile(exercise: Exercise, allPaths: string[], siblings: Exercise[] = []): FileChoice {
  const paths = allPaths.filter((path) => !path.split("/").some(isClutter)).sort();
  const programs = paths.filter(isProgram);
  const sources = programs.filter((path) => languageOfFile(path));
  const others = siblings.filter(({ file }) => stem(file) !== stem(exercise.file));
  const isClaimed = (path: string): boolean =>
    others.some(
      ({ file }) =>
        stem(file) === stem(path) ||
        (baseName(file) === baseName(path) && baseName(file) !== baseName(exercise.file)),
    );

  const tiers = [
    sources.filter((path) => comparable(path) === comparable(exercise.file)),
    sources.filter((path) => stem(path) === stem(exercise.file)),
    sources.filter((path) => isNamedFor(exercise, path) && !isClaimed(path)),
    // A script that came with a Java project must not be graded in its place.
    others.length > 0 || sources.length === 0 ? [] : programs,
  ];
  const [path, ...rivals] = tiers.find((tier) => tier.length > 0) ?? [];
  if (path === undefined) {
    const found = paths.length > 0 ? `found only ${abridged(paths)}` : "found no files";
    const wanted =
      others.length > 0 ? `named ${exercise.file}` : "in JavaScript, TypeScript, Python, C or C++";
    return { reason: `There is no source file ${wanted}: ${found}.` };
  }
  return rivals.length === 0
    ? { path, byName: isNamedFor(exercise, path) }
    : { reason: `It is not clear which file to grade: ${abridged([path, ...rivals])}.` };
}
