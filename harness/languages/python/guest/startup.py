"""Runs once, at build time. Every run starts from the memory that this leaves."""

import gc
import importlib
import sys
import warnings

from . import channels, commands, depth, habits

# Any other module costs its import in every run that uses it, and these cost every run a little memory to restore.
PRELOADED = """
    array bisect collections copy dataclasses enum functools heapq itertools math operator random re string typing
""".split()

for name in PRELOADED:
    importlib.import_module(name)
sys.modules["random"].seed(0)
warnings.simplefilter("ignore", SyntaxWarning)
channels.open_standard_streams()
habits.install()
depth.install()
sys._towers_serve = commands.serve
gc.collect()
gc.freeze()
