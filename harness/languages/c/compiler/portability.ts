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
