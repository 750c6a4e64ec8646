import { Machine, type Snapshot } from "./machine.ts";

/** Hands out a machine in a given state. One that is handed out is valid until the next is asked for. */
export class MachinePool {
  private last: Machine | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Reuse saves most of a small run's time. Memory cannot shrink, so a machine that grew is replaced. */
  take(snapshot: Snapshot): Machine {
    if (this.last && !this.last.hasGrown) this.last.reset(snapshot);
    else this.last = new Machine(this.module, snapshot);
    return this.last;
  }
}
