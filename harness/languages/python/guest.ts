import type { Limit, Outcome, RunRequest } from "../../sandbox/run.ts";
import type { Definition, Signature, Value } from "../../sandbox/signature.ts";
import { isStackOverflow } from "../../sandbox/stack-overflow.ts";
import type { traceLimits } from "../../sandbox/trace.ts";
import type { Streams } from "./machine/files.ts";
import { LimitReached, type Machine, RefusedCall } from "./machine/machine.ts";

export interface Statement {
  kind: "import" | "definition" | "driver";
  line: number;
}

/** The methods of `Run` in `guest/commands.py`. */
export type Command =
  | [
      "compile",
      source: string,
      functionName: string | null,
      depth: number,
      trace: RunRequest["trace"],
      limits: typeof traceLimits,
    ]
  | ["run_statement", index: number]
  | ["finish_loading" | "look_up", name: string]
  | ["expect", signature: Signature, definitions: Definition[], collections: boolean]
  | ["call", values: Value[]]
  | ["load_prelude" | "extend", source: string]
  | ["tune", switches: number[], depth: number]
  | ["salvage", outOfSteps: boolean]
  | ["start_trace" | "start_state" | "shut_down" | "note_helpers" | "renew"];

interface Details {
  /** From `compile`. */
  statements?: Statement[];
  /** The code called `sys.exit`. */
  exited?: true;
  undefinedName?: string;
  /** From `look_up`: whether the name can be called, and which statements could have defined it. */
  callable?: boolean;
  binders?: number[];
  /** From `look_up`, if it cannot: the line of a `def` of that name, at any depth. */
  definedAt?: number | null;
  /** From `renew`: it could not undo the last run. */
  stale?: true;
  /** From `salvage`. */
  stoppedAt?: number | null;
}

export type Reply = Details & { outcome: Outcome; steps: number };

/** A guest between two commands, from which others can start. */
export interface SavedGuest {
  memory: Uint8Array;
  /** Absent from the snapshot that the build makes. */
  addresses?: Addresses;
}

interface Addresses {
  serve: number;
  /** Set aside, so that `salvage` has memory when the student has used all the rest. */
  reserve: number;
}

const salvageSteps = 5e6;
const salvageBytes = 64 * 1024;
const salvageDepth = 100_000;

/** One life of the interpreter, from the snapshot on. After a reply that is `stopped` it must not be asked again. */
export class Guest {
  /** Whether the host has cut a command off. */
  isBroken = false;
  /** The size of the memory that it started from, or that it last saved. */
  savedBytes: number;
  private readonly addresses: Addresses;

  constructor(
    private readonly machine: Machine,
    { memory, addresses }: SavedGuest,
  ) {
    machine.meter.refill(salvageSteps);
    machine.restore(memory);
    this.savedBytes = memory.length;
    this.addresses = addresses ?? {
      serve: machine.interpreter.PySys_GetObject(machine.place("_towers_serve")),
      reserve: machine.interpreter.malloc(salvageBytes),
    };
  }

  save(): SavedGuest {
    const { interpreter, memory, meter } = this.machine;
    meter.refill(salvageSteps);
    this.savedBytes = memory.word(interpreter.emscripten_get_sbrk_ptr());
    return { memory: memory.bytes.slice(0, this.savedBytes), addresses: this.addresses };
  }

  /** Gives it new streams, and starts its clock afresh. */
  connect(streams: Streams): void {
    this.machine.connect(streams);
  }

  ask(budget: number, ...command: Command): Reply {
    const { meter } = this.machine;
    meter.refill(budget);
    try {
      return { ...this.exchange(command), steps: meter.used };
    } catch (error) {
      this.isBroken = true;
      const steps = Math.min(meter.used, budget);
      const cause = this.causeOf(error);
      const line = this.salvage();
      if ("limit" in cause) return { outcome: { kind: "stopped", ...cause, ...(line && { line }) }, steps };
      return { outcome: { kind: "crashed", error: { ...cause, line } }, steps };
    }
  }

  private exchange(command: Command): Omit<Reply, "steps"> {
    const { interpreter, memory } = this.machine;
    const request = interpreter.PyUnicode_FromString(this.machine.place(JSON.stringify(command)));
    const reply = interpreter.PyObject_CallOneArg(this.addresses.serve, request);
    if (reply === 0) throw new WebAssembly.RuntimeError("The guest raised an exception.");
    return JSON.parse(memory.text(interpreter.PyUnicode_AsUTF8(reply)));
  }

  private causeOf(error: unknown): { limit: Limit } | { kind: "unsupported" | "exception"; message: string } {
    if (error instanceof LimitReached) return { limit: error.limit };
    if (this.machine.meter.exhausted) return { limit: "steps" };
    if (isStackOverflow(error)) return { limit: "depth" };
    if (error instanceof RefusedCall) {
      return { kind: "unsupported", message: "Reaching outside the sandbox is not supported here." };
    }
    if (error instanceof WebAssembly.RuntimeError) {
      return { kind: "exception", message: "The program broke the Python interpreter." };
    }
    throw error;
  }

  /** Flushes what was printed and finds the student's line, if the interpreter was left in a state to do so. */
  private salvage(): number | null {
    const { interpreter, meter } = this.machine;
    const outOfSteps = meter.exhausted;
    meter.refill(salvageSteps);
    try {
      interpreter.free(this.addresses.reserve);
      // A host call, which is where most limits strike, is made without the interpreter's lock.
      interpreter.PyGILState_Ensure();
      interpreter.Py_SetRecursionLimit(salvageDepth);
      return this.exchange(["salvage", outOfSteps]).stoppedAt ?? null;
    } catch (error) {
      this.causeOf(error);
      return null;
    }
  }
}
