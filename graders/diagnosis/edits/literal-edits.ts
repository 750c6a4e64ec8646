import { groupBy } from "../../model/group-by.ts";
import type { Misprint } from "../detect/misprints/misprint.ts";
import { misprints } from "../detect/misprints/misprints.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Edit } from "./edit.ts";

function editOf({ statement, cause, changes, strength }: Misprint): Edit {
  return {
    operator: "text",
    node: statement,
    changes,
    cause,
    ...(strength !== "possible" && { likely: true }),
    ...(strength === "certain" && { certain: true }),
  };
}

/** The misprints as one, without a change that would overlap an earlier one. */
function together([first, ...others]: Misprint[]): Misprint[] {
  if (!first || others.length === 0) return [];
  const changes = [first, ...others]
    .flatMap((misprint) => misprint.changes)
    .filter(({ start, end }, index, all) =>
      all
        .slice(0, index)
        .every((other) => other.start !== start && (other.end <= start || end <= other.start)),
    );
  return [{ ...first, changes }];
}

/** A student who prompts for one value prompts for each. That is one mistake, and not one to search for again. */
function allStrays(fixable: Misprint[], { outline }: FailingCase): Misprint[] {
  const strays = fixable.filter(
    ({ cause, strength }) => cause.topic === "extraOutput" && strength === "certain",
  );
  const alike = groupBy(
    strays,
    ({ statement, isFixedText }) => `${outline.scopeOf(statement).name} ${isFixedText}`,
  );
  return [...alike.values()].flatMap((group) => {
    const others = group.slice(1).map(({ statement }) => statement.line);
    return together(group).map((all) => ({ ...all, cause: { ...all.cause, others } }));
  });
}

/** The edits that give the printing statements the text of the expected output. */
export function literalEdits(failure: FailingCase): Edit[] {
  const fixable = misprints(failure).filter(({ changes }) => changes.length > 0);
  const ofOneStatement = groupBy(
    fixable.filter(({ cause }) => cause.topic !== "wholeList"),
    ({ statement }) => statement,
  );
  const joined = [...ofOneStatement.values()].flatMap(together);
  return [...allStrays(fixable, failure), ...joined, ...fixable].map(editOf);
}
