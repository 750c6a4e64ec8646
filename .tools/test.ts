import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.ts";

/** The stress tests take under this share of the time of all that comes before them. */
const stressShare = 0.4;
const allowedSeconds = Number(process.env.TOWERS_TEST_SECONDS ?? Number.POSITIVE_INFINITY);

function run(command: string): void {
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

ensureBrowser();
run("npm run lint");
run("npm run build");
// One run for the three, so that the browser's tests share the cores with the others.
run("npx vitest run --project node --project browser --project e2e");
if (process.uptime() * (1 + stressShare) <= allowedSeconds) run("npx vitest run --project stress");
else {
  console.warn(
    `The stress tests were NOT RUN: this machine would not finish them within ${allowedSeconds} s. Run: npx vitest run --project stress`,
  );
}
