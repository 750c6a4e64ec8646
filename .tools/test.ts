import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.ts";

// One run for all projects, so that the browser's tests share the cores with the others.
const steps = ["npm run lint", "npm run build", "npx vitest run"];

ensureBrowser();
for (const step of steps) {
  const { status } = spawnSync(step, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
