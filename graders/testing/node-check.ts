import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** A vitest browser command: grades a sample with the built package, in a Node worker thread. */
export function nodeCheck() {
  let checker: Promise<{ check(path: string): unknown }> | undefined;
  const library = pathToFileURL(resolve("dist/node/library.js")).href;
  return async (_context: unknown, path: string) => {
    checker ??= import(/* @vite-ignore */ library).then(({ Checker }) => new Checker());
    return (await checker).check(path);
  };
}
