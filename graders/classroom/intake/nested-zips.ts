import { InputError } from "../../../exercises/input-error.ts";
import { limits, sizeText } from "../limits.ts";
import { type ClassFile, isFolder, readWithin } from "./class-file.ts";
import { isZipName, listZip, memorySource } from "./zip.ts";

export interface OpenedFiles {
  files: ClassFile[];
  /** A sentence for each zip or folder that could not be looked into. */
  faults: string[];
}

/** One student's files, with each zip replaced by what it holds, as `work.zip/towers.js`. */
export async function openZips(handedIn: ClassFile[]): Promise<OpenedFiles> {
  const opened: OpenedFiles = { files: [], faults: [] };
  let bytesLeft = limits.studentZipBytes;
  let filesLeft: number = limits.studentFiles;

  async function listNested(zip: ClassFile, depth: number): Promise<ClassFile[]> {
    const refuse = (limit: string): never => {
      throw new InputError(`${zip.path} is past the limit of ${limit} for one student's zips.`);
    };
    if (depth > limits.zipNesting) refuse(`${limits.zipNesting} levels`);
    if (zip.size > bytesLeft) refuse(sizeText(limits.studentZipBytes));
    bytesLeft -= zip.size;
    const source = memorySource(await readWithin(zip, zip.size));
    const inside = (await listZip(source, zip.path, limits.studentFiles)).filter((file) => !isFolder(file));
    filesLeft -= inside.length;
    if (filesLeft < 0) refuse(`${limits.studentFiles} files`);
    return inside.map((file) => ({ ...file, path: `${zip.path}/${file.path}` }));
  }

  async function visit(files: ClassFile[], depth: number): Promise<void> {
    for (const file of files) {
      try {
        if (file.fault) opened.faults.push(`${file.path || "The folder"} ${file.fault}.`);
        else if (isZipName(file.path)) await visit(await listNested(file, depth), depth + 1);
        else if (!isFolder(file)) opened.files.push(file);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        opened.faults.push(error.message);
      }
    }
  }

  await visit(handedIn, 1);
  return opened;
}
