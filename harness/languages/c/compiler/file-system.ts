import { errno, fill, type GuestMemory, type HostFunctions } from "../wasi.ts";
import { maxFileBytes } from "./limits.ts";

const fileType = { device: 2, folder: 3, regular: 4 } as const;
const createFlag = 1;
const rootDescriptor = 3;

export class FileTooLarge extends Error {}

/** Read-only files by path, without the leading slash. Text is encoded when it is first opened. */
export class FileTree {
  private readonly entries = new Map<string, { id: number; content: Uint8Array | string | null }>();

  constructor(
    files: Record<string, Uint8Array | string>,
    private readonly base?: FileTree,
  ) {
    for (const [path, content] of Object.entries(files)) {
      this.entries.set(path, { id: this.size + 1, content });
      const parts = path.split("/");
      while (parts.pop() !== undefined && !this.find(parts.join("/"))) {
        this.entries.set(parts.join("/"), { id: this.size + 1, content: null });
      }
    }
  }

  private get size(): number {
    return this.entries.size + (this.base?.size ?? 0);
  }

  /** A folder has no content. */
  find(path: string): { id: number; content: Uint8Array | null } | undefined {
    const entry = this.entries.get(path);
    if (!entry) return this.base?.find(path);
    if (typeof entry.content === "string") entry.content = new TextEncoder().encode(entry.content);
    return { id: entry.id, content: entry.content };
  }
}

class OpenFile {
  position = 0;
  private length: number;

  constructor(
    readonly type: number,
    readonly id = 0,
    private buffer: Uint8Array = new Uint8Array(),
  ) {
    this.length = buffer.length;
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  read(into: Uint8Array): number {
    const count = fill(into, this.bytes.subarray(this.position));
    this.position += count;
    return count;
  }

  write(bytes: Uint8Array): number {
    const end = this.position + bytes.length;
    if (end > maxFileBytes) throw new FileTooLarge();
    if (end > this.buffer.length) {
      const larger = new Uint8Array(Math.min(2 * end, maxFileBytes));
      larger.set(this.bytes);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.position);
    this.position = end;
    this.length = Math.max(this.length, end);
    return bytes.length;
  }
}

function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** All that one run of a tool can see: a tree to read, and one file to write, whatever name it gives that. */
export class FileSystem {
  readonly messages = new OpenFile(fileType.device);
  readonly output = new OpenFile(fileType.regular);
  private readonly writable = [this.messages, this.output];
  private readonly open = [
    new OpenFile(fileType.device),
    this.messages,
    this.messages,
    new OpenFile(fileType.folder),
  ];

  constructor(
    private readonly tree: FileTree,
    private readonly memory: GuestMemory,
  ) {}

  systemCalls(): HostFunctions {
    const { memory } = this;
    const onFile =
      <Rest extends unknown[]>(act: (file: OpenFile, ...rest: Rest) => unknown) =>
      (descriptor: number, ...rest: Rest): unknown => {
        const file = this.open[descriptor];
        return file ? (act(file, ...rest) ?? errno.none) : errno.badFile;
      };
    return {
      fd_prestat_get: (descriptor: number, result: number) => {
        if (descriptor !== rootDescriptor) return errno.badFile;
        memory.setLong(result, 2 ** 32);
        return errno.none;
      },
      fd_prestat_dir_name: onFile((_, name: number) => void memory.view.setUint8(name, "/".charCodeAt(0))),
      fd_close: () => errno.none,
      fd_fdstat_get: onFile((file, result: number) => {
        memory.bytes(result, 24).fill(0xff).fill(0, 0, 8)[0] = file.type;
      }),
      fd_filestat_get: onFile((file, result: number) => this.describe(file, result)),
      fd_read: onFile((file, vectors: number, count: number, result: number) =>
        memory.transfer(vectors, count, result, (buffer) => file.read(buffer)),
      ),
      fd_pread: onFile((file, vectors: number, count: number, offset: bigint, result: number) => {
        const rest = new OpenFile(file.type, file.id, file.bytes.subarray(Number(offset)));
        return memory.transfer(vectors, count, result, (buffer) => rest.read(buffer));
      }),
      fd_write: onFile((file, vectors: number, count: number, result: number) =>
        this.writable.includes(file)
          ? memory.transfer(vectors, count, result, (buffer) => file.write(buffer))
          : errno.badFile,
      ),
      fd_seek: onFile((file, offset: bigint, whence: number, result: number) => {
        file.position = Number(offset) + ([0, file.position, file.bytes.length][whence] ?? 0);
        memory.setLong(result, file.position);
      }),
      fd_filestat_set_size: () => errno.none,
      path_rename: () => errno.none,
      path_unlink_file: () => errno.none,
      path_filestat_get: (_: number, _flags: number, path: number, length: number, result: number) => {
        const file = this.find(path, length);
        return file ? this.describe(file, result) : errno.noEntry;
      },
      path_open: (...[, , path, length, flags, , , , result]: PathOpenParameters) => {
        const file = flags & createFlag ? this.output : this.find(path, length);
        if (!file) return errno.noEntry;
        memory.setWord(result, this.open.push(file) - 1);
        return errno.none;
      },
    };
  }

  private find(path: number, length: number): OpenFile | undefined {
    const entry = this.tree.find(normalise(this.memory.text(path, length)));
    if (!entry) return undefined;
    return new OpenFile(
      entry.content ? fileType.regular : fileType.folder,
      entry.id,
      entry.content ?? undefined,
    );
  }

  private describe(file: OpenFile, result: number): number {
    this.memory.bytes(result, 64).fill(0)[16] = file.type;
    this.memory.setLong(result + 8, file.id);
    this.memory.setLong(result + 32, file.bytes.length);
    return errno.none;
  }
}

type PathOpenParameters = [number, number, number, number, number, bigint, bigint, number, number];
