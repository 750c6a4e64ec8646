import { join } from "node:path";
import type { ClassResults } from "../../classroom/class-results.ts";
import { resultsFileName } from "../../classroom/outputs.ts";
import { mergeShards, withOverrides } from "../../classroom/shard.ts";
import { kindOf } from "../disk.ts";
import { DiskStore } from "./disk-store.ts";
import { explainFullDisk, Publisher, type PublishOptions, readResultsFile } from "./publish.ts";

function* readShards(paths: string[]): Generator<{ name: string; results: ClassResults }, void> {
  for (const path of paths) {
    const name = kindOf(path) === "folder" ? join(path, resultsFileName) : path;
    yield { name, results: readResultsFile(name) };
  }
}

/** The overrides that the shards were given hold, unless the merge has its own. */
export async function mergePaths(paths: string[], options: PublishOptions): Promise<void> {
  const publisher = new Publisher(options);
  const store = new DiskStore();
  try {
    const info = mergeShards(readShards(paths), store);
    const own = publisher.readOverrides(info.assignment);
    const merged = own.length > 0 || options.overrides !== undefined ? withOverrides(info, own) : info;
    await publisher.publishClass(merged, store, publisher.readGradebook(info.assignment));
  } catch (error) {
    explainFullDisk(error);
  } finally {
    store.close();
  }
}
