import type { Assets } from "../../sandbox/assets.ts";
import { Guest, type SavedGuest } from "./guest.ts";
import type { Streams } from "./machine/files.ts";
import { engineFiles } from "./machine/layout.ts";
import { Machine } from "./machine/machine.ts";

/** Memory never shrinks, and past this much growth a new instance is cheaper than wiping the old one. */
const reusableGrowth = 4 * 2 ** 20;

/** By default, from the snapshot that the build makes. */
export type StartGuest = (from?: SavedGuest) => Guest;

/** The compiled interpreter, its snapshot, and one instance that is kept between runs. */
export class Runtime {
  private idle: Machine | undefined;

  static async load(assets: Assets): Promise<Runtime> {
    const read = (file: string) => assets.read(`python/${file}`);
    const [module, snapshot, library] = await Promise.all([
      read(engineFiles.interpreter).then((bytes) => WebAssembly.compile(bytes)),
      read(engineFiles.memory),
      read(engineFiles.library),
    ]);
    return new Runtime(module, snapshot, library);
  }

  private constructor(
    private readonly module: WebAssembly.Module,
    private readonly snapshot: Uint8Array,
    private readonly library: Uint8Array,
  ) {}

  /** Another that keeps an instance of its own. */
  twin(): Runtime {
    return new Runtime(this.module, this.snapshot, this.library);
  }

  /** `use` may start any number of guests, one after another. Each replaces the one before. */
  async lend<Result>(
    memoryBytes: number,
    streams: Streams,
    use: (startGuest: StartGuest) => Result,
  ): Promise<Result> {
    const ceiling = this.snapshot.length + memoryBytes;
    const kept = this.idle;
    this.idle = undefined;
    // The guest asks for memory only when it has none left, so a larger instance would lift the limit.
    const fits = kept && kept.memory.bytes.length <= ceiling;
    const machine = fits ? kept : await Machine.create(this.module, this.library);
    let guest: Guest | undefined;
    const result = use((from = { memory: this.snapshot }) => {
      machine.connect(streams);
      machine.ceiling = ceiling;
      guest = new Guest(machine, from);
      return guest;
    });
    if (machine.memory.bytes.length <= (guest?.savedBytes ?? this.snapshot.length) + reusableGrowth)
      this.idle = machine;
    return result;
  }
}
