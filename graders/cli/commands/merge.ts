import type { Command } from "commander";
import type { ClassOptions } from "../classroom/inputs.ts";
import { withClassOutput } from "./grade.ts";

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .summary("join the shards of a class")
    .description("Join the results of towers grade --shard, and write what one run would have written.")
    .argument("<shards...>", "each shard's folder, or its results.json");
  withClassOutput(command)
    .addHelpText("after", "\nExample:\n  towers merge part-1 part-2 --gradebook export.csv --out graded")
    .action(async (paths: string[], options: ClassOptions) => {
      const { mergePaths } = await import("../classroom/merge.ts");
      await mergePaths(paths, options);
    });
}
