"""Edits of the student's syntax tree, for habits that work at a terminal and would fail under a grader."""

import ast
import builtins

from .source import DEFINITIONS, binds

GUARD_TESTS = {ast.dump(ast.parse(test).body[0].value) for test in ("__name__ == '__main__'", "'__main__' == __name__")}


def _is_main_guard(statement):
    return isinstance(statement, ast.If) and not statement.orelse and ast.dump(statement.test) in GUARD_TESTS


def _globals_of(definition):
    """The global names that a definition uses, and those of them that it declares with `global`."""
    used, local, declared = set(), set(), set()
    for node in ast.walk(definition):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else local).add(node.id)
        elif isinstance(node, ast.arg):
            local.add(node.arg)
        elif isinstance(node, ast.Global):
            declared.update(node.names)
    return (used - local - vars(builtins).keys()) | declared, declared


def open_needed_guards(tree, function_name):
    """Code under `if __name__ == "__main__"` becomes top-level code, if the function cannot do without it."""
    guards = [statement for statement in tree.body if _is_main_guard(statement)]
    if not guards:
        return
    others = [statement for statement in tree.body if statement not in guards]
    wanted, set_by_functions = {function_name}, set()
    for statement in others:
        if isinstance(statement, DEFINITIONS):
            used, declared = _globals_of(statement)
            wanted |= used
            set_by_functions |= declared
    guarded = (name for name in wanted if name in set_by_functions or any(binds(guard, name) for guard in guards))
    if any(not any(binds(statement, name) for statement in others) for name in guarded):
        tree.body = [inner for outer in tree.body for inner in (outer.body if outer in guards else [outer])]


def split_imports(tree):
    """`import sys, numpy` becomes two statements, so that skipping one does not lose the other."""
    body = []
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            body += [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
        else:
            body.append(statement)
    tree.body = body


def _is_pause(statement):
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and getattr(call.func, "id", None) == "input"


def forgive_pauses(statements):
    """An `input()` whose answer is dropped only keeps a window open, so it does not fail at the end of the input.

    One in a loop or a `try` is left alone, since the program may be waiting for that failure.
    """
    for index, statement in enumerate(statements):
        if _is_pause(statement):
            handler = ast.ExceptHandler(ast.Name("EOFError", ast.Load()), None, [ast.Pass()])
            statements[index] = ast.fix_missing_locations(ast.copy_location(ast.Try([statement], [handler]), statement))
        elif isinstance(statement, ast.If) or getattr(statement, "name", None) == "main":
            forgive_pauses(statement.body)
