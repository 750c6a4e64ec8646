"""One limit on the depth of calls, whatever the student sets and whichever host runs the guest."""

import functools
import sys

_get_limit, _set_limit = sys.getrecursionlimit, sys.setrecursionlimit
_MISSING = object()


class CallRefused(RecursionError):
    """Raised in a call that has only just started, so the line to blame is its caller's."""


def allow(calls):
    """Lets the caller's callees nest this deep."""
    frame, depth = sys._getframe(1), 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    _set_limit(depth + calls)


def deepen(calls):
    _set_limit(_get_limit() + calls)


def cache_wrapper(function, maxsize, typed, cache_info):
    """Stands in for the C code of `functools.cache`, whose recursion would use up the host's stack."""
    cache = {}  # The least recently used comes first.
    hits = misses = 0

    def wrapper(*args, **keywords):
        nonlocal hits, misses
        key = (*args, _MISSING, *keywords.items()) if keywords else args
        if typed:
            key += tuple(map(type, (*args, *keywords.values())))
        result = cache.pop(key, _MISSING)
        if result is _MISSING:
            misses += 1
            # The C code takes no frame, so this one must not count.
            limit = _get_limit()
            _set_limit(limit + 1)
            try:
                result = function(*args, **keywords)
            finally:
                try:
                    _set_limit(limit)
                except RecursionError:
                    pass  # This frame is the deepest that is allowed, and its caller will put the limit back.
        else:
            hits += 1
        cache[key] = result
        if maxsize is not None and len(cache) > maxsize:
            del cache[next(iter(cache))]
        return result

    def cache_clear():
        nonlocal hits, misses
        cache.clear()
        hits = misses = 0

    wrapper.cache_info = lambda: cache_info(hits, misses, maxsize, len(cache))
    wrapper.cache_clear = cache_clear
    return wrapper


def install():
    asked_for = _get_limit()

    def setrecursionlimit(limit):
        nonlocal asked_for
        asked_for = limit

    sys.setrecursionlimit = setrecursionlimit
    sys.getrecursionlimit = lambda: asked_for
    functools._lru_cache_wrapper = cache_wrapper
