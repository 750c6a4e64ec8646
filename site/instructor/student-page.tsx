import type { JSX } from "preact";
import { type StudentResult, studentLabel } from "../../graders/classroom/student.ts";
import type { Attempt } from "../../graders/jobs.ts";
import { StudentView } from "../../graders/reports/html/student.tsx";
import { inert } from "../../graders/reports/wording.ts";
import type { ExerciseResult } from "../../graders/result.ts";
import { Icon } from "../parts/icon.tsx";
import { hrefOf } from "../shell/router.ts";
import type { GradedClass } from "./class-session.ts";

export function StudentPage({
  student,
  graded,
  onDebug,
}: {
  student: StudentResult;
  graded: GradedClass;
  onDebug: (attempt: Attempt) => void;
}): JSX.Element {
  function debugButton({ exercise: id, file, language }: ExerciseResult): JSX.Element | null {
    const exercise = graded.assignment.exercises.find((each) => each.id === id);
    const source = student.sources.find((each) => each.file === file)?.text;
    if (!exercise || !language || source === undefined) return null;
    return (
      <p>
        <button type="button" onClick={() => onDebug({ exercise, language, source })}>
          <Icon name="bug" />
          Open in the debugger
        </button>
      </p>
    );
  }
  return (
    <div class="stack">
      <a href={hrefOf("grade")}>← All students</a>
      <h1>{inert(studentLabel(student))}</h1>
      <div class="report">
        <StudentView student={student} info={graded.settled.info} heading="h2" actions={debugButton} />
      </div>
    </div>
  );
}
