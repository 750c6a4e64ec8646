"""One limit on the depth of calls, whatever the student sets and whichever host runs the guest."""

import sys

_get_limit, _set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def allow(calls):
    """Lets the caller's callees nest this deep."""
    frame, depth = sys._getframe(1), 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    _set_limit(depth + calls)


def deepen(calls):
    _set_limit(_get_limit() + calls)


def install():
    asked_for = _get_limit()

    def setrecursionlimit(limit):
        nonlocal asked_for
        asked_for = limit

    sys.setrecursionlimit = setrecursionlimit
    sys.getrecursionlimit = lambda: asked_for
