import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { runCommand } from "./cli.ts";

export async function npm(args: string[], cwd: string) {
  const result = await runCommand("npm", args, { cwd });
  if (result.status !== 0) throw new Error(`npm ${args.join(" ")} failed:\n${result.stdout}${result.stderr}`);
  return result;
}

/** The package as `npm pack` makes it, installed outside the checkout. Test files share one copy per run. */
export async function installedPackage() {
  const project = join(process.env.TOWERS_TEST_FOLDER as string, "installed");
  const settled = join(project, "settled");
  const tarball = () =>
    join(project, readdirSync(project).find((name) => name.endsWith(".tgz")) ?? "missing.tgz");
  const isFirst = mkdirSync(project, { recursive: true }) !== undefined;
  if (isFirst) {
    try {
      // The test run has built the package already.
      await npm(["pack", "--ignore-scripts", "--silent", "--pack-destination", project], ".");
      writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
      await npm(["install", "--offline", "--no-audit", tarball()], project);
    } finally {
      writeFileSync(settled, "");
    }
  }
  while (!existsSync(settled)) await setTimeout(100);
  const root = join(project, "node_modules", "towers-kit");
  return { project, root, tarball: tarball(), cli: join(root, "dist", "node", "cli.js") };
}
