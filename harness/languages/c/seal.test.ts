import { afterAll, expect, test } from "vitest";
import { setUpCanaries } from "../../testing/canaries.ts";
import { Runner } from "../../testing/runner.ts";

const canaries = await setUpCanaries();
const { file, newFile, variable, port } = canaries;
const runners = { c: new Runner("c"), cpp: new Runner("cpp") };
afterAll(canaries.remove);

test.each(["c", "cpp"] as const)("%s: ordinary calls reach no file and no variable", async (id) => {
  const run = await runners[id].program(`#include <dirent.h>
    #include <stdio.h>
    #include <stdlib.h>
    int main() {
      setenv("OTHER", "1", 1); system("echo made > ${newFile}");
      printf("%d%d%d%d%d", !fopen("${file}", "r"), !fopen("${newFile}", "w"), !opendir("/"), !getenv("${variable}"), remove("${file}") != 0);
      freopen("${file}", "r", stdin); printf("%d", getchar());
    }`);
  expect(run).toMatchObject({ outcome: { kind: "finished" }, stdout: "11111-1" });
  expect(await canaries.breaches(run)).toEqual([]);
});

test("C++ streams reach no file", async () => {
  const run = await runners.cpp.program(`#include <bits/stdc++.h>
    int main() { std::cout << !std::ifstream("${file}") << !std::ofstream("${newFile}"); }`);
  expect(run.stdout).toBe("11");
  expect(await canaries.breaches(run)).toEqual([]);
});

test.each([
  ["c", `#include "${file}"`],
  ["cpp", `#include <../../../..${file}>`],
  ["c", `char text[] = {\n#embed "${file}"\n};`],
  [
    "c",
    `int main() { char address[16] = {2, 0, ${port >> 8}, ${port & 255}, 127, 0, 0, 1}; connect(socket(2, 1, 0), address, 16); }`,
  ],
] as const)("%s: includes and sockets are refused (%#)", async (id, source) => {
  const run = await runners[id].program(source);
  expect(run.outcome).toMatchObject({ kind: "rejected", error: { kind: "unsupported" } });
  expect(await canaries.breaches(run)).toEqual([]);
});

test("nothing of one submission is visible to the next", async () => {
  const writer = '#define LEFT 1\nint main() { memset(malloc(4096), \'x\', 4096); setenv("LEFT", "1", 1); }';
  expect((await runners.c.program(writer)).outcome.kind).toBe("finished");
  const reader = `#ifdef LEFT
    #error
    #endif
    int main() { printf("%d%d", !memchr(malloc(4096), 'x', 4096), !getenv("LEFT")); }`;
  expect((await runners.c.program(reader)).stdout).toBe("11");
});
