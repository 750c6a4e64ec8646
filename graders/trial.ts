import type { Exercise } from "../exercises/exercise.ts";
import { InputError } from "../exercises/input-error.ts";
import type { Sandbox } from "../harness/languages/sandbox.ts";
import type { OutputSink, RunReport, RunRequest, RunTarget } from "../harness/sandbox/run.ts";
import type { Value, ValueType } from "../harness/sandbox/signature.ts";
import type { Trial, TrialEvent } from "./jobs.ts";
import { limitsFor } from "./plan.ts";
import { referees } from "./referees/registry.ts";
import { signatureOf, sourceUnit } from "./student-code.ts";

/** The largest built-in case, so that whatever can be graded can be tried. */
const largestCase = { lines: 2 ** 20, bytes: 60e6 };
const defaultOutputBytes = 64 * 2 ** 20;

function parseValue(word: string, type: ValueType): Value | undefined {
  const unquoted = word.replace(/^(["'])(.*)\1$/s, "$2");
  if (type === "string") return unquoted;
  if (type === "char") return unquoted || undefined;
  if (type === "bool") return /^(true|false)$/i.test(word) ? word.toLowerCase() === "true" : undefined;
  if (type === "float") return word.trim() !== "" && Number.isFinite(Number(word)) ? Number(word) : undefined;
  if (type === "int" || type === "long") {
    return /^-?\d+$/.test(word) && Number.isSafeInteger(Number(word)) ? Number(word) : undefined;
  }
  const words = word.replace(/^\[|\]$/g, "").match(/"[^"]*"|'[^']*'|[^,\s]+/g) ?? [];
  const items = words.map((item) => parseValue(item, type.slice(0, -2) as ValueType));
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** The arguments that a person typed, one word per parameter. For Hanoi, `3` alone takes the usual pegs. */
export function parseArguments(exercise: Exercise, words: string[]): Value[] {
  const signature = signatureOf(exercise);
  if (!signature) throw new InputError(`${exercise.id} is a program: it takes input, not arguments.`);
  const { name, parameters } = signature;
  if (words.length < parameters.length && exercise.referee === "moves") {
    return referees.moves.taskFor(exercise, words, "").args;
  }
  if (words.length !== parameters.length) {
    const wanted = parameters.map((parameter) => parameter.name).join(", ");
    throw new InputError(`${name} takes ${parameters.length} arguments (${wanted}), not ${words.length}.`);
  }
  return parameters.map((parameter, index) => {
    const value = parseValue(words[index] ?? "", parameter.type);
    if (value !== undefined) return value;
    throw new InputError(
      `${parameter.name} must be of type ${parameter.type}, not ${JSON.stringify(words[index])}.`,
    );
  });
}

export function runTargetOf(target: Trial["target"]): RunTarget {
  return target.kind === "call" ? { kind: "calls", calls: [target.args] } : target;
}

/** The program and the request that a trial stands for. */
export function trialRequest({ target, outputBytes = defaultOutputBytes }: Trial): RunRequest {
  const limits = { ...limitsFor(largestCase), outputBytes };
  return { target: runTargetOf(target), limits };
}

export async function runTrial(
  trial: Trial,
  sandbox: Sandbox,
  emit: (event: TrialEvent) => void,
): Promise<RunReport> {
  const unit = sourceUnit(trial);
  const program = await sandbox.prepare(
    trial.language,
    trial.target.kind === "call" ? unit : { ...unit, signature: null },
  );
  const forward = (channel: TrialEvent["channel"]): ((bytes: Uint8Array) => void) => {
    const decoder = new TextDecoder();
    return (bytes) => emit({ kind: "output", channel, text: decoder.decode(bytes, { stream: true }) });
  };
  const sink: OutputSink = {
    startCall() {},
    stdout: forward("stdout"),
    stderr: forward("stderr"),
    returned: forward("returned"),
  };
  return program.run(trialRequest(trial), sink);
}
