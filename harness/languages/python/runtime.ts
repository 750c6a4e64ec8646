import type { Assets } from "../../sandbox/assets.ts";
import { Guest } from "./guest.ts";
import type { Streams } from "./machine/files.ts";
import { engineFiles } from "./machine/layout.ts";
import { Machine } from "./machine/machine.ts";

/** Memory never shrinks, and past this much growth a new instance is cheaper than wiping the old one. */
const reusableGrowth = 4 * 2 ** 20;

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

  /** `use` may start any number of guests, one after another. Each replaces the one before. */
  async lend<Result>(
    memoryBytes: number,
    streams: Streams,
    use: (startGuest: () => Guest) => Result,
  ): Promise<Result> {
    const ceiling = this.snapshot.length + memoryBytes;
    const kept = this.idle;
    this.idle = undefined;
    // The guest asks for memory only when it has none left, so a larger instance would lift the limit.
    const fits = kept && kept.memory.bytes.length <= ceiling;
    const machine = fits ? kept : await Machine.create(this.module, this.library);
    const result = use(() => {
      machine.connect(streams);
      machine.ceiling = ceiling;
      return new Guest(machine, this.snapshot);
    });
    if (machine.memory.bytes.length <= this.snapshot.length + reusableGrowth) this.idle = machine;
    return result;
  }
}
