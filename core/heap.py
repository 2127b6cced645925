"""Spare the garbage collector needless work, and give freed memory back to the system."""

import gc
import sys
from importlib import import_module

_FROZEN_BY_PYTHON = 1000
"""With more than this, someone else has frozen objects, which must stay so."""


def import_uncollected(name: str) -> None:
    """A large import makes many objects and no garbage, and a collection walks all of Hermes."""
    if name in sys.modules or not gc.isenabled():
        import_module(name)  # It waits, if another thread is half way through.
        return
    gc.disable()
    try:
        import_module(name)
    finally:
        if gc.get_freeze_count() < _FROZEN_BY_PYTHON:
            gc.freeze()  # With the next line, this makes them old without walking them.
            gc.unfreeze()
        gc.enable()


def trim() -> None:
    """glibc keeps what each thread has freed for that thread, and each prefetch has a new one."""
    import ctypes  # Hermes loads this module at start.

    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
