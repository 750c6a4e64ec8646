import { Runner } from "../../../testing/runner.ts";

const runner = new Runner("javascript");

self.addEventListener("message", async ({ data }: MessageEvent<{ source: string; n: number }>) => {
  self.postMessage((await runner.call(data.source, [[data.n]])).outcome);
});
