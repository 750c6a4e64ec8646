import { has, type Kind } from "../classes/model.ts";
import { address, callBytes, globals } from "../link/layout.ts";
import { type Body, runtimeFunction } from "./body.ts";
import { resultKind } from "./functions.ts";
import { Code, noResult, op } from "./wasm.ts";

/** What the host's `enter` returns to let the method run. Anything else is the result of a stubbed call. */
export const proceed = -1;

function openFrame(code: Code, { variables, linked }: Body): void {
  const { frame, frameBytes, parameters } = variables;
  code
    .with(op.globalGet, globals.frameTop)
    .with(op.localTee, frame)
    .int(frameBytes)
    .op(op.add)
    .with(op.globalSet, globals.frameTop);
  code
    .get(frame)
    .int(address.staticData - frameBytes)
    .op(op.atLeast, op.if, noResult);
  code.with(op.call, runtimeFunction(linked, "Host", "framesFull")).op(op.end);
  const references = parameters.flatMap((kind, local) => (kind === "L" ? [local] : []));
  for (let at = 0; at < frameBytes; at += 4) {
    const parameter = references[at / 4];
    code.get(frame);
    if (parameter === undefined) code.int(0);
    else code.get(parameter);
    code.memory(op.store, at);
  }
}

function countCall(code: Code, { variables, linked, method }: Body): void {
  const [depth, line] = [variables.local("depth", "I"), variables.local("line", "I")];
  const result = resultKind(method);
  code
    .with(op.globalGet, globals.depth)
    .with(op.localTee, depth)
    .with(op.globalGet, globals.depthLimit)
    .op(op.atLeast, op.if, noResult);
  code.with(op.call, runtimeFunction(linked, "Failures", "stackOverflow"));
  if (result) code.number(result, "0");
  code.op(op.return, op.end);
  code.get(depth).int(1).op(op.add).with(op.globalSet, globals.depth);
  code
    .get(depth)
    .int(callBytes)
    .op(op.multiply)
    .int(linked.functions.indexOf(method))
    .memory(op.store, address.calls);
  code
    .get(depth)
    .int(callBytes)
    .op(op.multiply)
    .with(op.globalGet, globals.line)
    .with(op.localTee, line)
    .memory(op.store, address.calls + 4);
}

export function reportValue(code: Code, { linked }: Body, local: number, kind: Kind): void {
  code.get(local).with(op.call, runtimeFunction(linked, "Host", `value${kind === "L" ? "I" : kind}`));
}

/** Stands at the start of the block whose end is the exit. */
function reportEntry(code: Code, body: Body): void {
  const { variables, linked, method } = body;
  const answer = variables.local("result", "L");
  code.with(op.globalGet, globals.tracing).op(op.if, noResult);
  for (const [local, kind] of variables.parameters.entries()) {
    if (local > 0 || has(method, "static")) reportValue(code, body, local, kind);
  }
  code.int(linked.functions.indexOf(method)).with(op.call, runtimeFunction(linked, "Host", "enter"));
  code.with(op.localTee, answer).int(proceed).op(op.notEqual).with(op.brIf, 1);
  code.int(0).set(answer).op(op.end);
}

function reportExit(code: Code, body: Body): void {
  const { variables, linked, method } = body;
  const result = resultKind(method);
  code.with(op.globalGet, globals.tracing).op(op.if, noResult);
  if (result) reportValue(code, body, variables.local("result", result), result);
  code.with(op.call, runtimeFunction(linked, "Host", "leave")).op(op.end);
  code.get(variables.local("depth", "I")).with(op.globalSet, globals.depth);
  code.get(variables.local("line", "I")).with(op.globalSet, globals.line);
}

/** Completes a function: its locals, its frame, and in the student's own methods the depth and the trace. */
export function withEntryAndExit(body: Body): number[] {
  const { variables, method } = body;
  // The method that javac adds to forward to another is no call of the student's.
  const isCounted = body.isStudents && !has(method, "bridge");
  const result = resultKind(method);
  const [entry, exit, locals] = [new Code(), new Code().op(op.end), new Code()];

  if (isCounted) countCall(entry, body);
  if (variables.frameBytes > 0) openFrame(entry, body);
  entry.op(op.block, noResult);
  if (isCounted) reportEntry(entry, body);

  if (isCounted) reportExit(exit, body);
  if (variables.frameBytes > 0) exit.get(variables.frame).with(op.globalSet, globals.frameTop);
  if (result) exit.get(variables.local("result", result));

  const types = variables.types.slice(variables.parameters.length);
  locals.unsigned(types.length);
  for (const type of types) locals.op(1, type);
  return locals.bytes.concat(entry.bytes, body.code.bytes, exit.bytes, op.end);
}
