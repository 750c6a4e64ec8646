import { InputError } from "../../exercises/input-error.ts";

export const maxSourceBytes = 256 * 1024;

export function detectEncoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | "utf-8" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte-order mark, UTF-16 shows as a zero beside each ASCII character.
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return "utf-16le";
  if (bytes[1] && bytes[0] === 0 && bytes[2] === 0) return "utf-16be";
  return "utf-8";
}

/** Node 20 decodes Windows-1252 as Latin-1, which lacks these characters at 0x80 to 0x9F. */
const windowsCharacters = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function decode(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasUtf8Mark) return new TextDecoder().decode(bytes);
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (character) => windowsCharacters.charAt(character.charCodeAt(0) - 0x80));
  }
}

/** Text as people save it (UTF-8, UTF-16 or Windows-1252, any line ends), with LF line ends and no mark. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\ufeff+/, "")
    .replace(/\r*\n|\r/g, "\n");
}

export function checkSourceSize(name: string, byteCount: number): void {
  if (byteCount > maxSourceBytes) {
    throw new InputError(
      `${name} is ${Math.ceil(byteCount / 1024)} KB; a source file may be ${maxSourceBytes / 1024} KB at most.`,
    );
  }
}

/** A student's file as text. Throws an `InputError` for one that is too large, binary or empty. */
export function decodeSource(name: string, bytes: Uint8Array): string {
  checkSourceSize(name, bytes.length);
  // Old DOS editors end a file with Ctrl-Z.
  const text = decodeText(bytes).replace(/\p{Cc}$/u, (last) => (last === "\x1a" ? "" : last));
  if (text.includes("\0") || /^(%PDF-|\{\\rtf)/.test(text)) {
    throw new InputError(`${name} is not plain text. Save it from a code editor, as source code.`);
  }
  if (text.trim() === "") throw new InputError(`${name} is empty.`);
  return text;
}
