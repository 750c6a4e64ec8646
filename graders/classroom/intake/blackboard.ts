import { decodeText, maxSourceBytes } from "../../source/source-text.ts";
import { type ClassFile, folderMark, readWithin } from "./class-file.ts";
import { type Sorted, sortUploads } from "./work.ts";

const pattern = /^([^/]+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:\.txt|_(.+))$/s;

interface Receipt {
  name: string;
  username: string;
}

/** Its first line is `Name: Test Student (ts1)`, with the first word in the site's language. */
async function readReceipt(file: ClassFile, stem: string): Promise<Receipt | undefined> {
  const text = await readWithin(file, maxSourceBytes).then(decodeText, () => "");
  const [, name, username] = /^[^:\n]{1,40}: *(.{1,200}) \(([^()\n]+)\) *(?:\n|$)/.exec(text) ?? [];
  return name && username && stem.endsWith(`_${username}`) ? { name, username } : undefined;
}

/** The assignment's title and its `_`. Titles and usernames can both hold underscores. */
function titlePrefix(stems: string[], receipts: Map<string, Receipt>): string {
  for (const [stem, { username }] of receipts) return stem.slice(0, -username.length);
  let prefix = stems[0] ?? "";
  while (!stems.every((stem) => stem.startsWith(prefix))) prefix = prefix.slice(0, -1);
  return prefix.slice(0, prefix.lastIndexOf("_") + 1);
}

/** `<assignment>_<username>_attempt_<time>_<file>`, and a receipt for each attempt. */
export async function blackboardLayout(files: ClassFile[]): Promise<Sorted> {
  const stems = new Set<string>();
  const receipts = new Map<string, Receipt>();
  for (const file of files) {
    const [, stem, , , path] = pattern.exec(file.path) ?? [];
    if (!stem) continue;
    stems.add(stem);
    const receipt = path === undefined && !receipts.has(stem) && (await readReceipt(file, stem));
    if (receipt) receipts.set(stem, receipt);
  }
  const prefix = titlePrefix([...stems], receipts);
  return sortUploads(files, (file) => {
    const [, stem, day, clock = "", path] = pattern.exec(file.path) ?? [];
    if (!stem) return [];
    const receipt = receipts.get(stem);
    const id = receipt?.username ?? ((stem.startsWith(prefix) && stem.slice(prefix.length)) || stem);
    const time = clock.replaceAll("-", ":");
    return [
      {
        identity: { id, name: receipt?.name ?? id, origin: "blackboard" },
        attempt: { label: `${day} ${time}`, time: Date.parse(`${day}T${time}Z`) },
        // A receipt is no work, but it shows that there was an attempt.
        file: path === undefined ? folderMark("") : { ...file, path },
      },
    ];
  });
}
