import { assertModule, isDeepStrictEqual } from "./assert.ts";
import { Buffer } from "./buffer.ts";
import { clone } from "./clone.ts";
import type { Callback, EventLoop } from "./event-loop.ts";
import { EventEmitter, once } from "./events.ts";
import { Unsupported } from "./failure.ts";
import { format } from "./format.ts";
import { fsModule } from "./fs.ts";
import type { Input } from "./input.ts";
import { inspect } from "./inspect.ts";
import { channel, type Host } from "./protocol.ts";
import { readlineModule, readlineSyncModule } from "./readline.ts";
import { ReadStream, writeStream } from "./streams.ts";

interface CommonJs {
  module: { exports: unknown };
  require: ((name: string) => unknown) & { main: unknown };
}

function promisify(action: Callback): Callback {
  return (...args) =>
    new Promise((resolve, reject) => {
      action(...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
    });
}

function createProcess(host: Host, input: Input, now: () => number): EventEmitter & { stdin: ReadStream } {
  const { loop } = input;
  const stdin = new ReadStream(input);
  const events = new EventEmitter();
  const hrtime = ([seconds = 0, nanoseconds = 0]: number[] = []): number[] => {
    const elapsed = now() * 1e6 - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const announceExit = (): boolean => {
    const heard = events.emit("exit", 0);
    events.removeAllListeners("exit");
    return heard;
  };
  loop.onIdle = announceExit;
  input.lifecycle.on("drop", () => events.removeAllListeners());
  return Object.assign(events, {
    stdin,
    stdout: writeStream(host, loop, channel.stdout),
    stderr: writeStream(host, loop, channel.stderr),
    argv: ["node", "/main.js"],
    env: {},
    platform: "linux",
    version: "v20.0.0",
    versions: { node: "20.0.0" },
    cwd: () => "/",
    openStdin: () => stdin.resume(),
    exit(): never {
      announceExit();
      return host.exit();
    },
    nextTick: (callback: Callback, ...args: unknown[]) => loop.soon(() => callback(...args)),
    uptime: () => now() / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(now()) * 1_000_000n }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
  });
}

/** Supplies what beginners use of Node and of the browser. None of it reaches past the standard streams. */
export function installGlobals(host: Host, loop: EventLoop, input: Input): CommonJs {
  const startTime = Date.now();
  const performance = { now: () => Date.now() - startTime };
  const process = createProcess(host, input, performance.now);
  const timers = loop.timerGlobals();
  const readline = readlineModule(input);
  const fs = fsModule(host, input, process.stdin);
  const prompt = (question?: unknown, fallback?: string): string | null => {
    const answer = input.ask(question);
    return answer === "" && typeof fallback === "string" ? fallback : answer;
  };
  const modules: Record<string, unknown> = {
    assert: assertModule(false),
    "assert/strict": assertModule(true),
    buffer: { Buffer },
    console: globalThis.console,
    events: Object.assign(EventEmitter, { EventEmitter, once }),
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    process,
    "prompt-sync": () => prompt,
    readline,
    "readline/promises": readline,
    "readline-sync": readlineSyncModule(input),
    timers,
    "timers/promises": {
      setTimeout: (delay = 1, value?: unknown) =>
        new Promise((resolve) => loop.schedule(() => resolve(value), delay)),
    },
    url: {
      fileURLToPath: (url: unknown) => `${url}`.replace("file://", ""),
      pathToFileURL: (path: string) => ({ href: `file://${path}` }),
    },
    util: { format, inspect, promisify, isDeepStrictEqual },
  };
  function require(name: string): unknown {
    const key = `${name}`.replace(/^node:/, "");
    if (Object.hasOwn(modules, key)) return modules[key];
    throw new Unsupported(`The module '${name}' is not available here. Keep all your code in this one file.`);
  }
  const module = { exports: {} };
  const commonJs = { module, require: Object.assign(require, { main: {} }) };

  const writeLine = (text: unknown = ""): void => host.write(channel.stdout, `${text}\n`);
  // A page shows a break tag as the end of a line.
  const writeHtml = (...parts: unknown[]): void =>
    host.write(channel.stdout, parts.join("").replace(/<\/?br\s*\/?>\n?/gi, "\n"));
  const noPage = (): never => {
    throw new Unsupported("There is no web page here. Print with console.log.");
  };
  Object.assign(globalThis, timers, commonJs, {
    exports: module.exports,
    global: globalThis,
    __filename: "/main.js",
    __dirname: "/",
    process,
    performance,
    Buffer,
    structuredClone: (value: unknown) => clone(value),
    prompt,
    alert: writeLine,
    document: {
      write: writeHtml,
      writeln: (...parts: unknown[]) => writeHtml(...parts, "\n"),
      ...Object.fromEntries(
        ["getElementById", "querySelector", "querySelectorAll", "createElement", "addEventListener"].map(
          (name) => [name, noPage],
        ),
      ),
    },
  });
  return commonJs;
}
