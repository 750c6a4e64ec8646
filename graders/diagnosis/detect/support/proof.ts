import type { Call } from "../../../tracing/call-tree.ts";
import type { Cause } from "../../wording/catalogue.ts";

/** A cause that the evidence shows by itself, with no edit to confirm it. */
export interface Proof {
  cause: Cause;
  line: number | null;
  /** The call that shows it, if that is one of the failing case's own. */
  call?: Call;
}
