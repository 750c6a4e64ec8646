import { switchList } from "../sandbox/switches.ts";

/**
 * How the many edits of a program share one compile. Each place holds all its versions, and one of the run's
 * `switches` picks among them.
 */
export interface Packing {
  /** An expression for the switch with this number. */
  switchAt(index: number): string;
  /** The source, with whatever must declare that many switches. */
  withSwitches?(source: string, count: number): string;
  /** One of two expressions. Each must start a line, so that a compiler's error shows which is at fault. */
  eitherValue(test: string, yes: string, no: string): string;
  /** The same for two lists of statements. */
  eitherStatement(test: string, yes: string, no: string): string;
  /** Statements that hold for a whole function, and so cannot be repeated in it. */
  unrepeatable?: RegExp;
  /** A declaration that holds for a whole function. If one version added it, all would have it. */
  hoisted?: RegExp;
  /** The body of a function that returns a value, where it must be more than the block. */
  valueBody?(block: string): string;
  /**
   * Where a default value is worked out before any switch is set: what stands in its place, and the statement that
   * gives the parameter its value instead.
   */
  lateDefault?: { mark: string; fill(name: string, value: string): string };
  /** A first value for a variable of this type, where the compiler refuses one that some version may leave unset. */
  blankValue?(type: string): string;
  /** A statement that exchanges the values of two plain variables. */
  exchange?(a: string, b: string): string;
}

/** For the languages that put blocks in braces. */
export const bracePacking: Packing = {
  switchAt: (index) => `${switchList}[${index}]`,
  eitherValue: (test, yes, no) => `(${test} ?\n${yes} :\n${no})`,
  eitherStatement: (test, yes, no) => `{ if (${test}) {\n${yes}\n} else {\n${no}\n} }`,
};
