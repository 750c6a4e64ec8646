import type { Exercise } from "../../../exercises/exercise.ts";
import { groupBy } from "../../group-by.ts";
import { listed } from "../../referees/move-messages.ts";
import type { Identity } from "../student.ts";
import type { ClassFile } from "./class-file.ts";
import type { Sorted, Work } from "./work.ts";

const ending = String.raw`_(?:(?<fileId>\d+)_(?<path>.+)|(?<typed>(?:text|link)\.html))$`;
const anonymous = new RegExp(`^(?<late>LATE_)?anon_(?<id>[a-z0-9]+)${ending}`, "is");
// A name ends at its first number, unless that plainly numbers a group, as in `team_2`.
const name = String.raw`(?:[^/_]*_)?[^/_]*(?:group|team|pair)_\d{1,2}|[^/]*?`;
const named = new RegExp(String.raw`^(?<name>${name})_(?<late>LATE_)?(?<id>\d+)${ending}`, "is");
/** What Canvas adds to a name that the student has used before. */
const clashSuffix = /-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.|$)/i;

interface CanvasFile {
  identity: Identity;
  /** Grows with each upload. */
  fileId: number;
  file: ClassFile;
}

function parse(file: ClassFile): CanvasFile | null {
  const groups = (anonymous.exec(file.path) ?? named.exec(file.path))?.groups;
  if (!groups?.id) return null;
  const { id, name, late, fileId, path, typed = "" } = groups;
  return {
    identity: {
      id,
      name: name || id,
      origin: name === undefined ? "anonymous" : "canvas",
      ...(late && { late: true }),
    },
    fileId: Number(fileId ?? 0),
    file: { ...file, path: path ?? typed },
  };
}

function workOf(uploads: [CanvasFile, ...CanvasFile[]], exercises: Exercise[]): Work {
  const stem = (path: string): string => path.toLowerCase().replace(/^.*\/|\.[^./]*$/g, "");
  const isAskedFor = (path: string): boolean => exercises.some(({ file }) => stem(file) === stem(path));
  const newestFirst = uploads.sort((a, b) => b.fileId - a.fileId);
  const versions = groupBy(newestFirst, ({ file: { path } }) =>
    (isAskedFor(path) ? path : path.replace(clashSuffix, "")).toLowerCase(),
  );
  const names = [...new Set(uploads.map(({ identity }) => identity.name))];
  return {
    identity: newestFirst[0].identity,
    files: [...versions.values()].flatMap((all) =>
      all.filter(({ fileId }) => fileId === all[0].fileId).map(({ file }) => file),
    ),
    remarks: [...versions.values()]
      .filter((all) => all.some(({ fileId }) => fileId !== all[0].fileId))
      .map((all) => `The latest of ${all.length} uploads counts: ${all[0].file.path}.`),
    ...(names.length > 1 && { problem: `Files under different names have this id: ${listed(names)}.` }),
  };
}

/** `<name>[_LATE]_<userId>_<fileId>_<file>` */
export function canvasLayout(files: ClassFile[], exercises: Exercise[]): Sorted {
  const parsed = files.map(parse);
  const uploads = parsed.filter((upload) => upload !== null);
  const distinct = (key: (upload: CanvasFile) => string): number => new Set(uploads.map(key)).size;
  // Names such as `ada_2026_01_towers.js` fit the pattern too, but their numbers tell nobody apart.
  const idsDiffer = distinct(({ identity }) => identity.id) * 2 > distinct(({ identity }) => identity.name);
  const filesDiffer = distinct(({ identity, fileId }) => `${identity.id} ${fileId}`) * 2 > uploads.length;
  if (!idsDiffer || !filesDiffer) return { works: [], rest: files };
  return {
    works: [...groupBy(uploads, ({ identity }) => identity.id).values()].map((all) => workOf(all, exercises)),
    rest: files.filter((_, index) => !parsed[index]),
  };
}
