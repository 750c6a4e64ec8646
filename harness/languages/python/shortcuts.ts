import { extension } from "./extension.ts";

const source = String.raw`
import ast
import gc
import re
import sys
from types import CodeType

from _towers import habit_edits, overwritten, source

run = sys._towers_serve.__defaults__[0]
usual_compile, usual_whole = run.compile, source.compile_whole
usual_statements, usual_called = source.compile_statements, overwritten._names_only_called
open_needed_guards = habit_edits.open_needed_guards

def names_in(code):
    return set(code.co_names).union(*[names_in(inner) for inner in code.co_consts if type(inner) is CodeType])

def may_need_guards(tree, codes, text, function_name):
    guards = [statement for statement in tree.body if habit_edits._is_main_guard(statement)]
    if not guards:
        return False
    others = [statement for statement in tree.body if statement not in guards]
    declared = set(re.findall(r"\w+", " ".join(re.findall(r"global\b((?:\\\n|.)*)", text))))
    defined = [code for statement, code in zip(tree.body, codes) if isinstance(statement, source.DEFINITIONS)]
    wanted = {function_name}.union(*map(names_in, defined))
    guarded = declared | {name for name in wanted if any(source.binds(guard, name) for guard in guards)}
    return any(not any(source.binds(statement, name) for statement in others) for name in guarded)

def while_lines(statements):
    lines, waiting = set(), list(statements)
    for statement in waiting:
        kind = type(statement)
        if kind is ast.While:
            lines.update(range(statement.lineno, statement.end_lineno + 1))
        elif kind is ast.If:
            waiting += statement.body + statement.orelse
        elif kind not in (ast.Expr, ast.Assign, ast.Return):
            for block in ("body", "orelse", "finalbody", "handlers", "cases"):
                waiting += getattr(statement, block, ())
    return lines

def compile_quickly(text, function_name, depth, trace, trace_limits):
    def compile_statements(tree):
        codes = usual_statements(tree)
        if not may_need_guards(tree, codes, text, function_name):
            return codes
        open_needed_guards(tree, function_name)
        habit_edits.split_imports(tree)
        return usual_statements(tree)

    def names_only_called(tree):
        known = vars(overwritten.builtins) | run.keeper.latest
        called = set(re.findall(r"(\w+)[ )]*\(", text)) & known.keys()
        return set() if all(callable(run.namespace.get(name, print)) for name in called) else usual_called(tree)

    habit_edits.open_needed_guards = lambda tree, name: None
    source.compile_statements, overwritten._names_only_called = compile_statements, names_only_called
    source.while_lines = while_lines if "while" in text else lambda statements: ()
    has_pause = "input" in text and re.search(r"(?m)(^|[:;])[ \t(]*input\b", text)
    if not (function_name or trace or has_pause or "while" in text):
        source.parse = lambda text: ast.Module([], [])
        source.compile_whole = lambda tree: usual_whole(text)
    gc.disable()
    reply = usual_compile(text, function_name, depth, trace, trace_limits)
    # Or the collector would go through the tree again and again.
    gc.freeze()
    gc.enable()
    return reply

def install():
    run.compile = compile_quickly
`;

/**
 * For a source with switches, whose syntax tree takes longer to walk than to compile. This makes the guest's `compile`
 * look at the text and the bytecode first, and walk or build the tree only where the result could depend on it.
 */
export const shortcuts = extension(source);
