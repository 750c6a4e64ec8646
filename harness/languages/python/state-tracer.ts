import { stateLimits } from "../../sandbox/state.ts";
import { extension } from "./extension.ts";
import source from "./state-tracer.py?raw";

export const stateTracer = extension(source, stateLimits);
