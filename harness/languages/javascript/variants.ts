import type { Program } from "../language.ts";
import type { Image } from "./image.ts";
import { JavaScriptProgram } from "./program.ts";
import { strippingLines } from "./quickjs/strip-lines.ts";
import type { StudentFile } from "./source/script.ts";
import { switchPrelude } from "./switches.ts";

/** Runs with switches, and rough runs, each have their own load of the file, which other runs know nothing of. */
export function withVariants(image: Image, file: StudentFile): Program {
  const variants = new Map<string, Program>();
  return {
    run(request, sink) {
      const { switches, trace } = request;
      const rough = trace ? undefined : request.rough;
      const key = `${switches !== undefined} ${rough}`;
      const variant =
        variants.get(key) ??
        new JavaScriptProgram(
          rough ? { ...image, snapshot: strippingLines(image.snapshot) } : image,
          switches ? { ...file, prelude: switchPrelude + file.prelude } : file,
        );
      variants.set(key, variant);
      return variant.run({ ...request, rough }, sink);
    },
  };
}
