import { groupBy } from "../group-by.ts";
import { listed } from "../referees/move-messages.ts";
import { notGraded, submissionOf } from "../score.ts";
import type { ClassInfo } from "./class-results.ts";
import { type FilledGradebook, fillGradebook } from "./gradebook/fill.ts";
import type { Gradebook, GradebookRow } from "./gradebook/gradebook.ts";
import { type Match, matchRows } from "./gradebook/match.ts";
import type { Override } from "./overrides.ts";
import {
  compareIds,
  type Identity,
  type StudentResult,
  type StudentStore,
  storedStudent,
  studentLabel,
  unusedId,
} from "./student.ts";
import { type StudentSummary, summarise } from "./summary.ts";

/** Something that the instructor should look at before uploading grades. */
export interface Notice {
  kind: "not-graded" | "missing" | "other-code" | "gradebook" | "override" | "file";
  subject: string;
  message: string;
  /** The student that it is about, if the class has them. */
  id?: string;
}

/** A class with its overrides applied and its gradebook filled in. */
export interface SettledClass {
  info: ClassInfo;
  store: StudentStore;
  /** Sorted by id. */
  students: StudentSummary[];
  notices: Notice[];
  gradebook: FilledGradebook | null;
}

function withoutWork(
  identity: Identity,
  reason: string,
  { assignment, kitVersion }: ClassInfo,
): StudentResult {
  const results = assignment.exercises.map((exercise) => notGraded(exercise, reason));
  const submission = submissionOf(results, { passMark: null });
  return {
    ...identity,
    ...submission,
    missing: true,
    remarks: [],
    sources: [],
    assignmentHash: assignment.hash,
    kitVersion,
  };
}

/** Gives every row a student: the one whose work is surely theirs, or else a new one who has none. */
function assignRows(
  info: ClassInfo,
  store: StudentStore,
  rows: GradebookRow[],
  matches: Match[],
): Map<GradebookRow, string> {
  const claims = groupBy(
    matches.flatMap((match) => match.rows.map((row) => ({ row, match }))),
    ({ row }) => row,
  );
  const taken = new Set(store.keys());
  return new Map(
    rows.map((row) => {
      const candidates = claims.get(row)?.map(({ match }) => match) ?? [];
      const sure = candidates.find(({ doubt }) => !doubt);
      if (sure) return [row, sure.student.id];
      const id = unusedId(taken.has(row.id) ? `row-${row.id}` : row.id, taken);
      taken.add(id);
      const names = listed(
        candidates.map(({ student }) => studentLabel(student)),
        "or",
      );
      const reason = names ? `The work of ${names} may be theirs.` : "No work was found.";
      store.set(id, withoutWork({ id, name: row.name, origin: "gradebook" }, reason, info));
      return [row, id];
    }),
  );
}

/** Canvas runs a name's words together, and its sheet has them as they are written. */
function adoptNames(store: StudentStore, matches: Match[]): void {
  for (const {
    student,
    rows: [row],
    doubt,
    otherName,
  } of matches) {
    if (student.origin !== "canvas" || !row || doubt) continue;
    const change = otherName ? { name: row.name, group: student.name } : { name: row.name };
    store.set(student.id, { ...storedStudent(store, student.id), ...change });
  }
}

function applyOverride(store: StudentStore, { student: id, reason, score, sameAs }: Override): Notice[] {
  const student = store.get(id);
  const partner = sameAs === undefined ? student : store.get(sameAs);
  if (!student || !partner) {
    const message = `It was not applied, because no student has the id ${student ? sameAs : id}.`;
    return [{ kind: "override", subject: `The override for ${id}`, message }];
  }
  const { verdict, passed, results, sources } = partner;
  const override = { reason, computedScore: student.score, ...(sameAs !== undefined && { sameAs }) };
  store.set(id, { ...student, verdict, score: score ?? partner.score, passed, results, sources, override });
  return [];
}

function studentNotices(students: StudentSummary[]): Notice[] {
  return students
    .filter(({ score }) => score === null)
    .map((student) => ({
      kind: student.missing ? "missing" : "not-graded",
      subject: studentLabel(student),
      message: student.reason ?? "",
      id: student.id,
    }));
}

/** The file with the right name may be an abandoned draft, with the real answer beside it. */
function otherCodeNotices(students: StudentSummary[]): Notice[] {
  return students
    .filter(
      ({ hasOtherCode, score, verdict, override }) =>
        hasOtherCode && score !== null && verdict !== "accepted" && !override,
    )
    .map((student) => ({
      kind: "other-code",
      subject: studentLabel(student),
      message: student.remarks.join(" "),
      id: student.id,
    }));
}

function matchNotices(matches: Match[], { overrides }: ClassInfo): Notice[] {
  const shared = new Set(overrides.map(({ sameAs }) => sameAs));
  return matches.flatMap(({ student, rows, doubt, otherName }): Notice[] => {
    if (shared.has(student.id) || !(doubt || otherName)) return [];
    const message = doubt
      ? `${doubt} Its grade is not in the gradebook.`
      : `This looks like a group's work. Its grade went only to ${rows[0]?.name}, who handed it in.`;
    return [{ kind: "gradebook", subject: studentLabel(student), message, id: student.id }];
  });
}

/** Turns graded work into grades: adds who is missing, applies the overrides, and fills in the gradebook. */
export function settleClass(info: ClassInfo, store: StudentStore, gradebook?: Gradebook): SettledClass {
  const summaries = (): StudentSummary[] =>
    [...store.keys()].sort(compareIds).map((id) => summarise(storedStudent(store, id)));
  const matches = gradebook ? matchRows(summaries(), gradebook) : [];
  const owners = assignRows(info, store, gradebook?.rows ?? [], matches);
  adoptNames(store, matches);
  // A partner's score must be final before it is shared.
  const inOrder = info.overrides.toSorted((a, b) => Number("sameAs" in a) - Number("sameAs" in b));
  const unapplied = inOrder.flatMap((override) => applyOverride(store, override));

  const students = summaries();
  const byId = new Map(students.map((student) => [student.id, student]));
  const filled = gradebook ? fillGradebook(gradebook, (row) => byId.get(owners.get(row) ?? "")) : null;
  const notices: Notice[] = [
    ...studentNotices(students),
    ...otherCodeNotices(students),
    ...matchNotices(matches, info),
    ...(filled?.notices ?? []),
    ...unapplied,
    ...info.unmatched.map(({ path, reason }): Notice => ({ kind: "file", subject: path, message: reason })),
  ];
  return { info, store, students, notices, gradebook: filled };
}
