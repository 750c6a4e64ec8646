import type { Entry } from "../call/entry.ts";
import { stringClass } from "../classes/descriptors.ts";
import { type Linked, runtimeMethods } from "../translate/body.ts";
import { Functions } from "../translate/functions.ts";
import { translateProgram } from "../translate/module.ts";
import type { Hierarchy } from "./hierarchy.ts";
import type { JavaClass } from "./java-class.ts";
import { Reachable } from "./reachable.ts";
import { StaticData } from "./static-data.ts";
import { placeSwitches } from "./switches.ts";

export interface Executable extends Linked {
  module: WebAssembly.Module;
  entry: Entry;
  /** The address of each switch, by its number. */
  switches: Map<number, number>;
}

/** The host reads and makes objects of these classes in any run. */
const hostClasses = [stringClass, "[C", "java/lang/Class", "java/util/ArrayList"];
const hostMethods = { ...runtimeMethods, Bridge: ["items", "size", "pair", "text"] };

/** Translates what the entry can reach, of the program and of the library, into one module. */
export async function link(
  hierarchy: Hierarchy,
  classes: JavaClass[],
  entry: Entry,
  reportsVariables: boolean,
): Promise<Executable> {
  const reachable = new Reachable(hierarchy);
  const called = [
    ...Object.entries(hostMethods).flatMap(([owner, names]) =>
      names.map((name) => hierarchy.named(`towers/runtime/${owner}`, name)),
    ),
    hierarchy.method("special", { owner: "java/util/ArrayList", name: "<init>", descriptor: "()V" }),
    ...[entry.method, ...entry.planner.methods],
  ];
  for (const name of [...hostClasses, ...entry.planner.classes]) reachable.addClass(name);
  for (const method of called) reachable.methods.add(method);
  for (const { owner } of called) {
    const initialised = reachable.initialisers.nearestWithCode(owner);
    if (initialised) reachable.methods.add(reachable.initialisers.methodOf(initialised));
  }
  reachable.complete();

  const linked = {
    hierarchy,
    reachable,
    reportsVariables,
    functions: new Functions(reachable.methods),
    data: new StaticData(hierarchy, reachable),
  };
  const switches = placeSwitches(classes, linked.data);
  return { ...linked, entry, switches, module: await WebAssembly.compile(translateProgram(linked)) };
}
