"""The streams between guest and host."""

import io
import sys

# machine/layout.ts has the same numbers.
STDIN, STDOUT, STDERR, RETURNED, TRACE = range(5)


def text_writer(raw, **options):
    # With no BufferedWriter in between there is no lock, so a run that a limit cut off can still be flushed.
    return io.TextIOWrapper(raw, "utf-8", "backslashreplace", **options)


def raw_writer(descriptor):
    return io.FileIO(descriptor, "w", closefd=False)


def set_stdout(stream):
    sys.stdout = sys.__stdout__ = stream


returned = text_writer(raw_writer(RETURNED))


def open_standard_streams():
    sys.stdin = sys.__stdin__ = open(STDIN, encoding="utf-8", closefd=False)
    set_stdout(text_writer(raw_writer(STDOUT)))
    sys.stderr = sys.__stderr__ = text_writer(raw_writer(STDERR), write_through=True)


def flush():
    for stream in (sys.__stdout__, sys.stdout, sys.stderr, returned):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The student closed it, or put something else in its place.
