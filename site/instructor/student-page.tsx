import type { JSX } from "preact";
import { type StudentResult, studentLabel } from "../../graders/classroom/student.ts";
import { StudentView } from "../../graders/reports/html/student.tsx";
import { inert } from "../../graders/reports/wording.ts";
import { hrefOf } from "../shell/router.ts";
import type { GradedClass } from "./class-session.ts";

export function StudentPage({
  student,
  graded,
}: {
  student: StudentResult;
  graded: GradedClass;
}): JSX.Element {
  return (
    <div class="stack">
      <a href={hrefOf("grade")}>← All students</a>
      <h1>{inert(studentLabel(student))}</h1>
      <div class="report">
        <StudentView student={student} info={graded.settled.info} heading="h2" />
      </div>
    </div>
  );
}
