"""The streams between guest and host."""

import io
import sys

# machine/layout.ts has the same numbers.
STDIN, STDOUT, STDERR, RETURNED, TRACE = range(5)
BUFFER_BYTES = 32 * 1024


def text_writer(binary, **options):
    return io.TextIOWrapper(binary, "utf-8", "backslashreplace", newline="\n", **options)


def buffered_writer(descriptor):
    return text_writer(open(descriptor, "wb", buffering=BUFFER_BYTES, closefd=False))


def set_stdout(stream):
    sys.stdout = sys.__stdout__ = stream


returned = buffered_writer(RETURNED)


def open_stdout():
    set_stdout(buffered_writer(STDOUT))


def open_standard_streams():
    sys.stdin = sys.__stdin__ = open(STDIN, encoding="utf-8", closefd=False)
    open_stdout()
    sys.stderr = sys.__stderr__ = text_writer(io.FileIO(STDERR, "w", closefd=False), write_through=True)


def flush():
    for stream in (sys.__stdout__, sys.stdout, sys.stderr, returned):
        try:
            stream.flush()
        except (AttributeError, OSError, RuntimeError, ValueError):
            pass  # The student closed or replaced it, or a limit struck in the middle of a write.
