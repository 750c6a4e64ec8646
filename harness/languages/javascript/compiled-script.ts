import type { Outcome } from "../../sandbox/run.ts";
import type { Image } from "./image.ts";
import { driverLimits } from "./limits.ts";
import type { Handle } from "./quickjs/bindings.ts";
import { Session } from "./session.ts";
import type { Script } from "./source/script.ts";

/** A whole program, compiled and not yet started. */
export interface CompiledScript {
  image: Image;
  file: Handle;
}

export function compileScript(image: Image, script: Script): CompiledScript | Outcome {
  const session = new Session(image, script, driverLimits.memoryBytes);
  let file: Handle | undefined;
  session.machine.meter.refill(driverLimits.totalSteps);
  const outcome = session.attempt(() => {
    file = session.compile();
  });
  return file === undefined ? outcome : { image: { ...image, snapshot: session.machine.snapshot() }, file };
}
