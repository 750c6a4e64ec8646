import type { Assets } from "../../sandbox/assets.ts";
import type { Guest } from "./guest/protocol.ts";
import type { Handle } from "./quickjs/bindings.ts";
import type { Snapshot } from "./quickjs/machine.ts";
import { MachinePool } from "./quickjs/pool.ts";
import { usedParts } from "./quickjs/used-parts.ts";

/** A state from which any number of fresh instances start. */
export interface Image {
  machines: MachinePool;
  snapshot: Snapshot;
  guest: Record<keyof Guest, Handle>;
}

/** The part of the first image that is stored as JSON. */
export type ImageLayout = Pick<Image, "guest"> & Omit<Snapshot, "data" | "heap" | "parts">;

export const engineFiles = {
  interpreter: "quickjs.wasm.gz",
  data: "data.bin.gz",
  heap: "heap.bin.gz",
  layout: "layout.json",
} as const;

const quickImages = new WeakMap<Image, Image>();

/** The same state, but quicker to restore. */
export function quickImage(image: Image): Image {
  const { snapshot } = image;
  const quick = quickImages.get(image) ?? {
    ...image,
    snapshot: { ...snapshot, parts: usedParts(snapshot.heap) },
  };
  quickImages.set(image, quick);
  return quick;
}

/** QuickJS as the build left it, with `console`, `require` and the rest installed. */
export async function loadImage(assets: Assets): Promise<Image> {
  const read = (file: string): Promise<Uint8Array<ArrayBuffer>> => assets.read(`javascript/${file}`);
  const [module, data, heap, layout] = await Promise.all([
    read(engineFiles.interpreter).then((bytes) => WebAssembly.compile(bytes)),
    read(engineFiles.data),
    read(engineFiles.heap),
    read(engineFiles.layout),
  ]);
  const { guest, ...rest }: ImageLayout = JSON.parse(new TextDecoder().decode(layout));
  return { machines: new MachinePool(module), guest, snapshot: { data, heap, ...rest } };
}
