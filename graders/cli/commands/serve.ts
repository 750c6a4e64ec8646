import type { Command } from "commander";
import { languagesOption, wholeNumber, withAssignment } from "../options.ts";
import type { SiteChoice } from "../publishing/site-plan.ts";

/** Drafts belong to an origin, so the port should be the same each time. */
const usualPort = 4173;

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("serve the site on this machine only")
    .option(
      "--port <number>",
      `0 takes any free port (default: ${usualPort}, if it is free)`,
      wholeNumber(0, 65_535),
    );
  withAssignment(command, "the whole course")
    .addOption(languagesOption("offer only these, such as javascript,python"))
    .action(async (options: SiteChoice & { port?: number }) => {
      const { serve } = await import("../publishing/server.ts");
      await serve(options, usualPort);
    });
}
