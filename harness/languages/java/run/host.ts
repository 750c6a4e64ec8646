import { simpleName } from "../classes/descriptors.ts";
import type { JavaClass, Method } from "../link/java-class.ts";
import { address, callBytes } from "../link/layout.ts";
import type { Machine, Scalar } from "./machine.ts";
import { Exit, Lacking, Stop } from "./stops.ts";
import type { Streams } from "./streams.ts";
import { characterType, parseDecimal, shortestDigits } from "./text-functions.ts";
import type { Tracer } from "./tracer.ts";

export interface RunParts {
  machine: Machine;
  streams: Streams;
  tracer: Tracer;
  /** What the student's `package` line said, with a dot after it. */
  packagePrefix: string;
}

/** Steps for the host's work, so that an endless loop around it ends about as soon as any other. */
const cost = { call: 10, text: 200, perCharacter: 4 };

/** As `Class.getName` gives it. A class that stands for a method outside any class is called Main. */
function className({ name, origin }: JavaClass, packagePrefix: string): string {
  return (origin === "student" ? packagePrefix : "") + name.replaceAll("/", ".").replace(/^Main\$/, "Main");
}

/** The native methods of guest/runtime/Host.java. They are all that a program can reach. */
export function hostFunctions({
  machine,
  streams,
  tracer,
  packagePrefix,
}: RunParts): Record<string, (...values: never[]) => unknown> {
  const { objects, meter, heap } = machine;
  const { data, hierarchy, functions } = machine.executable;
  const raise = (error: Error): never => {
    throw error;
  };
  const charged = <Result>(steps: number, result: Result): Result => {
    meter.charge(steps);
    return result;
  };
  const read = (string: number): string =>
    charged(cost.perCharacter * objects.units(string).length, objects.string(string));
  const made = (text: string): number =>
    charged(cost.text + cost.perCharacter * text.length, objects.newString(text));
  const mathNames = new Map<number, "atan2">();
  const value = (scalar: Scalar): void => tracer.value(scalar);

  const callAt = (depth: number): number => address.calls + depth * callBytes;
  /** An exception's own constructors are no part of its stack trace. */
  function throwerDepth(): number {
    let depth = machine.global("depth");
    const isMakingException = (method: Method | undefined): boolean =>
      method?.name === "<init>" && hierarchy.isSubtype(method.owner, "java/lang/Throwable");
    while (depth > 0 && isMakingException(functions.all[heap.word(callAt(depth - 1))])) depth--;
    return depth;
  }

  return {
    makeRoom: (bytes: bigint) => heap.makeRoom(Number(bytes)),
    framesFull: () => raise(new Stop("depth")),
    lacking: (name: number) => raise(new Lacking(objects.string(name, 200))),
    exit: () => raise(new Exit()),

    writeChars: (channel: number, array: number, start: number, length: number) =>
      charged(cost.call + length / 8, streams.writeChars(channel, array, start, length)),
    writeBytes: (channel: number, array: number, start: number, length: number) =>
      charged(cost.call + length / 8, streams.writeBytes(channel, array, start, length)),
    read: (array: number, start: number, length: number) =>
      charged(cost.call, streams.read(array, start, length)),
    available: () => streams.available,

    className: (type: number) => made(className(objects.classAt(type), packagePrefix)),
    simpleClassName: (type: number) => made(simpleName(objects.classAt(type).name)),
    classAccess: (type: number) => objects.classAt(type).access,
    superclass(type: number): number {
      const { parent } = objects.classAt(type);
      return (parent && data.existingClassObject(parent)) || 0;
    },
    isSubtype: (type: number, above: number) =>
      hierarchy.isSubtype(objects.classAt(type), objects.classAt(above).name),
    literal: (text: number) => data.literals.get(read(text)) ?? 0,

    depth: () => throwerDepth(),
    line: () =>
      throwerDepth() < machine.global("depth")
        ? heap.word(callAt(throwerDepth()) + 4)
        : machine.global("line"),
    methodName(index: number): number {
      const method = functions.all[index];
      return made(method ? `${className(method.owner, packagePrefix)}.${method.name}` : ".");
    },

    digits: (number: number, isFloat: number) => made(shortestDigits(number, isFloat !== 0)),
    parseDecimal: (text: number) => parseDecimal(read(text)),
    remainder: (dividend: number, divisor: number) => dividend % divisor,
    math(name: number, first: number, second: number): number {
      if (!mathNames.has(name)) mathNames.set(name, objects.string(name) as "atan2");
      return Math[mathNames.get(name) ?? "atan2"](first, second);
    },
    characterType: (point: number) =>
      point < 128 ? characterType(point) : charged(cost.text, characterType(point)),
    changeCase: (text: number, toUpper: number) =>
      made(toUpper ? read(text).toUpperCase() : read(text).toLowerCase()),

    enter: (method: number) => tracer.enter(method),
    leave: () => tracer.leave(),
    variables: (instruction: number, why: number) => tracer.variables(instruction, why),
    valueI: value,
    valueJ: value,
    valueF: value,
    valueD: value,
  };
}
