import type { Settings } from "../../exercises/exercise.ts";
import { general } from "./general-tasks.ts";
import { moves } from "./move-tasks.ts";
import { states } from "./state-tasks.ts";
import type { RefereeKind } from "./task.ts";

export const referees: Record<Settings["referee"], RefereeKind> = {
  moves,
  states,
  value: general,
  lines: general,
  "unordered-lines": general,
};
