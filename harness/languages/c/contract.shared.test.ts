import { expect, test } from "vitest";
import { describeContract } from "../../testing/contract.ts";
import { Runner } from "../../testing/runner.ts";
import { maxDepth } from "./object/probes.ts";
import { cPrograms, cppPrograms } from "./testing/contract-programs.ts";

describeContract("c", cPrograms);
describeContract("cpp", cppPrograms);

test.each([
  ["c", "void f(int n) { if (n > 1) f(n - 1); }"],
  // Each call goes through several of the library's functions, which also take room on the host's stack.
  [
    "cpp",
    `#include <bits/stdc++.h>
    void f(int n) {
      std::function<void(int, std::string)> down = [&](int k, std::string s) { if (k > 1) down(k - 1, s); };
      down(n - 1, "");
    }`,
  ],
] as const)("%s allows exactly the stated depth on every host", async (id, source) => {
  const runner = new Runner(id);
  expect((await runner.call(source, [[maxDepth]])).outcome).toEqual({ kind: "finished" });
  expect((await runner.call(source, [[maxDepth + 1]])).outcome).toMatchObject({ limit: "depth" });
});
