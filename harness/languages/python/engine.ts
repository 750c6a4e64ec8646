import type { Assets } from "../../sandbox/assets.ts";
import type { Engine } from "../language.ts";
import { PythonProgram } from "./program.ts";
import { Runtime } from "./runtime.ts";

const nonBreakingSpaces = /[\u00a0\u2007\u202f]/g;

export async function loadEngine(assets: Assets): Promise<Engine> {
  const runtime = await Runtime.load(assets);
  return {
    prepare: async (unit) =>
      new PythonProgram(runtime, { ...unit, source: unit.source.replace(nonBreakingSpaces, " ") }),
  };
}
