import { afterEach, expect, test, vi } from "vitest";
import { nodeWorker } from "./node/worker.ts";
import { WorkerClient } from "./worker-client.ts";

type Jobs = Record<
  "identify" | "spin" | "crash" | "exit" | "fail",
  { input: unknown; event: string; output: number }
>;

const spawn = nodeWorker(new URL("./testing/worker.js", import.meta.url));
const client = new WorkerClient<Jobs>(spawn, 60_000);

afterEach(() => {
  client.close();
  vi.useRealTimers();
});

test("runs jobs in order in one worker, and gives each its own events", async () => {
  const events: string[] = [];
  const [first, second] = await Promise.all(
    ["a", "b"].map((job) =>
      client.run("identify", null, { onEvent: (event) => events.push(`${job} ${event}`) }),
    ),
  );
  expect(second).toBe(first);
  expect(events).toEqual(["a identify", "b identify"]);
});

test.each([
  ["crash", "boom", "boom"],
  ["exit", 7, "The worker ended with status 7."],
  ["fail", "our fault", "our fault"],
] as const)(
  "after a %s the job fails, and the one behind it gets a new worker",
  async (name, input, message) => {
    const before = await client.run("identify", null);
    const [failing, waiting] = [client.run(name, input), client.run("identify", null)];
    await expect(failing).rejects.toThrow(message);
    expect(await waiting).not.toBe(before);
  },
);

test("aborting ends a busy worker with the signal's reason", async () => {
  const stop = new AbortController();
  const job = client.run("spin", null, { signal: stop.signal, onEvent: () => stop.abort("stopped") });
  await expect(job).rejects.toBe("stopped");
  expect(await client.run("identify", null)).toBeGreaterThan(0);
});

test("a signal that is aborted before or after its job leaves the worker alone", async () => {
  const stop = new AbortController();
  const before = await client.run("identify", null, { signal: stop.signal });
  stop.abort("stopped");
  await expect(client.run("spin", null, { signal: stop.signal })).rejects.toBe("stopped");
  expect(await client.run("identify", null)).toBe(before);
});

test("the backstop ends a job that never answers", async () => {
  vi.useFakeTimers();
  const job = client.run("spin", null, { onEvent: () => vi.advanceTimersByTime(60_000) });
  await expect(job).rejects.toThrow("still going after 1 minutes");
  expect(await client.run("identify", null)).toBeGreaterThan(0);
});

test("closing fails the running job", async () => {
  await expect(client.run("spin", null, { onEvent: () => client.close() })).rejects.toThrow("was closed");
});

test("input that cannot be sent fails only its own job", async () => {
  await expect(client.run("identify", () => 0)).rejects.toThrow(/clone/);
  expect(await client.run("identify", null)).toBeGreaterThan(0);
});
