import { switchCount, switchList } from "../../sandbox/switches.ts";
import { casts } from "../../syntax/casts.ts";
import { bracePacking, type Packing } from "../../syntax/packing.ts";
import { type Syntax, templateText } from "../../syntax/syntax.ts";
import { traps } from "./traps.ts";

function constructorFunction(name: string, block: string): string {
  return `__attribute__((constructor)) static void ${name}(void) ${block}`;
}

const packing: Packing = {
  ...bracePacking,
  withSwitches: (source) => `int ${switchList}[${switchCount}];\n${source}`,
  exchange: (a, b) => `{ long towers_held = ${a}; ${a} = ${b}; ${b} = towers_held; }`,
};

export const cSyntax: Syntax = {
  grammar: "tree-sitter-c",
  nodes: {
    function: "function_definition lambda_expression",
    call: "call_expression",
    block: "compound_statement translation_unit",
    branch: "if_statement conditional_expression",
    loop: "while_statement do_statement for_statement for_range_loop",
    binary: "binary_expression",
    assignment: "assignment_expression init_declarator",
    number: "number_literal",
    text: "string_literal char_literal",
    textPiece: "string_content",
    name: "identifier",
    return: "return_statement",
    expressionStatement: "expression_statement",
    yield: "",
    subscript: "subscript_expression",
    parameterList: "parameter_list",
  },
  forbiddable: {
    loops: "",
    assignments: "update_expression",
    classes: "class_specifier struct_specifier",
    constructors: "",
    imports: "",
    freeModules: "",
    // Every file includes headers, so what counts is a call into <math.h>, <algorithm> or <numeric>.
    importedFunctions: `pow powl sqrt sqrtl cbrt exp exp2 log log2 log10 floor ceil round lround llround fmod
      tgamma sin cos tan sort stable_sort reverse rotate unique find find_if count count_if binary_search
      lower_bound upper_bound min_element max_element next_permutation prev_permutation merge inplace_merge
      partition nth_element for_each transform accumulate reduce gcd lcm`,
  },
  compiles: true,
  searchCompiles: 16,
  packing,
  typed: true,
  declaresFirst: true,
  hasStaticLocals: true,
  startsAtMain: true,
  assignmentDeclares: false,
  overflow: { in: "types", widest: "long long", suffix: "LL" },
  pitfalls: ["needsPointer", "textAddresses", "silentRounding"],
  traps,
  libraryNames: ["printf", "puts"],
  statementEnd: ";",
  emptyStatement: ";",
  nothing: "0",
  huge: "1000000000",
  largestWhole: /^INT_MAX$|^2147483647$/,
  truth: "true",
  not: "!",
  // The built-in needs no header.
  power: (base, exponent) => `(long long) (__builtin_pow(${base}, ${exponent}) + 0.5)`,
  sequence: (name, sort) =>
    sort === "char*"
      ? { isEmpty: `${name}[0] == '\\0'`, first: `${name}[0]`, shorter: [`${name} + 1`] }
      : null,
  logic: { or: "||", and: "&&", isNull: "== NULL", isNotNull: "!= NULL" },
  conversions: casts("long long"),
  asNumber: (digit) => `(${digit} - '0')`,
  // Written out, because the file may lack the header for them.
  math: (name, a, b = `-(${a})`) => `(${a} ${name === "min" ? "<" : ">"} ${b} ? ${a} : ${b})`,
  declare: (name, value, type) => `${type} ${name} = ${value};`,
  write: (text, source) => (source.includes("cout") ? `std::cout << "${text}";` : `printf("${text}");`),
  removeFromSet: "erase",
  ifThen: (condition, statement) => `if (${condition}) ${statement};`,
  print: (value) => `puts(${value});`,
  printTemplate(template, source) {
    if (source.includes("<iostream>"))
      return `std::cout << "${templateText(template, ({ name }) => `" << ${name} << "`)}\\n";`;
    const passed = template.flatMap((piece) => (typeof piece === "string" ? [] : piece.name));
    return `printf("${templateText(template, ({ type }) => (type === "int" ? "%d" : "%c"))}\\n", ${passed.join(", ")});`;
  },
  runOnLoad: constructorFunction,
};

export const cppSyntax: Syntax = {
  ...cSyntax,
  grammar: "tree-sitter-cpp",
  searchCompiles: 12,
  sequence(name, sort) {
    if (!/^(string|vector<.*>)$/.test(sort)) return cSyntax.sequence?.(name, sort) ?? null;
    const shorter = sort.endsWith(">")
      ? [`${sort}(${name}.begin() + 1, ${name}.end())`]
      : ["1", `0, ${name}.size() - 1`, `1, ${name}.size() - 2`].map((range) => `${name}.substr(${range})`);
    return {
      isEmpty: `${name}.empty()`,
      first: `${name}[0]`,
      length: `${name}.size()`,
      last: `${name}.back()`,
      shorter,
      ...(sort === "string" && {
        without: (index) => `${name}.substr(0, ${index}) + ${name}.substr(${index} + 1)`,
      }),
    };
  },
  conversions: [
    ...cSyntax.conversions,
    { from: "number", to: "string", form: "std::to_string($)" },
    { from: "char", to: "string", form: "std::string(1, $)" },
  ],
  padded: (number, width) => `std::to_string(${10 ** width} + ${number}).substr(1)`,
  addsAtEnd: { pattern: /^(\w+)\.push_back\((.+)\)$/, inFront: "$1.insert($1.begin(), $2)" },
  pitfalls: ["hiddenChanges", "passedByValue", "textAddresses", "silentRounding"],
  libraryNames: [...cSyntax.libraryNames, "cout", "endl", "true", "false"],
  namespace: {
    names: "cout cin cerr endl string vector to_string function swap pair map".split(" "),
    prefix: "std::",
    statement: "using namespace std",
  },
  print: (value) => `std::cout << ${value} << "\\n";`,
  // A constructor function would run before the file's own objects are made.
  runOnLoad: (name, block) => `static void ${name}() ${block}\nint ${name}_done = (${name}(), 0);`,
};
