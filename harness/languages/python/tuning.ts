import type { RunRequest } from "../../sandbox/run.ts";
import { switchCount, switchList } from "../../sandbox/switches.ts";
import { extension } from "./extension.ts";

/**
 * Adds commands to the `Run` of guest/commands.py. `note_helpers` keeps the names that the prelude has defined, and
 * `extend` is `load_prelude` without taking the student's names for helpers.
 */
const source = `
import builtins
import sys

from _towers.commands import FINISHED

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
        return FINISHED

    def note_helpers():
        run.before_driver = dict(run.namespace)
        return FINISHED

    def extend(code):
        exec(code, {})
        return FINISHED

    run.tune, run.note_helpers, run.extend = tune, note_helpers, extend
`;

export function isTuned({ switches, limits, rough }: RunRequest): boolean {
  return switches !== undefined || limits.depth !== undefined || rough === true;
}

/** It is no part of the snapshot, so it cannot change the steps of a run that is not tuned. */
export function tuning(hasSwitches: boolean): string {
  return extension(source, hasSwitches ? switchList : "", switchCount);
}
