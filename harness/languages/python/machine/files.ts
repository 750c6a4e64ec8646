import type { GuestMemory } from "./guest-memory.ts";
import { descriptor, libraryPath } from "./layout.ts";

/** What a guest can read and write. */
export interface Streams {
  stdin: Uint8Array;
  write(descriptor: number, bytes: Uint8Array): void;
}

export const errno = { badDescriptor: 8, noSuchFile: 44, notSupported: 52, notSeekable: 70 } as const;

const descriptorOfPath = new Map<string, number>([
  ["/dev/stdin", descriptor.stdin],
  ["/dev/stdout", descriptor.stdout],
  ["/dev/stderr", descriptor.stderr],
  [libraryPath, descriptor.library],
]);
const mode = { pipe: 0o010600, readOnlyFile: 0o100400 };
const stat = { bytes: 96, mode: 4, size: 24, blockSize: 32 };

/** The file system calls of a guest that has its streams, the read-only library, and nothing else. */
export function fileCalls(
  memory: GuestMemory,
  streams: Streams,
  library: Uint8Array,
  charge: (byteCount: number) => void,
) {
  const libraryFile = { bytes: library, offset: 0 };
  const readable = new Map<number, typeof libraryFile>([
    [descriptor.stdin, { bytes: streams.stdin, offset: 0 }],
    [descriptor.library, libraryFile],
  ]);

  function transfer(vectors: number, count: number, result: number, move: (part: Uint8Array) => number): 0 {
    let total = 0;
    for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
      const start = memory.word(vector);
      total += move(memory.bytes.subarray(start, start + memory.word(vector + 4)));
    }
    charge(total);
    memory.setWord(result, total);
    return 0;
  }

  function describe(file: number | undefined, result: number): number {
    if (file === undefined) return -errno.noSuchFile;
    if (file < 0 || file > descriptor.library) return -errno.badDescriptor;
    memory.bytes.fill(0, result, result + stat.bytes);
    memory.setWord(result + stat.mode, file === descriptor.library ? mode.readOnlyFile : mode.pipe);
    memory.setWord(result + stat.size, readable.get(file)?.bytes.length ?? 0);
    memory.setWord(result + stat.blockSize, 4096);
    return 0;
  }

  const find = (path: number): number | undefined => descriptorOfPath.get(memory.text(path));
  const describePath = (path: number, result: number): number => describe(find(path), result);

  return {
    fd_write(file: number, vectors: number, count: number, result: number): number {
      if (file < descriptor.stdout || file > descriptor.trace) return errno.badDescriptor;
      return transfer(vectors, count, result, (part) => {
        streams.write(file, part);
        return part.length;
      });
    },
    fd_read(file: number, vectors: number, count: number, result: number): number {
      const source = readable.get(file);
      if (!source) return errno.badDescriptor;
      return transfer(vectors, count, result, (part) => {
        const bytes = source.bytes.subarray(source.offset, source.offset + part.length);
        part.set(bytes);
        source.offset += bytes.length;
        return bytes.length;
      });
    },
    fd_seek(file: number, offset: bigint, whence: number, result: number): number {
      if (file !== descriptor.library) return errno.notSeekable;
      const origin = [0, libraryFile.offset, library.length][whence] ?? 0;
      libraryFile.offset = Math.max(0, origin + Number(offset));
      memory.view.setBigInt64(result, BigInt(libraryFile.offset), true);
      return 0;
    },
    fd_close: (): number => 0,
    _try_fcntl64: (): number => 0,
    __syscall_fcntl64: (): number => 0,
    __syscall_openat(_folder: number, path: number): number {
      const file = find(path);
      if (file === descriptor.library) libraryFile.offset = 0;
      return file ?? -errno.noSuchFile;
    },
    __syscall_fstat64: describe,
    __syscall_stat64: describePath,
    __syscall_lstat64: describePath,
    __syscall_getcwd(result: number): number {
      memory.bytes.set(new TextEncoder().encode("/\0"), result);
      return 2;
    },
  };
}
