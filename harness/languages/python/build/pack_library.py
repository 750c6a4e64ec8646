"""Compiles the library that guests may import, and writes it to stdout as a zip.

Runs at build time, inside the interpreter, on Pyodide's whole standard library.
Stdin is a JSON object with the sources of our own package, by path.
"""

import importlib.util
import io
import json
import marshal
import sys
import zipfile

# Beside these, a guest has the modules that are compiled into the interpreter, such as math and itertools.
SUPPORTED = """
    __future__ argparse ast base64 bisect calendar collections contextlib contextvars copy csv dataclasses
    datetime decimal difflib enum fileinput fractions functools gettext graphlib hashlib heapq inspect json
    keyword locale logging numbers operator pathlib platform pprint queue random re reprlib signal statistics
    string struct textwrap threading timeit traceback types typing unittest warnings weakref
""".split()
NEEDED_BY_THOSE = """
    _ast_unparse _colorize _opcode_metadata _py_warnings _strptime _weakrefset annotationlib codeop copyreg
    dis fnmatch glob importlib linecache opcode shutil token tokenize _pylong
""".split()
ENCODINGS = "__init__ aliases ascii cp437 cp1252 latin_1 unicode_escape utf_8 utf_8_sig utf_16".split()
LEFT_OUT = (
    "importlib/metadata/",
    "importlib/resources/",
    "importlib/_bootstrap",
    "logging/config",
    "logging/handlers",
    "unittest/async_case",
    "unittest/mock",
)
UNCHECKED_BYTECODE = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def is_wanted(path):
    if not path.endswith(".py") or path.startswith(LEFT_OUT):
        return False
    top, _, rest = path.removesuffix(".py").partition("/")
    return rest in ENCODINGS if top == "encodings" else top in SUPPORTED + NEEDED_BY_THOSE


def main():
    with zipfile.ZipFile(sys.path[0]) as standard:
        sources = {path: standard.read(path) for path in standard.namelist() if is_wanted(path)}
    sources |= json.load(sys.stdin)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as library:
        for path, source in sources.items():
            bytecode = marshal.dumps(compile(source, path, "exec", optimize=2))
            library.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED_BYTECODE + bytecode, zipfile.ZIP_DEFLATED)
    sys.stdout.buffer.write(packed.getvalue())
    sys.stdout.flush()


main()
