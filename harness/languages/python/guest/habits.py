"""Makes what students habitually write work where there is no terminal, no thread and no waiting."""

import collections
import os
import sys
import threading
import time
import types

from .source import FILENAME

CONSOLE_COMMANDS = ("", "cls", "clear", "pause", "color", "title", "chcp")


class Unsupported(Exception):
    """Real Python can do this, and the sandbox cannot."""


def sleep(seconds):
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")


def system(command):
    if command.strip().lower().partition(" ")[0] not in CONSOLE_COMMANDS:
        raise Unsupported("Running other programs with os.system is not supported here.")
    return 0


def start_thread(thread):
    """Runs it to its end at once. Students start a thread only to get a deeper stack."""
    thread._started.set()
    try:
        thread.run()
    except SystemExit:
        pass


def resource_module():
    module = types.ModuleType("resource")
    module.RLIMIT_STACK, module.RLIM_INFINITY = 3, -1
    module.getrlimit = lambda resource: (-1, -1)
    module.setrlimit = lambda resource, limits: None
    return module


def doctest_module():
    """The real one needs a debugger. A file's own tests are no part of its answer, so it is enough to say so."""
    results = collections.namedtuple("TestResults", "failed attempted")

    def skip_examples(*_arguments, **_options):
        sys.stderr.write("doctest examples are not run here.\n")
        return results(0, 0)

    module = types.ModuleType("doctest")
    module.testmod = module.run_docstring_examples = skip_examples
    module.NORMALIZE_WHITESPACE, module.ELLIPSIS, module.IGNORE_EXCEPTION_DETAIL, module.FAIL_FAST = 4, 8, 32, 1024
    return module


def install():
    time.sleep = sleep
    time.process_time, time.process_time_ns = time.perf_counter, time.perf_counter_ns
    os.get_terminal_size = lambda descriptor=1: os.terminal_size((80, 24))
    os.system = system
    os._exit = sys.exit
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start_thread
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Thread.is_alive = lambda thread: False
    sys.modules["resource"] = resource_module()
    sys.modules["doctest"] = doctest_module()
    # It often stands for infinity, and a 32-bit one would lose to honest move counts.
    sys.maxsize = 2**63 - 1
    sys.argv = [FILENAME]
