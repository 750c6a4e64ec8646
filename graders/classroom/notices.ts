import type { ClassInfo } from "./class-results.ts";
import type { Match } from "./gradebook/match.ts";
import { studentLabel } from "./student.ts";
import type { StudentSummary } from "./summary.ts";

/** Something that the instructor should look at before uploading grades. */
export interface Notice {
  kind: "not-graded" | "missing" | "other-code" | "gradebook" | "override" | "file";
  subject: string;
  message: string;
  /** The student that it is about, if the class has them. */
  id?: string;
}

export function studentNotices(students: StudentSummary[]): Notice[] {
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
export function otherCodeNotices(students: StudentSummary[]): Notice[] {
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

export function matchNotices(matches: Match[], { overrides }: ClassInfo): Notice[] {
  const shared = new Set(overrides.map(({ sameAs }) => sameAs));
  return matches.flatMap(({ student, rows, doubt, otherName }): Notice[] => {
    if (shared.has(student.id) || !(doubt || otherName)) return [];
    const message = doubt
      ? `${doubt} Its grade is not in the gradebook.`
      : `This looks like a group's work. Its grade went only to ${rows[0]?.name}, who handed it in.`;
    return [{ kind: "gradebook", subject: studentLabel(student), message, id: student.id }];
  });
}
