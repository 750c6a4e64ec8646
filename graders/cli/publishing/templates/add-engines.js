// Completes the installed kit with the engines that are kept in parts, since GitHub does not copy a
// template that has a file over 10 MB.
async function addEngines() {
  const fs = await import("node:fs");
  const { dirname, join } = await import("node:path");
  const parts = join("vendor", "engines");
  const kit = join("node_modules", "towers-kit");
  if (!fs.existsSync(kit)) {
    console.error("Run `npm install` first.");
    process.exit(2);
  }
  for (const first of fs.readdirSync(parts, { recursive: true }).filter((name) => name.endsWith(".part0"))) {
    const name = first.slice(0, -".part0".length);
    const target = join(kit, "dist", "engines", name);
    if (fs.existsSync(target)) continue;
    const pieces = [];
    const next = () => join(parts, `${name}.part${pieces.length}`);
    while (fs.existsSync(next())) pieces.push(fs.readFileSync(next()));
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.writeFileSync(`${target}.unfinished`, Buffer.concat(pieces));
    fs.renameSync(`${target}.unfinished`, target);
  }
}

addEngines();
