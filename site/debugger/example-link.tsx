import type { JSX } from "preact";
import type { Exercise } from "../../exercises/exercise.ts";
import { Icon } from "../parts/icon.tsx";
import { hrefOf } from "../shell/router.ts";
import { type Site, useSite } from "../shell/site.ts";

/** The example is one edit from an answer, so a published assignment has none. */
export function exampleExercise({ catalog }: Site): Exercise | undefined {
  return catalog.published ? undefined : catalog.assignment.exercises.find(({ id }) => id === "hanoi");
}

/** Shows nothing where there is no example, or if it is not one of `exercise`. */
export function ExampleLink({ exercise }: { exercise?: Exercise }): JSX.Element | null {
  const offered = exampleExercise(useSite());
  if (!offered || (exercise && exercise !== offered)) return null;
  return (
    <a class="button" href={hrefOf("example")}>
      <Icon name="bug" />
      See a broken example
    </a>
  );
}
