import { switchList } from "../../sandbox/switches.ts";
import type { Packing } from "../../syntax/packing.ts";

function indented(statements: string): string {
  return ` ${statements.replaceAll("\n", "\n ")}`;
}

export const packing: Packing = {
  switchAt: (index) => `${switchList}[${index}]`,
  eitherValue: (test, yes, no) => `(\n${yes} if ${test} else\n${no})`,
  eitherStatement: (test, yes, no) => `if ${test}:\n${indented(yes)}\nelse:\n${indented(no)}`,
  lateDefault: { mark: "...", fill: (name, value) => `if ${name} is ...: ${name} = ${value}` },
  exchange: (a, b) => `${a}, ${b} = ${b}, ${a}`,
  unrepeatable: /\b(global|nonlocal) /,
};
