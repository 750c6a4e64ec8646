import { InputError } from "../../exercises/input-error.ts";
import {
  blobFile,
  type ClassFile,
  FileListing,
  folderMark,
  readWithin,
} from "../../graders/classroom/intake/class-file.ts";
import { listZip } from "../../graders/classroom/intake/zip.ts";
import { limits } from "../../graders/classroom/limits.ts";
import { isClutter } from "../../graders/source/choose-file.ts";

/** A folder's files by their paths within it. A path that ends in `/` is a folder, and has no file. */
export interface PickedFolder {
  name: string;
  files: Map<string, File | null>;
}

export type PickedClass = File | PickedFolder;

/** From a file input: a folder's files, or several loose ones. */
export function pickedFolder(files: File[]): PickedFolder {
  const pathOf = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
  const name = files[0]?.webkitRelativePath.split("/")[0] || files.map((file) => file.name).join(", ");
  return { name, files: new Map(files.map((file) => [pathOf(file), file])) };
}

export async function droppedFolder(root: FileSystemDirectoryEntry): Promise<PickedFolder> {
  const files: PickedFolder["files"] = new Map();
  const folders: [string, FileSystemDirectoryEntry][] = [["", root]];
  for (const [path, folder] of folders) {
    files.set(path, null);
    const reader = folder.createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((done, fail) => reader.readEntries(done, fail));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const entry of batch.filter(({ name }) => !isClutter(name))) {
        if (entry.isDirectory) folders.push([`${path}${entry.name}/`, entry as FileSystemDirectoryEntry]);
        else
          files.set(
            path + entry.name,
            await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
          );
      }
      if (files.size > limits.classFiles) {
        throw new InputError(`${root.name} has more files than the limit of ${limits.classFiles}.`);
      }
    }
  }
  return { name: root.name, files };
}

export async function listClass(picked: PickedClass): Promise<ClassFile[]> {
  if (picked instanceof File) {
    const read = (offset: number, length: number): Promise<Uint8Array> =>
      readWithin(blobFile(picked.name, picked.slice(offset, offset + length)), length);
    return listZip({ size: picked.size, read }, picked.name);
  }
  const listing = new FileListing(picked.name, limits.classFiles);
  for (const [path, file] of picked.files) listing.add(file ? blobFile(path, file) : folderMark(path));
  return listing.list();
}
