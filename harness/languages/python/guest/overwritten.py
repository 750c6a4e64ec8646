"""Gives back their names to functions that driver code has overwritten, as `sum = total(3)` does."""

import ast
import builtins

from .functions import FUNCTIONS

_OPERATIONS = (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.AugAssign)


def _operands(node):
    """What this node looks into, tests or computes with."""
    if isinstance(node, (ast.Attribute, ast.Subscript)):
        return [node.value]
    if isinstance(node, _OPERATIONS):
        return ast.iter_child_nodes(node)
    return [node.test] if hasattr(node, "test") else []


def _names_only_called(tree):
    """The names that some function calls, and that none treats as data."""
    called, data = set(), set()
    definitions = [node for node in ast.walk(tree) if isinstance(node, (*FUNCTIONS, ast.Lambda))]
    for node in (inner for definition in definitions for inner in ast.walk(definition)):
        if isinstance(node, ast.Call):
            called.add(getattr(node.func, "id", None))
        data.update(getattr(operand, "id", None) for operand in _operands(node))
    return called - data


class FunctionKeeper:
    def __init__(self, namespace):
        self.namespace = namespace
        self.latest = {}

    def remember(self, names):
        for name in names:
            if callable(value := self.namespace.get(name)):
                self.latest[name] = value

    def restore(self, tree, function_name):
        functions = vars(builtins) | self.latest
        lost = [name for name in self.latest if name not in self.namespace]
        lost += [name for name, value in self.namespace.items() if callable(functions.get(name)) and not callable(value)]
        # Every module has its own __loader__, which is no function of the student's.
        lost = {name for name in lost if not name.startswith("__")}
        if lost:
            for name in lost & (_names_only_called(tree) | {function_name}):
                self.namespace[name] = functions[name]
