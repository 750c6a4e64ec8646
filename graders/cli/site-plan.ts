import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../exercises/input-error.ts";
import { type LanguageId, languageIds, languages } from "../../harness/languages/registry.ts";
import type { EngineManifest } from "../../harness/sandbox/assets.ts";
import { type Catalog, catalogOf } from "../catalog.ts";
import { languagesOf } from "../student-code.ts";
import { kitPaths } from "./kit.ts";
import { type AssignmentChoice, loadAssignment, loadCourse } from "./load.ts";

export interface SiteChoice extends AssignmentChoice {
  languages?: LanguageId[];
}

/** What a site holds beside the prebuilt pages. */
export interface SitePlan {
  catalog: Catalog;
  manifest: EngineManifest;
}

export async function planSite(choice: SiteChoice): Promise<SitePlan> {
  const published = (choice.assignment ?? choice.exercise) !== undefined;
  const whole = published ? await loadAssignment(choice) : await loadCourse();
  const allowed = (choice.languages ?? languageIds).filter((id) => whole.languages?.includes(id) ?? true);
  const exercises = whole.exercises.filter((exercise) => languagesOf(exercise, allowed).length > 0);
  const impossible = whole.exercises.find((exercise) => !exercises.includes(exercise));
  if (published && impossible)
    throw new InputError(`${impossible.id} cannot be done in any of the chosen languages.`);
  const used = allowed.filter((id) => exercises.some((exercise) => languagesOf(exercise).includes(id)));

  const catalog = catalogOf({ ...whole, exercises, languages: used }, published);
  const caseless = catalog.assignment.exercises.find(({ cases }) => cases.length === 0);
  if (caseless)
    throw new InputError(`Every case of ${caseless.id} is hidden, so the site would have nothing to run.`);

  const built: EngineManifest = JSON.parse(readFileSync(join(kitPaths.engines, "manifest.json"), "utf8"));
  const isNeeded = (engine: string): boolean =>
    used.some((id) => languages[id].engine === engine) ||
    languageIds.every((id) => languages[id].engine !== engine);
  return {
    catalog,
    manifest: Object.fromEntries(Object.entries(built).filter(([engine]) => isNeeded(engine))),
  };
}
