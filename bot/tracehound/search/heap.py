"""Keeps glibc from holding on to freed memory. Other C libraries lack these calls."""

import ctypes

_M_ARENA_MAX = -8


def trim_heap() -> None:
    """Writing to an index and loading the model each free megabytes that glibc would keep."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def share_heaps() -> None:
    """Otherwise each thread gets a heap of its own, and a worker holds 50 MB more. Call it before threads start."""
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_M_ARENA_MAX, 2)
