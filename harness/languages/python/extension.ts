/** Python code that runs a file's `install` with these arguments, and leaves no name behind in the student's module. */
export function extension(source: string, ...given: (string | number | object)[]): string {
  const call = `install(${given.map((value) => JSON.stringify(value)).join(", ")})`;
  return `exec(${JSON.stringify(`${source}\n${call}`)}, {})`;
}
