import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.ts";

const steps = [
  "npm run lint",
  "npm run build",
  "npx vitest run --project node",
  "npx vitest run --project browser",
  "npx vitest run --project e2e",
];

ensureBrowser();
for (const step of steps) {
  const { status } = spawnSync(step, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
