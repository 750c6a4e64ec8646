import type { Program, SourceUnit } from "../languages/language.ts";
import type { LanguageId } from "../languages/registry.ts";
import { Sandbox } from "../languages/sandbox.ts";
import { CollectedOutput } from "../sandbox/collected-output.ts";
import type { Limits, RunReport, RunRequest, RunTarget } from "../sandbox/run.ts";
import type { Signature, Value } from "../sandbox/signature.ts";
import { testAssets } from "./assets.ts";

/** `f(n)`, which gives lines. */
export const linesSignature: Signature = {
  name: "f",
  parameters: [{ name: "n", type: "int" }],
  returns: "lines",
};

/** Those of the smallest Hanoi case. */
export const smallLimits: Limits = { work: 1, memoryBytes: 64 * 2 ** 20, outputBytes: 64 * 1024 };

export interface Observed extends RunReport {
  stdout: string;
  stderr: string;
  returned: string;
  /** For each call, how much of stdout came before it. */
  callStarts: number[];
}

export type RunOptions = Partial<Omit<SourceUnit, "source"> & Omit<RunRequest, "target">>;

/** Runs source texts in one language, by default as `f(n)` under the small limits. */
export class Runner {
  private sandbox: Sandbox | undefined;
  /** Compiling takes seconds in some languages, so tests share what they can. */
  private readonly programs = new Map<string, Program>();

  constructor(private readonly language: LanguageId) {}

  call(source: string, calls: Value[][], options: RunOptions = {}): Promise<Observed> {
    return this.run(source, { kind: "calls", calls }, { signature: linesSignature, ...options });
  }

  program(source: string, stdin = "", options: RunOptions = {}): Promise<Observed> {
    return this.run(source, { kind: "program", stdin }, options);
  }

  private async run(source: string, target: RunTarget, options: RunOptions): Promise<Observed> {
    const {
      signature = null,
      prelude,
      afterDriver,
      limits = smallLimits,
      trace,
      state,
      switches,
      rough,
    } = options;
    const unit = { source, signature, prelude, afterDriver };
    const key = JSON.stringify(unit);
    this.sandbox ??= new Sandbox(await testAssets());
    const program = this.programs.get(key) ?? (await this.sandbox.prepare(this.language, unit));
    this.programs.set(key, program);

    const output = new CollectedOutput();
    const callStarts: number[] = [];
    output.startCall = () => void callStarts.push(output.text.stdout.length);
    const report = await program.run({ target, limits, trace, state, switches, rough }, output);
    return { ...report, ...output.text, callStarts };
  }
}
