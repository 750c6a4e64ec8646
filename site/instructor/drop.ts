import { InputError } from "../../exercises/input-error.ts";
import { isZipName } from "../../graders/classroom/intake/zip.ts";
import { decodeText } from "../../graders/source/source-text.ts";
import { bytesOfFile, type ClassInputs } from "./class-session.ts";
import { droppedFolder, pickedFolder } from "./picked-files.ts";

/** Tells dropped things apart by their names. Loose files that come with a YAML file are the assignment's. */
export async function inputsOfDrop({ items }: DataTransfer): Promise<Partial<ClassInputs>> {
  // The browser empties the list as soon as the event's handler waits.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const inputs: Partial<ClassInputs> = {};
  const classes: ClassInputs["work"][] = [];
  const others: File[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) classes.push(await droppedFolder(entry as FileSystemDirectoryEntry));
    else if (!file) continue;
    else if (isZipName(file.name)) classes.push(file);
    else if (/\.([ct]sv|txt|xlsx?)$/i.test(file.name)) inputs.gradebook = file;
    else if (/\.json$/i.test(file.name)) inputs.earlier = file;
    else if (/^overrides.*\.ya?ml$/i.test(file.name)) inputs.overrides = decodeText(await bytesOfFile(file));
    else others.push(file);
  }
  if (others.some(({ name }) => /\.ya?ml$/i.test(name))) inputs.assignment = pickedFolder(others);
  else if (others.length > 0) classes.push(pickedFolder(others));
  if (classes.length > 1) throw new InputError("Drop one zip or one folder that holds the whole class.");
  return classes[0] ? { ...inputs, work: classes[0] } : inputs;
}
