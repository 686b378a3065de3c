"""Gives freed memory back to the system."""

import ctypes


def trim_heap() -> None:
    """Writing to an index and loading the model each free megabytes that glibc would keep. Only glibc has this call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
