import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Assets } from "../../sandbox/assets.ts";

export function folderAssets(enginesFolder: string): Assets {
  return {
    async read(path) {
      const stored = await readFile(join(enginesFolder, path)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw error;
        throw new Error(`This copy of Towers has no ${path}. It may have been packed for other languages.`);
      });
      const bytes = path.endsWith(".gz") ? gunzipSync(stored, { chunkSize: 1 << 20 }) : stored;
      // A small Buffer is a slice of a shared pool, and callers may use the whole `buffer`.
      const ownsBuffer = bytes.byteLength === bytes.buffer.byteLength;
      return ownsBuffer ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
    },
  };
}
