import * as z from "zod";
import { YamlFile } from "../../exercises/yaml-file.ts";
import { hundredths } from "../score.ts";

/** An instructor's decision about one student. It has `score`, `sameAs` or `files`. */
export interface Override {
  student: string;
  reason: string;
  /** In the assignment's points. */
  score?: number;
  /** The id of the student whose work counts for this one too. */
  sameAs?: string;
  /** The only files to consider. */
  files?: string[];
}

export const overridesTemplate = `# Your decisions about single students. They hold through every regrade.
# A reason is required, and the student's feedback page shows it.
version: 1
overrides:
#  - student: "1004"          # the id in grades.csv
#    score: 80%               # or points, such as 7.5
#    reason: The handout was unclear about the wording.
#  - student: "1005"
#    sameAs: "1006"           # a partner's work, or work that matched no row
#    reason: Worked as a pair.
#  - student: "1007"
#    files: [final/towers.py] # which of several files to grade
#    reason: The other file is a draft.
`;

const id = z.union([z.string().min(1), z.number()], { error: "must be a student's id" });
const scoreRule = "must be points, such as 7.5, or a share, such as 75%";

const overridesFileSchema = z.preprocess(
  (value) => value ?? {},
  z.strictObject({
    version: z.literal(1, "must be 1; a higher one needs a newer Towers").default(1),
    overrides: z
      .array(
        z.strictObject({
          student: id,
          reason: z.string().trim().min(1, "must say why"),
          score: z
            .union([z.number(), z.string().regex(/^\d+([.,]\d{1,2}|\.\d+)? ?%?$/, scoreRule)], {
              error: scoreRule,
            })
            .optional(),
          sameAs: id.optional(),
          files: z.array(z.string()).min(1).optional(),
        }),
      )
      .nullish(),
  }),
);

function pointsOf(score: number | string, maxScore: number): number {
  const amount = Number.parseFloat(String(score).replace(",", "."));
  return hundredths(String(score).endsWith("%") ? (amount * maxScore) / 100 : amount);
}

/** Throws an `InputError` that names the line. */
export function readOverrides(
  name: string,
  text: string,
  { exercises }: { exercises: { points: number }[] },
): Override[] {
  const maxScore = hundredths(exercises.reduce((sum, { points }) => sum + points, 0));
  const file = new YamlFile(name, text, overridesFileSchema);
  const fail = (index: number, key: string, message: string): never => {
    throw file.error(["overrides", index, key], message);
  };
  const overrides = (file.data.overrides ?? []).map((entry, index): Override => {
    const idAt = (key: "student" | "sameAs"): string =>
      (file.textAt(["overrides", index, key]) ?? String(entry[key])).trim().normalize("NFC");
    const { reason, score, sameAs, files } = entry;
    if ([score, sameAs, files].filter((part) => part !== undefined).length !== 1) {
      fail(index, "student", "must have exactly one of score, sameAs and files");
    }
    const points = score === undefined ? undefined : pointsOf(score, maxScore);
    if (points !== undefined && !(points >= 0 && points <= maxScore)) {
      fail(index, "score", `must be from 0 to the assignment's ${maxScore} points`);
    }
    const decision = files
      ? { files }
      : points === undefined
        ? { sameAs: idAt("sameAs") }
        : { score: points };
    return { student: idAt("student"), reason, ...decision };
  });
  for (const [index, { student, sameAs }] of overrides.entries()) {
    if (overrides.findIndex((other) => other.student === student) < index) {
      fail(index, "student", `${student} has an override already`);
    }
    if (overrides.some((other) => other.student === sameAs && other.sameAs !== undefined)) {
      fail(index, "sameAs", "must name a student who has no sameAs of their own");
    }
  }
  return overrides;
}
