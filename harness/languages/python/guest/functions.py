"""What a trace needs to know of the student's functions, and the stubs that cut their recursion."""

import ast
import types
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IS_STUBBED = "__towers_is_stubbed__"
TAKES_ARGS, TAKES_KWARGS = 0x04, 0x08


class Function(NamedTuple):
    name: str
    defined_at: int
    positional: tuple
    rest: str | None
    keyword_only: tuple
    keywords: str | None


def _span(node):
    return node.lineno, node.end_lineno, node.col_offset, node.end_col_offset


def _nested_codes(code):
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield constant
            yield from _nested_codes(constant)


def _is_static(node):
    return any(getattr(decorator, "id", None) == "staticmethod" for decorator in node.decorator_list)


def find(tree, codes):
    """Yields each code object that is a `def` or a `lambda`, with its `Function`."""
    definitions, methods, lambda_names = {}, set(), {}
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS):
            definitions[node.name, (node.decorator_list or [node])[0].lineno] = node
        elif isinstance(node, ast.ClassDef):
            methods.update(item for item in node.body if isinstance(item, FUNCTIONS) and not _is_static(item))
        elif isinstance(node, (ast.Assign, ast.AnnAssign, ast.NamedExpr)) and isinstance(node.value, ast.Lambda):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if name := getattr(target, "id", None) or getattr(target, "attr", None):
                lambda_names[_span(node.value.body)] = name
    for code in (nested for outer in codes for nested in _nested_codes(outer)):
        if node := definitions.get((code.co_name, code.co_firstlineno)):
            yield code, _describe(code, node.name, node.lineno, node in methods)
        elif code.co_name == "<lambda>":
            names = (lambda_names[span] for span in code.co_positions() if span in lambda_names)
            yield code, _describe(code, next(names, "(anonymous)"), code.co_firstlineno, False)


def line_of_definition(tree, name):
    """Of the first `def` of this name, at any depth."""
    return next((node.lineno for node in ast.walk(tree) if isinstance(node, FUNCTIONS) and node.name == name), None)


def _describe(code, name, line, is_method):
    named = code.co_argcount + code.co_kwonlyargcount
    starred = iter(code.co_varnames[named:])
    return Function(
        name,
        line,
        positional=code.co_varnames[is_method : code.co_argcount],
        rest=next(starred) if code.co_flags & TAKES_ARGS else None,
        keyword_only=code.co_varnames[code.co_argcount : named],
        keywords=next(starred) if code.co_flags & TAKES_KWARGS else None,
    )


def arguments(function, variables):
    values = [variables[name] for name in function.positional]
    if function.rest:
        values += variables[function.rest]
    values += [variables[name] for name in function.keyword_only]
    if function.keywords:
        values += variables[function.keywords].values()
    return values


def add_stubs(tree):
    """Makes every function ask first whether it should return at once."""
    for node in list(ast.walk(tree)):
        if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
            continue
        is_stubbed = ast.Call(ast.Name(IS_STUBBED, ast.Load()), [], [])
        if isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.IfExp(is_stubbed, ast.Constant(None), node.body), node.body)
        else:
            has_docstring = ast.get_docstring(node, clean=False) is not None
            node.body.insert(has_docstring, ast.If(is_stubbed, [ast.Return()], []))
    ast.fix_missing_locations(tree)
