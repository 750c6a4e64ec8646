import { switchClass } from "../../../sandbox/switches.ts";
import { has } from "../classes/model.ts";
import type { JavaClass } from "./java-class.ts";
import type { StaticData } from "./static-data.ts";

/** The address of each switch that the source declares, by its number. In a file of bare methods the class is nested. */
export function placeSwitches(classes: JavaClass[], data: StaticData): Map<number, number> {
  const owner = classes.find(({ name }) => name.split("$").at(-1) === switchClass);
  if (!owner) return new Map();
  const fields = owner.fields.filter(
    (it) => has(it, "static") && it.descriptor === "I" && /^s\d+$/.test(it.name),
  );
  return new Map(fields.map((field) => [Number(field.name.slice(1)), data.staticField({ ...field, owner })]));
}
