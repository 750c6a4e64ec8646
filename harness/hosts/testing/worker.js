import { parentPort, threadId } from "node:worker_threads";

// Plain JavaScript, because a worker thread is started without the test runner's TypeScript loader.
parentPort.on("message", ({ name, input }) => {
  parentPort.postMessage({ kind: "event", event: name });
  if (name === "spin") for (;;);
  if (name === "crash") throw new Error(input);
  if (name === "exit") process.exit(input);
  if (name === "fail") parentPort.postMessage({ kind: "failed", message: input });
  else parentPort.postMessage({ kind: "done", output: threadId });
});
