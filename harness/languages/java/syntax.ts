import { casts } from "../../syntax/casts.ts";
import { type Syntax, templateText } from "../../syntax/syntax.ts";
import { packing } from "./packing.ts";
import { traps } from "./traps.ts";

export const javaSyntax: Syntax = {
  grammar: "tree-sitter-java",
  nodes: {
    function: "method_declaration constructor_declaration lambda_expression",
    call: "method_invocation",
    block: "block constructor_body class_body program",
    branch: "if_statement ternary_expression",
    loop: "while_statement do_statement for_statement enhanced_for_statement",
    binary: "binary_expression",
    assignment: "assignment_expression variable_declarator",
    number:
      "decimal_integer_literal hex_integer_literal binary_integer_literal decimal_floating_point_literal",
    text: "string_literal character_literal",
    textPiece: "string_fragment",
    name: "identifier",
    return: "return_statement",
    expressionStatement: "expression_statement",
    yield: "",
    subscript: "array_access",
    parameterList: "formal_parameters inferred_parameters",
  },
  aliases: {
    local_variable_declaration: "declaration",
    field_declaration: "declaration",
    formal_parameter: "parameter_declaration",
    enhanced_for_statement: "for_range_loop",
    field_access: "member_expression",
  },
  forbiddable: {
    loops: "",
    assignments: "update_expression",
    classes: "class_declaration record_declaration enum_declaration interface_declaration",
    constructors: "",
    imports: "",
    freeModules: "",
    // A starter imports java.util.* for its List, so what counts is a call into one of these classes.
    importedFunctions: "Arrays Collections Collectors Stream IntStream LongStream DoubleStream Pattern",
  },
  // A compile is quick, so an edit that cannot be packed can have its own.
  compiles: false,
  searchCompiles: 40,
  packing,
  typed: true,
  strictTypes: true,
  startsAtMain: true,
  assignmentDeclares: false,
  overflow: { in: "types", widest: "long", suffix: "L" },
  pitfalls: ["textIdentity", "letterInSum"],
  traps,
  libraryNames: ["System", "String", "Math", "out", "println", "print", "printf", "length", "true", "false"],
  statementEnd: ";",
  emptyStatement: ";",
  nothing: "0",
  huge: "1000000000",
  largestWhole: /^Integer\.MAX_VALUE$/,
  truth: "true",
  not: "!",
  power: (base, exponent) => `(int) Math.pow(${base}, ${exponent})`,
  runOnLoad: (_name, block) => `static ${block}`,
  sequence(name, sort) {
    if (sort === "string") {
      const shorter = ["1", `0, ${name}.length() - 1`, `1, ${name}.length() - 1`].map(
        (range) => `${name}.substring(${range})`,
      );
      return {
        isEmpty: `${name}.isEmpty()`,
        first: `${name}.charAt(0)`,
        item: (index) => `${name}.charAt(${index})`,
        length: `${name}.length()`,
        last: `${name}.charAt(${name}.length() - 1)`,
        shorter,
        without: (index) => `${name}.substring(0, ${index}) + ${name}.substring(${index} + 1)`,
      };
    }
    if (sort.endsWith("[]"))
      return {
        isEmpty: `${name}.length == 0`,
        first: `${name}[0]`,
        length: `${name}.length`,
        shorter: [],
        copy: `${name}.clone()`,
      };
    if (!/^(Array|Linked)?List</.test(sort)) return null;
    const [shorter, copy] = [[`${name}.subList(1, ${name}.size())`], `new java.util.ArrayList<>(${name})`];
    return {
      isEmpty: `${name}.isEmpty()`,
      first: `${name}.get(0)`,
      item: (index) => `${name}.get(${index})`,
      length: `${name}.size()`,
      shorter,
      copy,
    };
  },
  isList: (value) => `(${value} instanceof java.util.List)`,
  conversions: [
    ...casts("long"),
    { from: "number char", to: "string", form: "String.valueOf($)" },
    { from: "char", to: "char", form: "Character.toLowerCase($)", rarity: 0.6 },
    { from: "string", to: "string", form: "$.toLowerCase()", rarity: 0.6 },
    { from: "char", to: "char", form: "Character.toUpperCase($)", rarity: 0.8 },
    { from: "number", to: "number", form: "Long.signum($)", rarity: 1 },
    { from: "string", to: "string", form: "$.trim()", rarity: 0.6 },
  ],
  asNumber: (digit) => `(${digit} - '0')`,
  addAll: (list, items) => `${list}.addAll(${items})`,
  padded: (number, width) => `String.format("%0${width}d", ${number})`,
  math: (name, ...values) => `Math.${name}(${values.join(", ")})`,
  declare: (name, value, type) => `${type} ${name} = ${value};`,
  write: (text) => `System.out.print("${text}");`,
  addsAtEnd: { pattern: /^(\w+)\.add\((.+)\)$/, inFront: "$1.add(0, $2)" },
  putInMap: "put",
  dropLast: (name, method) =>
    method === "append"
      ? `${name}.setLength(${name}.length() - 1)`
      : method === "add"
        ? `${name}.remove(${name}.size() - 1)`
        : null,
  removeFromSet: "remove",
  ifThen: (condition, statement) => `if (${condition}) ${statement};`,
  print: (value) => `System.out.println(${value});`,
  printItems: (list, separator) =>
    `System.out.println(${list}.toString().replace("[", "").replace("]", "").replace(", ", "${separator}"));`,
  printTemplate: (template) =>
    `System.out.println("${templateText(template, ({ name }) => `" + ${name} + "`)}");`.replace(' + ""', ""),
};
