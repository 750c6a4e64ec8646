import { switchCount, switchList } from "../../sandbox/switches.ts";
import { extension } from "./extension.ts";

/** Adds the command `tune` to the `Run` of guest/commands.py. */
const source = `
import builtins
import sys

def install(name, count):
    run = sys._towers_serve.__defaults__[0]
    switches = [0] * count
    if name:
        setattr(builtins, name, switches)

    def tune(values, depth):
        switches[: len(values)] = values
        if run.tracer:
            run.depth += depth - run.tracer.limits["depth"]
            run.tracer.limits["depth"] = depth
        else:
            run.depth = depth
        return {"outcome": {"kind": "finished"}}

    run.tune = tune
`;

/** For a run with switches or its own depth. It is no part of the snapshot, so it cannot change a graded run's steps. */
export function tuning(hasSwitches: boolean): string {
  return extension(source, hasSwitches ? switchList : "", switchCount);
}
