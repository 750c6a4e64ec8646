import fc from "fast-check";
import { expect, test } from "vitest";
import { GuardedLog, jsonText, withoutLogCommands } from "./log-commands.ts";
import { commandsIn } from "./testing/readers.ts";
import { hostileSubmission, hostileText, seeded } from "./testing/submissions.ts";
import { submissionText } from "./text.ts";

test("only what a runner would obey is changed", () => {
  expect(withoutLogCommands("std::cout << a[1]; ## x\n")).toBe("std::cout << a[1]; ## x\n");
  expect(withoutLogCommands(" \t::error::a\rb ##[group]\r::x")).toBe(" \t\\::error::a\rb ##\\[group]\r\\::x");
});

test("the text report holds no command", () => {
  fc.assert(
    fc.property(hostileSubmission, (each) => void expect(commandsIn(submissionText(each))).toEqual([])),
    seeded,
  );
});

test("JSON holds no command, and keeps its value", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(commandsIn(jsonText([text]))).toEqual([]);
      expect(JSON.parse(jsonText([text]))).toEqual([text]);
    }),
    seeded,
  );
});

test("a stream is guarded however it is cut, and loses nothing", () => {
  fc.assert(
    fc.property(fc.array(hostileText), (chunks) => {
      let log = "";
      const guarded = new GuardedLog((text) => (log += text));
      for (const chunk of chunks) guarded.write(chunk);
      guarded.flush();
      expect(commandsIn(log)).toEqual([]);
      expect(log.replaceAll("\\", "")).toBe(chunks.join("").replaceAll("\\", ""));
    }),
    seeded,
  );
});
