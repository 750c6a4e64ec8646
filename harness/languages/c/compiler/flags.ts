import { templateDepth } from "./limits.ts";

export type Dialect = "c" | "cpp";

/** The precompiled header is refused under other flags, so the engine's build and every compile share these. */
export function compilerCommand(dialect: Dialect): string[] {
  const folders = [...(dialect === "cpp" ? ["c++"] : []), "towers", "clang", "libc"];
  return [
    ...["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-mrelocation-model", "static"],
    ...["-disable-free", "-disable-llvm-verifier", "-discard-value-names", "-fgnuc-version=4.2.1"],
    ...folders.flatMap((folder) => ["-internal-isystem", `/include/${folder}`]),
    ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_GETPID"],
    // Assembly could reach the meter's counter.
    "-fno-gnu-inline-asm",
    // As gcc 12, which only warns of implicit int, implicit declarations and the like.
    "-Wno-everything",
    ...(dialect === "c" ? cFlags : cppFlags),
  ];
}

/** Under the old rules a function that is only declared `inline` still gets a body. */
const cFlags = ["-std=gnu17", "-fgnu89-inline"];

const cppFlags = [
  ...["-std=gnu++20", "-mconstructor-aliases", `-ftemplate-depth=${templateDepth}`, "-D_GNU_SOURCE"],
  // `try` and `throw` compile, so a check that never fails does no harm.
  ...["-fcxx-exceptions", "-fexceptions", "-fignore-exceptions"],
  // An `int` function that returns nothing is a habit, and harmless while nobody uses the value.
  "-fno-strict-return",
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
