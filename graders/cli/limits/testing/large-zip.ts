import { closeSync, openSync, writeSync } from "node:fs";
import { zipOf } from "../../../classroom/testing/classes.ts";

export interface ZipShape {
  /** One is `ada/towers.js`, and the others are text files beside it. */
  files: number;
  /** Reached by a comment on each entry. */
  directoryBytes: number;
  /** Reached by a hole before the directory, which takes no room on the disk. */
  bytes: number;
}

const endBytes = 56 + 20 + 22;

/** The records that end a ZIP64 file, which `zipOf` cannot write. */
function ending({ files, directoryBytes, bytes }: ZipShape): Buffer {
  const end = Buffer.alloc(endBytes);
  const wideEndAt = bytes - endBytes;
  const setWide = (at: number, value: number) => end.writeBigUInt64LE(BigInt(value), at);
  end.write("PK\x06\x06");
  setWide(4, 44);
  for (const [index, value] of [files, files, directoryBytes, wideEndAt - directoryBytes].entries())
    setWide(24 + 8 * index, value);
  end.write("PK\x06\x07", 56);
  setWide(64, wideEndAt);
  end.writeUInt32LE(1, 72);
  end.write("PK\x05\x06", 76);
  return end.fill(0xff, 84, 96);
}

/** Writes a class of one student. Every entry points at the same stored source. */
export function writeLargeZip(path: string, source: string, shape: ZipShape): void {
  const { files, directoryBytes, bytes } = shape;
  const small = Buffer.from(zipOf({ "ada/towers.js": source }, 0));
  const headerAt = small.lastIndexOf("PK\x01\x02");
  const header = small.subarray(headerAt, headerAt + 46);
  const directory = Buffer.alloc(directoryBytes, " ");
  for (let index = 0, at = 0; index < files; index++) {
    const name = index === 0 ? "ada/towers.js" : `ada/${index}.txt`;
    const entryBytes = Math.floor((directoryBytes - at) / (files - index));
    header.copy(directory, at);
    directory.writeUInt16LE(name.length, at + 28);
    directory.writeUInt16LE(entryBytes - header.length - name.length, at + 32);
    directory.write(name, at + header.length);
    at += entryBytes;
  }
  const file = openSync(path, "w");
  writeSync(file, small, 0, headerAt);
  writeSync(file, directory, 0, directoryBytes, bytes - endBytes - directoryBytes);
  writeSync(file, ending(shape), 0, endBytes, bytes - endBytes);
  closeSync(file);
}
