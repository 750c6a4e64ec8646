import { extension } from "./extension.ts";

const source = String.raw`
import atexit
import builtins
import gc
import io
import json
import random
import sys
from types import BuiltinFunctionType, FunctionType, GetSetDescriptorType, MemberDescriptorType, MethodType, ModuleType

from _towers import channels, commands, depth, errors, source, values

run = sys._towers_serve.__defaults__[0]
namespace, FINISHED = run.namespace, commands.FINISHED
UNCHANGING = {
    type(None), bool, int, float, complex, str, bytes, range,
    ModuleType, BuiltinFunctionType, GetSetDescriptorType, MemberDescriptorType,
}
DEEP = {"outcome": {"kind": "stopped", "limit": "depth"}}
CRASHED = {"outcome": {"kind": "crashed", "error": {"kind": "exception", "message": "", "line": None}}}
UNDEFINED = {"outcome": {"kind": "crashed", "error": {"kind": "undefined-name", "message": "", "line": None}}}
STALE = FINISHED | {"stale": True}
NEEDS_A_LOOK = (MemoryError, OverflowError, ImportError, OSError, errors.Unsupported)
KNOWN_REPLIES = {id(reply): json.dumps(reply) for reply in (FINISHED, DEEP, CRASHED, UNDEFINED)}

class Names:
    """A copy of the module's names. It is whole if no list, dict or other changing object can be reached from them."""

    def __init__(self, names):
        self.names, self.attributes, self.seen = dict(names), [], set()
        self.is_whole = self.are_fixed(names)

    def are_fixed(self, names):
        return all(self.is_fixed(value) for name, value in names.items() if name != "__annotations__")

    def is_fixed(self, value):
        kind = type(value)
        if kind in UNCHANGING or id(value) in self.seen:
            return True
        if kind in (tuple, frozenset):
            return self.holds_only_fixed(value)
        if kind in (staticmethod, classmethod):
            return self.is_fixed(value.__func__)
        if kind is FunctionType:
            # The library's own functions are shared, but not those that it wraps around the student's.
            if value.__globals__ is not namespace and not value.__closure__:
                return True
            held = (*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values())
            return not value.__closure__ and self.is_fixed(held) and self.watch(value)
        if isinstance(value, type):
            return value.__module__ != run.module.__name__ or self.watch(value)
        return kind.__module__ in ("typing", "__future__") or (kind is MethodType and value.__self__ is random._inst)

    def holds_only_fixed(self, items):
        """Tuples may nest deeper than the host's stack would let a recursion go."""
        waiting, met = list(items), set()
        for item in waiting:
            if type(item) not in (tuple, frozenset):
                if not self.is_fixed(item):
                    return False
            elif id(item) not in met:
                met.add(id(item))
                waiting += item
        return True

    def watch(self, owner):
        self.seen.add(id(owner))
        self.attributes.append((vars(owner), dict(vars(owner))))
        return self.are_fixed(vars(owner))

    def put_back(self):
        if not self.is_whole:
            return False
        for now, before in self.attributes:
            if now != before:
                return False
        namespace.clear()
        namespace.update(self.names)
        return True

def attempt(action, *given):
    depth.allow(run.depth + 1)
    try:
        action(*given)
        return FINISHED
    except SystemExit as request:
        if isinstance(request.code, str):
            sys.__stderr__.write(request.code + "\n")
        return FINISHED | {"exited": True}
    except RecursionError:
        return DEEP
    except NameError as error:
        return UNDEFINED if type(error) is NameError and error.name else CRASHED
    except NEEDS_A_LOOK as error:
        return {"outcome": errors.failed(error)}
    except BaseException:
        return CRASHED
    finally:
        channels.flush()

def shut_down():
    atexit._run_exitfuncs()
    channels.flush()
    namespace.clear()
    return FINISHED

def kinds_of(names):
    return {name: type(value).__name__ for name, value in names.items()}

def install(options):
    loaded, helpers = Names(namespace), Names(run.before_driver)
    codes = [run.codes[index] for index in options["statements"]]
    after_driver = options["afterDriver"] and compile(options["afterDriver"], "<prelude>", "exec")
    kinds, usual_depth, switches = kinds_of(namespace), run.depth, getattr(builtins, options["switchList"], [])
    zeros, stdout, stderr = list(switches), sys.stdout, sys.stderr
    reads, draws = "input" in options["uses"], "random" in options["uses"]
    if draws and codes:
        loaded.is_whole = False

    def load_again():
        if not helpers.put_back():
            return False
        loaded.is_whole = False
        depth.allow(usual_depth)
        try:
            for code in codes:
                exec(code, namespace)
        except BaseException:
            return False
        channels.flush()
        return kinds_of(namespace) == kinds

    def renew():
        switches[:] = zeros
        atexit._clear()
        sys.stdout, sys.stderr = stdout, stderr
        if reads:
            sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8", newline="\n")
        if draws:
            random.seed(0)
        if not (loaded.put_back() or load_again()) or stdout.closed or stderr.closed:
            return STALE
        if after_driver:
            exec(after_driver, namespace)
        return FINISHED

    def encode(reply):
        return KNOWN_REPLIES.get(id(reply)) or values.to_json(reply)

    scan = json.JSONDecoder().scan_once
    sys._towers_serve.__defaults__ = run, lambda request: scan(request, 0)[0], encode
    run.renew, run.attempt, run.shut_down = renew, attempt, shut_down
    run.keeper.remember = lambda names: None
    source.while_lines = lambda statements: ()
    # Or the collector would go through the syntax tree again and again.
    gc.freeze()
`;

export interface Renewal {
  /** The top-level statements that loading ran. */
  statements: number[];
  afterDriver: string;
  switchList: string;
  /** What the code may use, of the things that are slow to renew. */
  uses: ("input" | "random")[];
}

/**
 * Readies a loaded guest for rough runs: failures are no longer described, and the command `renew` undoes a run. That
 * puts the module's names back if nothing else can have changed, and otherwise runs the top-level code again. It
 * answers `stale` if neither will do.
 */
export function renewal(options: Renewal): string {
  return extension(source, options);
}
