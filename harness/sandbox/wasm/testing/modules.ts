import fc from "fast-check";
import { signed, unsigned } from "../binary.ts";

/** Code that leaves one i32. Its constants often hold the bytes of `loop` and `end`, to catch a misreading. */
export type Expression =
  | { kind: "constant" | "float"; value: number }
  | { kind: "raw"; code: number[] }
  | { kind: "call" | "global" | "store" | "table"; inner: Expression }
  | { kind: "fill" | "copy"; length: number; inner: Expression }
  | { kind: "loop"; times: number; inner: Expression }
  | { kind: "add"; left: Expression; right: Expression }
  | { kind: "if"; holds: boolean; left: Expression; right: Expression };

export const { expressions } = fc.letrec<{ expressions: Expression }>((tie) => {
  const inner = tie("expressions");
  const value = fc.oneof(fc.integer(), fc.constantFrom(0x03, 0x0b, 0x03030303));
  return {
    expressions: fc.oneof(
      { maxDepth: 5 },
      fc.record({ kind: fc.constantFrom("constant", "float"), value }),
      fc.record({ kind: fc.constantFrom("call", "global", "store", "table"), inner }),
      fc.record({ kind: fc.constantFrom("fill", "copy"), length: fc.nat(5000), inner }),
      fc.record({ kind: fc.constant("loop"), times: fc.integer({ min: 1, max: 4 }), inner }),
      fc.record({ kind: fc.constant("add"), left: inner, right: inner }),
      fc.record({ kind: fc.constant("if"), holds: fc.boolean(), left: inner, right: inner }),
    ),
  };
});

/** What the meter should charge, worked out without it. */
export function stepsOf(node: Expression): number {
  if (node.kind === "add") return stepsOf(node.left) + stepsOf(node.right);
  if (node.kind === "if") return stepsOf(node.holds ? node.left : node.right);
  if (node.kind === "loop") return node.times * (1 + stepsOf(node.inner));
  if ("length" in node) return Math.floor(node.length / 32) + stepsOf(node.inner);
  return "inner" in node ? Number(node.kind === "call") + stepsOf(node.inner) : 0;
}

const i32 = 0x7f;
const constant = (value: number): number[] => [0x41, ...signed(BigInt(value))];
const sized = (bytes: number[]): number[] => [...unsigned(bytes.length), ...bytes];
const list = (items: number[][]): number[] => [...unsigned(items.length), ...items.flat()];
const name = (text: string): number[] => sized([...new TextEncoder().encode(text)]);

/** `local` is the first that no enclosing loop counts in. */
function codeOf(node: Expression, local: number): number[] {
  const code = (child: Expression): number[] => codeOf(child, local + 1);
  switch (node.kind) {
    case "raw":
      return node.code;
    case "constant":
      return constant(node.value);
    case "float": // f32.const, i32.reinterpret
      return [0x43, ...new Uint8Array(Int32Array.of(node.value).buffer), 0xbc];
    case "call":
      return [...code(node.inner), 0x10, 0];
    case "global": // adds to global 0
      return [...code(node.inner), 0x23, 0, 0x6a, 0x24, 0, 0x23, 0];
    case "store": // with an offset of 3, then loads
      return [...constant(0), ...code(node.inner), 0x36, 0, 3, ...constant(0), 0x28, 0, 3];
    case "table": // br_table out of a block
      return [0x02, i32, ...code(node.inner), ...constant(1), 0x0e, 3, 0, 0, 0, 0, 0x0b];
    case "fill":
      return [...constant(8), ...code(node.inner), ...constant(node.length), 0xfc, 0x0b, 0, ...constant(1)];
    case "copy":
      return [
        ...constant(99),
        ...constant(0),
        ...constant(node.length),
        0xfc,
        0x0a,
        0,
        0,
        ...code(node.inner),
      ];
    case "add":
      return [...code(node.left), ...code(node.right), 0x6a];
    case "if":
      return [
        ...constant(Number(node.holds)),
        0x04,
        i32,
        ...code(node.left),
        0x05,
        ...code(node.right),
        0x0b,
      ];
    case "loop": {
      const countDown = [0x20, local, ...constant(1), 0x6b, 0x22, local, 0x0d, 0];
      return [...constant(node.times), 0x21, local, 0x03, i32, ...code(node.inner), ...countDown, 0x0b];
    }
  }
}

/** Exports `memory`, and `run`, which evaluates the body. Global 0 is its own, or the import `env.g`. */
export function assemble({
  body,
  importsGlobal,
}: {
  body: Expression;
  importsGlobal: boolean;
}): Uint8Array<ArrayBuffer> {
  const section = (id: number, ...items: number[][]): number[] => [id, ...sized(list(items))];
  const double = [0, 0x20, 0, 0x20, 0, 0x6a, 0x0b];
  return Uint8Array.from([
    ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [0x60, 1, i32, 1, i32], [0x60, 0, 1, i32]),
    ...(importsGlobal ? section(2, [...name("env"), ...name("g"), 3, i32, 1]) : []),
    ...section(3, [0], [1]),
    ...section(5, [0, 1]),
    ...(importsGlobal ? [] : section(6, [i32, 1, ...constant(5), 0x0b])),
    ...section(7, [...name("run"), 0, 1], [...name("memory"), 2, 0]),
    ...section(10, sized(double), sized([1, 8, i32, ...codeOf(body, 0), 0x0b])),
  ]);
}
