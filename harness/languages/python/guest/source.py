"""Compiles the student's file, and finds its frames again."""

import __future__
import ast

FILENAME = "main.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def parse(source):
    return compile(source, FILENAME, "exec", ast.PyCF_ONLY_AST)


def compile_whole(tree):
    return compile(tree, FILENAME, "exec")


def compile_statements(tree):
    """One code object for each top-level statement, so that the host can run or skip each."""
    codes = []
    flags = 0
    for statement in tree.body:
        codes.append(compile(ast.Module([statement], []), FILENAME, "exec", flags))
        flags = codes[-1].co_flags & __future__.annotations.compiler_flag
    return codes


def _assigns_literal(statement):
    if not isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return False
    return isinstance(statement.value, (ast.Constant, ast.Dict, ast.Lambda, ast.List, ast.Tuple))


def describe_statement(statement):
    if isinstance(statement, IMPORTS):
        kind = "import"
    elif isinstance(statement, DEFINITIONS) or _assigns_literal(statement):
        kind = "definition"
    else:
        kind = "driver"
    return {"kind": kind, "line": statement.lineno}


def binds(statement, name):
    """Whether running this top-level statement could give `name` a value."""
    if isinstance(statement, DEFINITIONS):
        return statement.name == name
    if isinstance(statement, ast.alias):
        return (statement.asname or statement.name.partition(".")[0]) == name
    if isinstance(statement, (ast.comprehension, ast.Lambda)):
        return False
    if isinstance(statement, ast.Name):
        return statement.id == name and isinstance(statement.ctx, ast.Store)
    return any(binds(child, name) for child in ast.iter_child_nodes(statement))


def while_lines(statements):
    """The numbers of the lines that `while` loops take up."""
    lines = set()
    for statement in statements:
        if isinstance(statement, ast.While):
            lines.update(range(statement.lineno, statement.end_lineno + 1))
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            lines |= while_lines(getattr(statement, block, ()))
    return lines


def student_frames(frame):
    """The student's frames from this one outwards."""
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back
