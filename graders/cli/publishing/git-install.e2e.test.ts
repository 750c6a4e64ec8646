import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { runCommand, scratchFolder, serve, towers } from "../testing/cli.ts";
import { solutionText } from "./testing/course.ts";

/** The working tree as a repository of its own, so that uncommitted changes are tested too. */
function commitWorkingTree() {
  const clone = scratchFolder();
  const git = (...args: string[]) =>
    execFileSync("git", ["--git-dir", join(clone, ".git"), ...args], { encoding: "utf8" }).trim();
  execFileSync("git", ["init", "--quiet", clone]);
  const paths = git("--work-tree", ".", "ls-files", "-z", "--others", "--exclude-standard").split("\0");
  for (const path of paths.filter((each) => each && existsSync(each)))
    cpSync(path, join(clone, path), { recursive: true });
  git("--work-tree", clone, "add", "--all");
  const identity = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  git(...identity, "--work-tree", clone, "commit", "--quiet", "--no-verify", "--message", "Test");
  return { url: `git+${pathToFileURL(clone).href}`, commit: git("rev-parse", "HEAD") };
}

test("a repository pinned to a Git URL builds the kit, and then checks and serves", {
  timeout: 600_000,
}, async () => {
  const { url, commit } = commitWorkingTree();
  const cwd = scratchFolder();
  await towers(["init", cwd, "--language", "javascript", "--kit", url]);
  const { devDependencies } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
  expect(devDependencies).toEqual({ "towers-kit": `${url}#${commit}` });

  // The test run has just built the same engines from the same recipes.
  const env = {
    TOWERS_ENGINE_CACHE: resolve(process.env.TOWERS_ENGINE_CACHE ?? "node_modules/.cache/towers-engines"),
  };
  const install = await runCommand("npm", ["install", "--prefer-offline", "--no-audit"], { cwd, env });
  expect(install.status, install.stderr).toBe(0);

  expect((await runCommand("npm", ["test"], { cwd })).status).toBe(1);
  writeFileSync(join(cwd, "towers.js"), solutionText("right.js"));
  expect((await runCommand("npm", ["test"], { cwd })).status).toBe(0);

  const site = await serve([], { cwd, cli: join(cwd, "node_modules/towers-kit/dist/node/cli.js") });
  try {
    for (const path of ["", "catalog.json", "engines/python/LICENSE.txt"]) {
      expect((await fetch(site.url + path)).status, path).toBe(200);
    }
  } finally {
    site.stop();
  }
});
