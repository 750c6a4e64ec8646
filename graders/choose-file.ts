import type { Exercise } from "../exercises/exercise.ts";
import { languageOfFile } from "../harness/languages/registry.ts";
import { listed } from "./referees/move-messages.ts";

export type FileChoice = { path: string } | { reason: string };

const ignoredFolders = new Set(["node_modules", "__MACOSX", "__pycache__", "venv"]);
/** Code that is about the project, and is no answer. */
const supportingCode = /(\.(test|spec|config|d)\.\w+|(^|\/)test_[^/]*\.py|_test\.\w+)$/i;

/** Whether a file or folder of this name is a tool's, and never a student's work. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || ignoredFolders.has(name);
}

function withoutExtension(path: string): string {
  return languageOfFile(path) ? path.slice(0, path.lastIndexOf(".")) : path;
}

function abridged(paths: string[]): string {
  return listed(paths.length > 5 ? [...paths.slice(0, 4), `${paths.length - 4} more`] : paths);
}

/**
 * Which of a student's files answers an exercise. Paths use `/`. The named file wins, then one of that name
 * in another folder or renamed as a copy, then the only source file that no other exercise claims.
 */
export function chooseFile(exercise: Exercise, allPaths: string[], siblings: Exercise[] = []): FileChoice {
  const paths = allPaths.filter((path) => !path.split("/").some(isClutter)).sort();
  const sources = paths.filter((path) => languageOfFile(path) && !supportingCode.test(path));
  const comparable = (path: string): string => path.normalize("NFC").toLowerCase();
  const stem = (path: string): string => comparable(withoutExtension(path));
  const baseName = (path: string): string => stem(path.slice(path.lastIndexOf("/") + 1));
  const namedLike = (path: string, { file }: Exercise): boolean =>
    [baseName(path), baseName(path).replace(/(-\d+| ?\(\d+\)| - copy| copy)$/, "")].includes(baseName(file));
  const others = siblings.filter(({ file }) => stem(file) !== stem(exercise.file));

  const tiers = [
    sources.filter((path) => comparable(path) === comparable(exercise.file)),
    sources.filter((path) => stem(path) === stem(exercise.file)),
    sources.filter((path) => namedLike(path, exercise)),
    others.length > 0 ? [] : sources,
  ];
  const [path, ...rivals] = tiers.find((tier) => tier.length > 0) ?? [];
  if (path === undefined) {
    const found = paths.length > 0 ? `found only ${abridged(paths)}` : "found no files";
    const wanted =
      others.length > 0 ? `named ${exercise.file}` : "in JavaScript, TypeScript, Python, C or C++";
    return { reason: `There is no source file ${wanted}: ${found}.` };
  }
  return rivals.length === 0
    ? { path }
    : { reason: `It is not clear which file to grade: ${abridged([path, ...rivals])}.` };
}
