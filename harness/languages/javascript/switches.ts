import { switchCount, switchList } from "../../sandbox/switches.ts";
import type { Machine } from "./quickjs/machine.ts";

/** Defines the list, with only zeros in it. */
export const switchPrelude = `globalThis.${switchList} = [${Array(switchCount).fill(0)}];\n`;

export function setSwitches(machine: Machine, switches: number[]): void {
  const assignments = switches.map((value, at) => (value === 0 ? "" : `${switchList}[${at}] = ${value};`));
  machine.evaluate(assignments.join(""), "prelude");
}
