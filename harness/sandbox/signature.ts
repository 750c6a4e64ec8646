/** What passes into and out of a guest. Anything else crosses as its printed form, in `{ shown }`. */
export type Value = null | boolean | number | string | Value[] | { shown: string };

/**
 * `long` is a whole number up to 2^53 (`long long` in C). `char` is a one-letter string outside C and C++.
 * `string` is `const char *` in C and `std::string` in C++; lists are `std::vector`, and C has none.
 */
export type ScalarType = "int" | "long" | "float" | "bool" | "char" | "string";
export type ValueType = ScalarType | `${ScalarType}[]`;

export interface Signature {
  name: string;
  parameters: { name: string; type: ValueType }[];
  /** `lines`: the function may print, return or yield its lines, and may be declared with any return type. */
  returns: ValueType | "lines";
}
