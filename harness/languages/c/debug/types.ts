import { attribute, type Entry } from "./entries.ts";

/** Enough of a C or C++ type to pass a value of it, and to show one. */
export type GuestType = { bytes: number; alignment: number } & (
  | { kind: "integer"; signed: boolean }
  | { kind: "char" | "bool" | "real" | "c-string" | "pointer" | "string" | "string-view" | "empty" }
  | { kind: "reference" | "vector"; of: GuestType }
  /** A pair or a plain struct. One with a single member is passed as that member. */
  | { kind: "record"; members: { offset: number; type: GuestType }[] }
  | { kind: "opaque"; name: string }
);

const tag = {
  class: 0x02,
  enumeration: 0x04,
  member: 0x0d,
  pointer: 0x0f,
  reference: 0x10,
  struct: 0x13,
  base: 0x1c,
  basic: 0x24,
  typeParameter: 0x2f,
  rvalueReference: 0x42,
} as const;
/** typedef, const, volatile and restrict. */
const transparentTags = [0x16, 0x26, 0x35, 0x37];
const encoding = { bool: 2, real: 4, signed: 5, signedChar: 6 } as const;
const passedByReference = 4;
const word = { bytes: 4, alignment: 4 };
const threeWords = { bytes: 12, alignment: 4 };
/** Also keeps a type that refers to itself finite. */
const maxNesting = 5;

export function readType(entry: Entry | undefined, nesting = 0): GuestType | undefined {
  if (!entry) return undefined;
  if (transparentTags.includes(entry.tag)) return readType(entry.type, nesting);
  const name = entry.text(attribute.name);
  const bytes = entry.number(attribute.byteSize) ?? 0;
  const shortName = name.replace(/<.*/, "<…>") || "…";
  const opaque = { kind: "opaque", name: shortName, bytes, alignment: 4 } as const;
  if (nesting > maxNesting) return opaque;
  const inner = ({ type }: Entry): GuestType => readType(type, nesting + 1) ?? opaque;

  switch (entry.tag) {
    case tag.basic:
      return readBasic(entry.number(attribute.encoding), name, bytes) ?? opaque;
    case tag.enumeration:
      return { kind: "integer", signed: true, bytes, alignment: bytes };
    case tag.pointer:
      return { kind: inner(entry).kind === "char" ? "c-string" : "pointer", ...word };
    case tag.reference:
    case tag.rvalueReference:
      return { kind: "reference", of: inner(entry), ...word };
    case tag.class:
    case tag.struct:
      return readClass(entry, name, inner) ?? opaque;
    default:
      return opaque;
  }
}

function readBasic(code: number | undefined, name: string, bytes: number): GuestType | undefined {
  const size = { bytes, alignment: bytes };
  if (bytes < 1 || bytes > 8) return undefined;
  if (name === "char") return { kind: "char", ...size };
  if (code === encoding.bool) return { kind: "bool", ...size };
  if (code === encoding.real) return { kind: "real", ...size };
  return { kind: "integer", signed: code === encoding.signed || code === encoding.signedChar, ...size };
}

/** The library's classes are mostly only declared, so their layouts are known by name. */
function readClass(entry: Entry, name: string, inner: (entry: Entry) => GuestType): GuestType | undefined {
  if (name.startsWith("basic_string<char,")) return { kind: "string", ...threeWords };
  if (name.startsWith("basic_string_view<char,")) return { kind: "string-view", bytes: 8, alignment: 4 };
  const [first, second] = entry.children.filter((child) => child.tag === tag.typeParameter).map(inner);
  if (name.startsWith("vector<") && first?.bytes && first.kind !== "bool") {
    return { kind: "vector", of: first, ...threeWords };
  }
  if (name.startsWith("pair<") && first?.bytes && second?.bytes) {
    const roundUp = (bytes: number, to: number): number => Math.ceil(bytes / to) * to;
    const offset = roundUp(first.bytes, second.alignment);
    const alignment = Math.max(first.alignment, second.alignment);
    const members = [
      { offset: 0, type: first },
      { offset, type: second },
    ];
    return { kind: "record", members, bytes: roundUp(offset + second.bytes, alignment), alignment };
  }

  const isPlain =
    !entry.number(attribute.declaration) &&
    entry.number(attribute.callingConvention) !== passedByReference &&
    !entry.children.some((child) => child.tag === tag.base);
  if (!isPlain) return undefined;
  const members = entry.children
    .filter((child) => child.tag === tag.member && !child.number(attribute.declaration))
    .map((child) => ({ offset: child.number(attribute.memberOffset) ?? 0, type: inner(child) }));
  if (members.length === 0) return { kind: "empty", bytes: 1, alignment: 1 };
  const alignment = Math.max(...members.map(({ type }) => type.alignment));
  return { kind: "record", members, bytes: entry.number(attribute.byteSize) ?? 0, alignment };
}
