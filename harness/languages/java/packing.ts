import { switchClass } from "../../sandbox/switches.ts";
import { bracePacking, type Packing } from "../../syntax/packing.ts";

export const packing: Packing = {
  ...bracePacking,
  switchAt: (index) => `${switchClass}.s${index}`,
  withSwitches: (source, count) =>
    `${source}\nclass ${switchClass} { static int ${Array.from({ length: count }, (_, index) => `s${index}`)}; }\n`,
  // javac would refuse the whole method for one version that can reach its end, and would not say which.
  valueBody: (block) => `{ if (true) ${block} throw new IllegalStateException(); }`,
  blankValue: (type) =>
    type === "boolean" ? "false" : /^(byte|short|int|long|float|double|char)$/.test(type) ? "0" : "null",
  exchange: (a, b) => `{ var towers_held = ${a}; ${a} = ${b}; ${b} = towers_held; }`,
};
