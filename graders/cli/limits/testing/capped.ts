import { expect } from "vitest";
import { builtCli, type RunOptions, runCommand, scratchFolder, towers } from "../../testing/cli.ts";

/** What the manual asks of an autograder's container. */
const memoryKilobytes = 1536 * 1024;

/** Runs the command line under a cap on memory and processor time, where the system has one. */
export function capped(args: string[], options: RunOptions, cpuSeconds = 15) {
  if (process.platform !== "linux") return towers(args, options);
  const script = `ulimit -d ${memoryKilobytes} && ulimit -t ${cpuSeconds} && exec "$@"`;
  return runCommand("sh", ["-c", script, "sh", process.execPath, builtCli, ...args], options);
}

/** A command that uses some amount of what is limited. */
export type Use = (amount: number) => { args: string[]; files?: Record<string, string>; input?: string };

/** Expects `most` to be taken and one more to be refused. Returns what the first printed. */
export async function expectRefusalPast(most: number, refusal: string, use: Use): Promise<string> {
  const run = (amount: number) => {
    const { args, files, input } = use(amount);
    return capped(args, { cwd: scratchFolder(files), input });
  };
  const [within, past] = await Promise.all([run(most), run(most + 1)]);
  expect(within.status, within.stderr).toBe(0);
  expect([past.status, past.stderr + past.stdout.slice(0, 2000)]).toEqual([
    2,
    expect.stringContaining(refusal),
  ]);
  return within.stdout;
}
