import { descriptor } from "../machine/layout.ts";
import { Machine } from "../machine/machine.ts";

/** Made once, by code that does not need their answers. */
const startUpCalls = ["__hiwire_deduplicate_new", "_emscripten_get_progname", "_Py_emscripten_runtime"];

export interface BootResult {
  stdout: Uint8Array;
  /** The memory up to the end of the heap, once the script has run. */
  snapshot: Uint8Array;
}

/** Starts the interpreter from nothing, with `library` as its standard library, and runs a script. */
export async function boot(
  module: WebAssembly.Module,
  library: Uint8Array,
  script: string,
  stdin = "",
): Promise<BootResult> {
  const machine = await Machine.create(module, library, startUpCalls);
  const { interpreter, memory } = machine;
  const stdout: Uint8Array<ArrayBuffer>[] = [];
  let stderr = "";
  machine.connect({
    stdin: new TextEncoder().encode(stdin),
    write(file, bytes) {
      if (file === descriptor.stdout) stdout.push(bytes.slice());
      else stderr += new TextDecoder().decode(bytes);
    },
  });
  const heapEnd = interpreter.emscripten_get_sbrk_ptr();
  memory.setWord(heapEnd, machine.resetStack());
  try {
    interpreter.__wasm_call_ctors();
    machine.resetStack();
    interpreter.Py_InitializeEx(0);
    if (interpreter.PyRun_SimpleString(machine.place(script)) !== 0) throw new Error("The script failed.");
  } catch (cause) {
    throw new Error(`Python did not start.\n${stderr}`, { cause });
  }
  return {
    stdout: new Uint8Array(await new Blob(stdout).arrayBuffer()),
    snapshot: memory.bytes.slice(0, memory.word(heapEnd)),
  };
}
