import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Exercise } from "../../exercises/exercise.ts";
import type { Attempt } from "../../graders/jobs.ts";
import { hrefOf } from "../shell/router.ts";
import { usePageTitle } from "../shell/site.ts";
import { ScratchWorkspace } from "./scratch-workspace.tsx";

const source = `// One line here is wrong.
function towers(n, from, to, aux) {
  if (n < 1) return;
  towers(n - 1, from, aux, to);
  console.log("Move disk", n, "from", from, "to", to);
  towers(n - 1, aux, from, to);
}
`;

export function ExamplePage({ exercise }: { exercise: Exercise }): JSX.Element {
  usePageTitle("A broken example");
  const attempt = useMemo((): Attempt => ({ exercise, language: "javascript", source }), [exercise]);
  return (
    <ScratchWorkspace attempt={attempt} opens="results">
      <p>
        <strong>A broken example.</strong> Step through it, or try to mend it. Nothing here is saved, and your
        own code is as you left it.
      </p>
      <a href={hrefOf("exercise", exercise.id)}>Write your own</a>
    </ScratchWorkspace>
  );
}
