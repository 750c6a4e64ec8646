import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { afterAll, beforeAll } from "vitest";
import { scratchFolder, serve, towers } from "../../graders/cli/testing/cli.ts";

/** Serves the built-in course for the test file, as `towers serve` does. */
export function useCourse(): { url: string } {
  const course = { url: "", stop() {} };
  beforeAll(async () => {
    Object.assign(course, await serve());
  });
  afterAll(() => course.stop());
  return course;
}

/** `towers build` with these arguments, into a new folder unless one is given. Returns the folder. */
export async function buildSite(args: string[], out = join(scratchFolder(), "site")): Promise<string> {
  const { status, stderr } = await towers(["build", "--out", out, ...args]);
  if (status !== 0) throw new Error(stderr);
  return out;
}

export function buildAssignment(
  yaml: string,
  files: Record<string, string> = {},
  out?: string,
): Promise<string> {
  return buildSite(
    ["--assignment", join(scratchFolder({ "towers.yaml": yaml, ...files }), "towers.yaml")],
    out,
  );
}

export async function listen(listener: RequestListener): Promise<{ port: number; stop(): void }> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    stop: () => server.close().closeAllConnections(),
  };
}

export interface Host {
  url: string;
  /** The paths asked for so far, from the site's root. */
  requests: string[];
  /** Requests whose path matches lose their connection. */
  failing: RegExp | null;
  stop(): void;
}

/** Serves a folder under a sub-path, and lets browsers cache it for ten minutes, as GitHub Pages does. */
export async function hostFolder(folder: string, subPath = "/courses/cs%20101/"): Promise<Host> {
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) => {
      response.setHeader("Cache-Control", "max-age=600");
      response.setHeader("Content-Encoding", "identity");
    },
  });
  const { port, stop } = await listen((request, response) => {
    if (!request.url?.startsWith(subPath)) return void response.writeHead(404).end();
    const path = request.url.slice(subPath.length);
    host.requests.push(path.replace(/\?.*/, ""));
    if (host.failing?.test(path)) return void request.socket.destroy();
    request.url = `/${path}`;
    files(request, response);
  });
  const host: Host = { url: `http://127.0.0.1:${port}${subPath}`, requests: [], failing: null, stop };
  return host;
}
