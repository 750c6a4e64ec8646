import type { Signature } from "../../../sandbox/signature.ts";

const notCode = String.raw`//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const longs = new RegExp(String.raw`${notCode}|\blong\s+(?:long|double)\b|\b(long|\d+[uU]?[lL])\b`, "g");

const includes = /^[ \t]*#[ \t]*include[ \t]*[<"]([\w+./\\]+)[>"]/gm;
/** Of Visual Studio and Turbo C. Students include them by habit, and take nothing from them. */
const idleHeaders = ["stdafx.h", "pch.h", "tchar.h", "process.h", "dos.h"];

/** On Windows a header's name may have any case, and either slash. */
export function withPortableIncludes(source: string): string {
  return source.replace(includes, (line, name: string) => {
    const header = name.toLowerCase().replaceAll("\\", "/");
    return idleHeaders.includes(header) ? "" : line.replace(name, header);
  });
}

/** A `long` has 64 bits on Linux and macOS, and 32 in WebAssembly. It is widened where the exercise needs that. */
export function withWideLongs(source: string, signature: Signature | null): string {
  const types = signature ? [signature.returns, ...signature.parameters.map(({ type }) => type)] : [];
  if (!types.some((type) => type.startsWith("long"))) return source;
  return source.replace(longs, (text, narrow?: string) =>
    narrow === undefined ? text : text + (narrow === "long" ? " long" : narrow.slice(-1)),
  );
}
