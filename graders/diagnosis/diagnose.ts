import type { Program } from "../../harness/languages/language.ts";
import type { Sandbox } from "../../harness/languages/sandbox.ts";
import type { Attempt } from "../jobs.ts";
import type { Judgement } from "../result.ts";
import type { Finding } from "./finding.ts";

export interface Patient {
  attempt: Attempt;
  judgement: Judgement;
  program: Program;
  sandbox: Sandbox;
}

export async function diagnose({ judgement }: Patient): Promise<Finding | null> {
  return judgement.finding;
}
