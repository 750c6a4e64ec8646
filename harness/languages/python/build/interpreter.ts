import { Reader, unsigned, Writer } from "../../../sandbox/wasm/binary.ts";
import { addMeter } from "../../../sandbox/wasm/meter.ts";
import { readSections, type Section, sectionId, writeSections } from "../../../sandbox/wasm/sections.ts";
import { interpreterExports } from "../machine/layout.ts";
import { importsOf } from "../machine/machine.ts";
import { padInterpreterLoop, replaceTrampoline } from "./added-functions.ts";

const id = { ...sectionId, memory: 5, data: 11, dataCount: 12 };
/** Enough for the static data and the stack. Pyodide asks for 30 MB, which every run would pay to restore. */
const initialPages = 80;
const maximumPages = 32_768;

interface Export {
  name: string;
  index: number;
  entry: Uint8Array;
}

function required<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error("This version of Pyodide lacks a part that the build changes.");
  return part;
}

function readExports({ body }: Section): Export[] {
  const reader = new Reader(body);
  return Array.from({ length: reader.number() }, () => {
    const start = reader.offset;
    const name = new TextDecoder().decode(reader.sized());
    reader.byte();
    return { name, index: reader.number(), entry: body.subarray(start, reader.offset) };
  });
}

/** The number of parameters of each entry of the function table. */
function tableArities(module: WebAssembly.Module): number[] {
  const { exports } = new WebAssembly.Instance(
    module,
    importsOf(module, () => () => 0),
  );
  const table = exports.__indirect_function_table as WebAssembly.Table;
  return Array.from({ length: table.length }, (_, index) => table.get(index)?.length ?? 0);
}

/** Pyodide's WebAssembly, metered and made to run without its JavaScript. */
export function adaptInterpreter(pyodide: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const module = new WebAssembly.Module(pyodide);
  const sections = readSections(pyodide).filter((section) => section.id !== id.custom);
  const section = (wanted: number): Section =>
    required(sections.find((candidate) => candidate.id === wanted));
  const exports = readExports(section(id.export));
  const exported = (name: string): Export => required(exports.find((candidate) => candidate.name === name));
  const imports = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
  const trampoline = required(imports.find(({ name }) => name === "_PyEM_TrampolineCall_JS"));

  replaceTrampoline(sections, imports.indexOf(trampoline), tableArities(module));
  padInterpreterLoop(sections, exported("_PyEval_EvalFrameDefault").index, exported("__stack_pointer").index);

  const kept = new Writer().write(unsigned(interpreterExports.length));
  for (const name of interpreterExports) kept.write(exported(name).entry);
  section(id.export).body = kept.drain();
  const hasMaximum = 1;
  section(id.memory).body = Uint8Array.of(
    1,
    hasMaximum,
    ...unsigned(initialPages),
    ...unsigned(maximumPages),
  );
  return addMeter(writeSections(sections));
}

/** The snapshot holds the static data too, so nobody need download it twice. */
export function withoutData(interpreter: Uint8Array): Uint8Array {
  const sections = readSections(interpreter);
  return writeSections(sections.filter((section) => section.id !== id.data && section.id !== id.dataCount));
}
