import { getLineInfo, tokenizer } from "acorn";
import { rejection, type Stop } from "../stop.ts";

const closers: Record<string, string> = { "(": ")", "[": "]", "{": "}", "${": "}" };

interface Opener {
  bracket: string;
  offset: number;
}

/** The innermost bracket that is still open at `offset`. */
function openBracket(text: string, offset: number): Opener | undefined {
  const open: Opener[] = [];
  try {
    for (const { type, start } of tokenizer(text.slice(0, offset), { ecmaVersion: "latest" })) {
      if (Object.hasOwn(closers, type.label)) open.push({ bracket: type.label, offset: start });
      else if (Object.values(closers).includes(type.label)) open.pop();
    }
  } catch {
    return undefined;
  }
  return open.at(-1);
}

/** Parsers say only "Unexpected token". This names the token, and what may be missing before it. */
function explainToken(text: string, offset: number): string {
  const token = /^(?:[\w$]+|"[^"\n]*"|'[^'\n]*'|\S)/u.exec(text.slice(offset, offset + 40))?.[0];
  const opener = openBracket(text, offset);
  const unclosed = opener && `The ${opener.bracket} on line ${getLineInfo(text, opener.offset).line}`;
  if (token === undefined)
    return `The file ends too early.${unclosed ? ` ${unclosed} is never closed.` : ""}`;
  const unexpected = `Unexpected ${/^["']/.test(token) ? token : `'${token}'`}.`;
  if (/^[)\]}]$/.test(token)) {
    if (!opener) return `${unexpected} It closes nothing.`;
    return closers[opener.bracket] === token ? unexpected : `${unexpected} ${unclosed} is still open.`;
  }
  const inList = opener?.bracket === "(" || opener?.bracket === "[";
  return inList
    ? `${unexpected} A comma or a ${closers[opener.bracket]} may be missing before it.`
    : unexpected;
}

export function syntaxError(text: string, offset: number, parserMessage: string): Stop {
  const plain = parserMessage.replace(/ \(\d+:\d+\)$/, "");
  const curlyQuote = /[‘’“”]/.exec(text.charAt(offset))?.[0];
  const explanation = curlyQuote
    ? `Unexpected ${curlyQuote}. Code needs straight quotes: " or '.`
    : plain.startsWith("Unexpected token")
      ? explainToken(text, offset)
      : `${plain.replace(/\.$/, "")}.`;
  // An error at the end of the file belongs to its last line of code.
  const { line, column } = getLineInfo(text, Math.min(offset, text.trimEnd().length));
  return rejection({ kind: "syntax", message: `SyntaxError: ${explanation}`, line, column: column + 1 });
}
