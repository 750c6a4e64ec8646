import type { ClassFile } from "./class-file.ts";
import { type Sorted, sortUploads } from "./work.ts";

const date = String.raw`(?:(?! - )[^/]){0,24}\d{4}(?:(?! - )[^/]){0,12}?\s\d{3,4}(?:\s?[AP]\.?M\.?)?`;
const pattern = new RegExp(String.raw`^(\d+)-\d+ - ([^/]+?) ?- (${date})(?:/| - )(.*)$`, "is");
const months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** Reads `Jan 5, 2026 926 PM`, `5 January 2026 2126` and `2026-01-05 2126`. NaN for anything else. */
function timeOf(label: string): number {
  const [, day = "", hours, minutes, half] = /^(.*)\s(\d{1,2})(\d\d)\s?([AP])?[.M]*$/is.exec(label) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toUpperCase() === "P" ? 12 : 0) : Number(hours);
  const month = months.findIndex((name) => new RegExp(`\\b${name}`, "i").test(day));
  const midnight =
    month < 0
      ? Date.parse(/^\d{4}-\d\d-\d\d$/.exec(day)?.[0] ?? "")
      : Date.UTC(Number(/\d{4}/.exec(day)?.[0]), month, Number(/\b\d{1,2}\b/.exec(day)?.[0]));
  return midnight + (hour * 60 + Number(minutes)) * 60_000;
}

/** `<userId>-<assignmentId> - <name> - <date>/<file>`, with one such folder or prefix per attempt. */
export function brightspaceLayout(files: ClassFile[]): Sorted {
  const { works, rest } = sortUploads(files, (file) => {
    const [, id, name = "", label = "", path = ""] = pattern.exec(file.path) ?? [];
    if (!id) return [];
    const attempt = { label, time: timeOf(label) };
    return [{ identity: { id, name, origin: "brightspace" }, attempt, file: { ...file, path } }];
  });
  // Brightspace adds its own table of contents.
  return { works, rest: works.length > 0 ? rest.filter(({ path }) => path !== "index.html") : rest };
}
