/** Text copied from a web page or a PDF comes with spaces and marks that no editor shows and no compiler takes. */
export function withPlainSpaces(source: string): string {
  return source.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ").replace(/[\u200b\u2060\ufeff]/g, "");
}
