"""Turns an exception into an `Outcome` of sandbox/run.ts."""

import builtins
import keyword
import re
from _suggestions import _generate_suggestions

from .depth import CallRefused
from .habits import Unsupported
from .source import FILENAME

STACK_ENTRIES = 10
MESSAGE_LENGTH = 1000
# What an absurd size raises where addresses have 32 bits. With 64 it is a MemoryError.
TOO_LARGE = ("an index-sized integer", "C ssize_t", "is too long", "too many digits in integer")
PARAMETER_LIST = re.compile(r"(\bdef\s+\w+\s*\(|\blambda\b)[^)]*$")


def stopped(limit, line):
    return {"kind": "stopped", "limit": limit} | ({"line": line} if line else {})


def rejected(error, source):
    line, column = error.lineno, error.offset
    details = {"kind": "syntax", "message": f"{type(error).__name__}: {error.msg}", "line": line}
    if line and column and column > 0:
        details["column"] = column
        if word := misused_keyword(source, line, column):
            details["message"] = (
                f"SyntaxError: `{word}` is a keyword in Python, so it cannot be a name. "
                f"Rename it wherever it is used, for example to `{'source' if word == 'from' else word + '_'}`."
            )
    if line is None and "\0" in source:
        details["line"] = source.count("\n", 0, source.index("\0")) + 1
    return {"kind": "rejected", "error": details}


def misused_keyword(source, line, column):
    """The keyword at the error's position, if it stands where a parameter or a variable would."""
    lines = source.split("\n")
    if line > len(lines):
        return None
    before = "\n".join([*lines[max(0, line - 10) : line - 1], lines[line - 1][: column - 1]])
    for start in (column - 1, len(lines[line - 1]) - len(lines[line - 1].lstrip())):
        found = re.match(r"(\w+)\s*(=(?!=)|[,:)}]|$)", lines[line - 1][start:])
        if not found or not keyword.iskeyword(found[1]):
            continue
        is_parameter = start == column - 1 and PARAMETER_LIST.search(before)
        if is_parameter or found[2] == "=" or (found[1] == "from" and found[2] in (",", ")", "}")):
            return found[1]
    return None


def failed(error):
    entries = student_entries(error)[isinstance(error, CallRefused) :]
    line = entries[0].tb_lineno if entries else None
    if isinstance(error, RecursionError):
        return stopped("depth", line)
    if isinstance(error, MemoryError) or (isinstance(error, OverflowError) and str(error).endswith(TOO_LARGE)):
        return stopped("memory", line)
    kind, message = classify(error, entries)
    stack = [
        {"name": entry.tb_frame.f_code.co_name, "line": entry.tb_lineno}
        for entry in entries
        if entry.tb_frame.f_code.co_name not in ("<module>", "<genexpr>")
    ]
    details = {"kind": kind, "message": message[:MESSAGE_LENGTH], "line": line, "stack": stack[:STACK_ENTRIES]}
    return {"kind": "crashed", "error": details}


def student_entries(error):
    """The student's part of the traceback, innermost first."""
    entries = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILENAME:
            entries.append(entry)
        entry = entry.tb_next
    return entries[::-1]


def classify(error, entries):
    if isinstance(error, Unsupported):
        return "unsupported", str(error)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "unsupported", (
            f"The module `{error.name}` is not supported here. "
            "Only the common modules of Python's standard library are available."
        )
    if isinstance(error, FileNotFoundError) and error.filename:
        return "unsupported", (
            f"Files are not supported here, so {error.filename!r} cannot be opened. Use input() and print()."
        )
    if isinstance(error, OSError) and error.strerror in ("Function not implemented", "Not supported"):
        return "unsupported", "Files, networks and other programs are not supported here."
    if type(error) is NameError and error.name:
        return "undefined-name", headline(error) + suggestion(error.name, entries)
    return "exception", headline(error)


def headline(error):
    try:
        # An ImportError ends with the module's path, which means nothing outside the sandbox.
        text = re.sub(r" \([^()]*\)$", "", str(error)) if isinstance(error, ImportError) else str(error)
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def suggestion(name, entries):
    python_2_names = {"raw_input": "input", "xrange": "range", "unicode": "str", "long": "int"}
    if name in python_2_names:
        return f". That is Python 2; Python 3 calls it '{python_2_names[name]}'."
    if not entries:
        return ""
    frame = entries[0].tb_frame
    known = [*frame.f_locals, *frame.f_globals, *vars(builtins)]
    closest = _generate_suggestions([word for word in known if type(word) is str], name)
    return f". Did you mean: '{closest}'?" if closest else ""
