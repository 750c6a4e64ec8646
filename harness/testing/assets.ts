import type { Assets } from "../sandbox/assets.ts";

/** The built engines, for a test that runs in Node, in the browser or in both. */
export async function testAssets(): Promise<Assets> {
  if (typeof location !== "undefined") {
    const { fetchedAssets } = await import("../hosts/browser/assets.ts");
    return fetchedAssets(new URL("/engines/", location.href), () => {});
  }
  const nodeHost = "../hosts/node/assets.ts";
  const { folderAssets } = await import(/* @vite-ignore */ nodeHost);
  return folderAssets("dist/engines");
}
