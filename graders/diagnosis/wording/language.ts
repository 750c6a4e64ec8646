import { listed } from "../../model/text.ts";
import { withExample } from "./difference.ts";
import { entry } from "./entry.ts";

const roomIdea =
  "How large do the numbers get in the largest case, the intermediate ones included? Every one needs room.";

/** Where the idea is right, and the language does something else with it than the student expects. */
export const languageEntries = {
  narrowType: entry<{ type: string }>(
    "overflow",
    ({ type }) =>
      `Small cases are right, but in this one a number outgrows the type \`${type}\`, and wraps round.${/long/.test(type) ? " Here, as on Windows, `long` has only 32 bits." : ""}`,
    `A type of 32 bits ends at about 2 billion. ${roomIdea}`,
  ),
  markerOverflows: entry<{ code: string }>(
    "overflow",
    ({ code }) =>
      `\`${code}\` is the largest number that its type can hold. When something is added to it, it wraps round to a negative number.`,
    "A value that stands for “no way” must be checked for before anything is added to it, or leave room above it.",
  ),
  narrowShift: entry<{ number: string }>(
    "overflow",
    ({ number }) =>
      `Small cases are right, but the \`${number}\` that is shifted is an \`int\`, whatever receives the result, and in this case the result outgrows it.`,
    "An expression is worked out in the type of its operands, and only then converted. A number can be written with a wider type.",
  ),
  narrowOperator: entry<{ sign: string }>(
    "overflow",
    ({ sign }) =>
      `Small cases are right, but \`${sign}\` works on only 32 bits, and in this case a number outgrows them.`,
    "JavaScript's bit operators cut their operands to 32 bits. Its ordinary arithmetic is exact up to 2 to the power 53.",
  ),
  inexactNumber: entry<{ call: string }>(
    "overflow",
    ({ call }) => `${call} returns a number too large to be held exactly, so its last digits are lost.`,
    `Whole numbers are exact only up to 2 to the power 53. ${roomIdea}`,
  ),
  fractionalDivision: entry(
    "language-pitfall",
    () => "In this language `/` keeps the fraction: 7 / 2 is 3.5. This line needs a whole number.",
    "Look up how your language divides and rounds down.",
  ),
  roundsUp: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) => `\`${code}\` can round up: it turns 3.7 into 4. This line must drop the fraction.`,
    "Look up how your language divides and rounds down.",
  ),
  unfilledText: entry<{ placeholder: string; filler: string }>(
    "language-pitfall",
    ({ placeholder, filler }) =>
      `This text comes out as it is written, with \`${placeholder}\` in it: only ${filler} fills in values.`,
    "Compare your output with the expected text, then look at how this text begins.",
  ),
  characterFormat: entry<{ specifier: string }>(
    "language-pitfall",
    ({ specifier }) =>
      `This line prints a \`char\` with \`${specifier}\`, which does not show it as a letter.`,
    "printf goes by the format alone. Each % must fit the type of the value that it stands for.",
  ),
  readFormat: entry<{ specifier: string; name: string }>(
    "language-pitfall",
    ({ specifier, name }) =>
      `\`${specifier}\` does not fit the type of \`${name}\`, so \`${name}\` does not get the value that is in the input.`,
    "scanf goes by the format alone. Each % must fit the type of the variable that it fills.",
  ),
  caretForPower: entry(
    "language-pitfall",
    () => "`^` is no power in this language: it is the exclusive or of the bits, so 2 ^ 3 is 1.",
    "Look up how your language raises a number to a power.",
  ),
  negativeIndex: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) => `\`${code}\` is undefined: in JavaScript a negative index does not count from the end.`,
    "Indexes run from 0 to one less than the length.",
  ),
  textIdentity: entry<{ sign: string }>(
    "language-pitfall",
    ({ sign }) =>
      `\`${sign}\` asks whether two strings are one and the same object, not whether they have the same characters.`,
    "Compare strings with their `equals` method. `==` is right for numbers and for single `char`s.",
  ),
  textAddresses: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) => `\`${code}\` compares two addresses, and not the characters that are stored there.`,
    "A pointer says where something is. Which sign gives you the thing itself?",
  ),
  bareAlternative: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) =>
      `\`${code}\` stands alone in this condition, so nothing is compared with it. It counts as true unless it is 0 or empty.`,
    "Each side of an “or” or an “and” must be a whole comparison.",
  ),
  emptyCountsAsFalse: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) =>
      `This condition tests \`${code}\` by itself, so a 0 or an empty value is treated as if there were no value at all.`,
    "Ask exactly what you mean: is the value missing?",
  ),
  otherNothing: entry<{ written: string }>(
    "language-pitfall",
    ({ written }) =>
      `This line looks for \`${written}\`, but the missing value here is the other kind. \`null\` and \`undefined\` are two different values.`,
    "An empty link holds `null`. What was never given a value is `undefined`.",
  ),
  numberInText: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) => `\`${code}\` is a number, and Python's \`+\` joins a text only to another text.`,
    "Turn the number into text first, or let an f-string do it.",
  ),
  inputAsNumber: entry(
    "language-pitfall",
    () => "`input` gives a text, even when digits are typed, and your code goes on to use it as a number.",
    'The text "3" is not the number 3. Convert it as soon as it is read.',
  ),
  printedNothing: entry<{ name: string }>(
    "extra-output",
    ({ name }) =>
      `This line prints what ${name} returns, and ${name} returns nothing, which comes out as a line of its own.`,
    "A function that does its own printing only needs to be called.",
  ),
  replacedFunction: entry<{ name: string; definedAt: number }>(
    "language-pitfall",
    ({ name, definedAt }) =>
      `This import takes over the name \`${name}\`, so the library's is called, and your own function on line ${definedAt} never runs.`,
    "In Python a name stands for whatever was given to it last, whether by `def` or by `import`.",
  ),
  loopWithoutBody: entry(
    "language-pitfall",
    () => "The semicolon is this loop's whole body, so what follows it is no part of the loop.",
    "A loop repeats the one statement after it, and a semicolon by itself is a statement.",
  ),
  hiddenOuter: entry<{ name: string; at: number; outerLine: number }>(
    "undefined-name",
    ({ name, at, outerLine }) =>
      `Line ${at} assigns to \`${name}\`, so Python gives each call a \`${name}\` of its own. Nothing at the start of this function says that you mean the one on line ${outerLine}.`,
    "Calls share a value best by passing it in and returning it. To assign to an outer variable, a function must declare it global or nonlocal.",
  ),
  implicitGlobal: entry<{ name: string }>(
    "language-pitfall",
    ({ name }) =>
      `\`${name}\` is never declared, so all the calls share one \`${name}\`. An inner call overwrites the value that this call still needs.`,
    "Each call gets its own variable only if the function declares it.",
  ),
  passedByValue: entry<{ name: string }>(
    "language-pitfall",
    ({ name }) =>
      `The function gets a copy of \`${name}\`. What it changes in that copy is lost when it returns.`,
    "Look up how to pass something by reference.",
  ),
  passedByReference: entry<{ name: string }>(
    "shared-state",
    ({ name }) =>
      `\`${name}\` is passed by reference, so all the calls share it. What one call does to it is still there for the next.`,
    "Should each call have its own copy of this value?",
  ),
  letterInSum: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) =>
      `\`${code}\` has no string in it, so \`+\` adds the character's code as a number: 'a' + 1 is 98.`,
    "`+` joins only when one of its two sides is a string, and it works from left to right.",
  ),
  digitWithoutQuotes: entry<{ digit: string }>(
    "language-pitfall",
    ({ digit }) =>
      `This line compares a character with the number ${digit}, which is not the character '${digit}'.`,
    "How is a character written in the code?",
  ),
  letterAsNumber: entry<{ names: string[]; type: string }>(
    "language-pitfall",
    ({ names, type }) =>
      `The exercise passes characters for ${listed(names.map((name) => `\`${name}\``))}. An \`${type}\` prints a character as its code, so A comes out as 65 and C as 67.`,
    "A value is printed as the type of the variable that holds it.",
  ),
  wholeDivision: entry(
    "language-pitfall",
    () =>
      "Both sides of this `/` are whole numbers, so the fraction is dropped: 7 / 2 is 3. Storing the result in a variable for fractions does not bring it back.",
    "The fraction is kept if one side of the division has a type that holds fractions.",
  ),
  dividesFirst: entry(
    "language-pitfall",
    (_facts, _, example) =>
      withExample(
        "This line divides whole numbers before it multiplies, so the fraction is lost too early.",
        example,
      ),
    "With whole numbers, 5 / 2 * 4 is 8 and not 10. The order matters.",
  ),
  digitAsText: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) =>
      `\`${code}\` is a character, and this line uses it as a number. The character "7" is not the number 7.`,
    "Turn the digit into a number before you compare it or add it.",
  ),
  joinedNotAdded: entry(
    "language-pitfall",
    () => 'After a text, `+` joins and does not add. So `"Total: " + 1 + 2` gives "Total: 12".',
    "`+` is worked out from left to right. How can you have the numbers added first?",
  ),
  wrongFormat: entry<{ specifier: string }>(
    "wording",
    ({ specifier }, _, example) =>
      withExample(`\`${specifier}\` does not show this value as the exercise asks.`, example),
    "Each % must fit the type of its value. It can also say how many decimals to show.",
  ),
  spreadTooLong: entry<{ name: string }>(
    "language-pitfall",
    ({ name }) =>
      `The smaller cases are right. Here \`${name}(...list)\` fails, because \`...\` makes each item an argument, and a call cannot take that many.`,
    "`concat` joins two lists of any length. So does a loop.",
  ),
};
