import type { ClassFile } from "./class-file.ts";
import { type Sorted, sortUploads } from "./work.ts";

// The group of all who are in no group has no id.
const pattern = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?\/|_)(.*)$/s;

/** `<name>_<id>_assignsubmission_file/<file>`, where name and id are a participant's or a group's. */
export function moodleLayout(files: ClassFile[]): Sorted {
  return sortUploads(files, (file) => {
    const [, name, id, path = ""] = pattern.exec(file.path) ?? [];
    return name ? [{ identity: { id: id ?? name, name, origin: "moodle" }, file: { ...file, path } }] : [];
  });
}
