import type { Assets } from "../../sandbox/assets.ts";
import { type Guest, hookNames, hostNames } from "./guest/protocol.ts";
import type { Handle } from "./quickjs/bindings.ts";
import { Machine, type Snapshot } from "./quickjs/machine.ts";

import { MachinePool } from "./quickjs/pool.ts";

/** A state from which any number of fresh instances start. */
export interface Image {
  machines: MachinePool;
  snapshot: Snapshot;
  guest: Record<keyof Guest, Handle>;
}

/** A host function's id is its place in this list. */
export const hostFunctionNames = [...hostNames, ...hookNames];

const guestNames: (keyof Guest)[] = [
  "log",
  "logJoined",
  "format",
  "describe",
  "load",
  "findFunction",
  "call",
  "runTask",
  "fail",
  "backtrace",
];

/** Starts QuickJS and installs `console`, `require` and the rest, once for all runs. */
export async function bootImage(assets: Assets): Promise<Image> {
  const [module, code] = await Promise.all([
    assets.read("javascript/quickjs.wasm").then((bytes) => WebAssembly.compile(bytes)),
    assets.read("javascript/guest.txt"),
  ]);
  const machine = new Machine(module);
  const checked = (result: Handle): Handle => {
    const thrown = machine.thrownBy(result);
    if (!thrown) return result;
    const message = machine.heap.text(machine.property(thrown, "message"), 200);
    throw new Error(`The JavaScript engine did not start: ${message}`);
  };
  const entry = checked(machine.evaluate(new TextDecoder().decode(code), "node:internal"));
  const functions = hostFunctionNames.map((name, id) => machine.newFunction(name, id));
  const installed = checked(machine.call(machine.property(entry, "install"), functions));
  const guest = Object.fromEntries(guestNames.map((name) => [name, machine.property(installed, name)]));
  return { machines: new MachinePool(module), guest: guest as Image["guest"], snapshot: machine.snapshot() };
}
