import type { OutputSink } from "../../sandbox/run.ts";

/*
 * Hosts first compile WebAssembly quickly and badly, and optimise a function in the background once it is hot.
 * A call that has already begun keeps the slow code, and a whole run is one call of the interpreter's loop, so
 * a long first run would take several times longer than it should. So the engine heats that loop as it loads,
 * and while the host may still be optimising, each run is first rehearsed, briefly and unseen. None of this
 * changes a report.
 */
export const warmUp = {
  source: "for i in range(20_000): i + 1",
  optimisingMs: 1000,
  rehearsalSteps: 15e6,
};

export const unseen: OutputSink = { startCall() {}, stdout() {}, stderr() {}, returned() {} };
