import { Argument, type Command } from "commander";
import { languagesOption, withAssignment } from "../options.ts";
import type { Platform } from "../publishing/bundle.ts";
import type { SiteChoice } from "../publishing/site-plan.ts";

const platforms: Platform[] = ["gradescope", "prairielearn", "classroom50"];

export function addBundle(program: Command): void {
  const command = program
    .command("bundle")
    .summary("write an autograder for Gradescope, PrairieLearn or Classroom 50")
    .description("Write an autograder that carries the kit and your assignment, hidden cases included.")
    .addArgument(new Argument("<platform>", "where it will run").choices(platforms));
  withAssignment(command, "./towers.yaml, else hanoi")
    .addOption(languagesOption("allow only these, such as javascript,python"))
    .option("--out <path>", "the zip or folder to write (default: autograder.zip, question or autograder)")
    .addHelpText(
      "after",
      "\nExample:\n  towers bundle gradescope --assignment towers.yaml --out autograder.zip",
    )
    .action(async (platform: Platform, options: SiteChoice & { out?: string }) =>
      (await import("../publishing/bundle.ts")).bundle(platform, options),
    );
}
