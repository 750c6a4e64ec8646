import fc from "fast-check";
import { expect, test } from "vitest";
import { addMeter, Meter } from "./meter.ts";
import { assemble, type Expression, expressions, stepsOf } from "./testing/modules.ts";

const runs = { seed: 1, numRuns: 300 };
const programs = fc.record({ body: expressions, importsGlobal: fc.boolean() });

function instantiate(bytes: Uint8Array<ArrayBuffer>): {
  run(): number;
  exports: WebAssembly.Exports;
  memory: Uint8Array;
} {
  const imports = { env: { g: new WebAssembly.Global({ value: "i32", mutable: true }, 5) } };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  const memory = new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
  return { run: exports.run as () => number, exports, memory };
}

function metered(body: Expression, budget: number): { run(): number; meter: Meter; memory: Uint8Array } {
  const instance = instantiate(addMeter(assemble({ body, importsGlobal: false })));
  const meter = new Meter(instance.exports);
  meter.refill(budget);
  return { ...instance, meter };
}

test("a metered module validates and behaves as the original", () => {
  fc.assert(
    fc.property(programs, (program) => {
      const bytes = assemble(program);
      const [before, after] = [instantiate(bytes), instantiate(addMeter(bytes))];
      expect(after.run()).toBe(before.run());
      expect(Buffer.compare(after.memory, before.memory)).toBe(0);
    }),
    runs,
  );
});

test("it counts every call, loop pass and block of bytes, and traps one step short", () => {
  fc.assert(
    fc.property(expressions, (body) => {
      const steps = 1 + stepsOf(body);
      const enough = metered(body, steps);
      enough.run();
      expect([enough.meter.used, enough.meter.exhausted]).toEqual([steps, false]);
      const short = metered(body, steps - 1);
      expect(short.run).toThrow(WebAssembly.RuntimeError);
      expect(short.meter.exhausted).toBe(true);
    }),
    runs,
  );
});

test("bulk memory is charged before it is written", () => {
  const { run, memory } = metered(
    { kind: "fill", length: 64_000, inner: { kind: "constant", value: 9 } },
    1000,
  );
  expect(run).toThrow(WebAssembly.RuntimeError);
  expect(memory.includes(9)).toBe(false);
});

test("corrupted bytes end in an error or a module, and one that validated still does", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 3, 0x0b, 0x0e, 0x7f, 0x80, 0xfc, 0xff)), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(programs, damage, fc.boolean(), (program, changes, inRuns) => {
      const bytes = assemble(program);
      // A run of 0xff reads as a huge count.
      for (const [at, byte] of changes)
        bytes.fill(byte, at % bytes.length, (at % bytes.length) + (inRuns ? 5 : 1));
      let rewritten: Uint8Array<ArrayBuffer>;
      try {
        rewritten = addMeter(bytes);
      } catch (error) {
        expect(String(error)).toMatch(/WebAssembly/);
        return;
      }
      if (WebAssembly.validate(bytes)) expect(WebAssembly.validate(rewritten)).toBe(true);
    }),
    { ...runs, numRuns: 2000 },
  );
});

test("an instruction that it does not know is refused", () => {
  const vectorPrefix = 0xfd;
  const bytes = assemble({ body: { kind: "raw", code: [vectorPrefix, 0] }, importsGlobal: false });
  expect(() => addMeter(bytes)).toThrow("Unsupported WebAssembly instruction 0xfd.");
});
