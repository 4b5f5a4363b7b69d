"""Settings of the server's processes, for a thousand students at once."""

import ctypes
import gc
import os
import platform
import sys
from contextlib import suppress

_MOST_FRONTS = 2
_OPEN_FILES = 10_000
_OBJECTS_BETWEEN_COLLECTIONS = 5_000
# M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX, from mallopt(3).
_MALLOC = {-1: 128 * 2**20, -3: 32 * 2**20, -8: 1}


def front_count() -> int:
    """Only Linux deals connections out evenly."""
    return min(len(os.sched_getaffinity(0)), _MOST_FRONTS) if sys.platform == "linux" else 1


def keep_to_own_cores(number: int, fronts: int) -> None:
    """Otherwise the fronts often queue for one core, while a lab worker has the other."""
    if sys.platform == "linux":
        with suppress(OSError):  # Some sandboxes forbid it.
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[number::fronts])


def before_loading() -> None:
    if sys.platform != "win32":
        _allow_many_connections()
    if platform.libc_ver()[0] == "glibc":
        _reuse_freed_memory()


def after_loading() -> None:
    """What is loaded by now lives for good. Left out of collections, it keeps them short."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _allow_many_connections() -> None:
    """macOS allows a process 256 open files by default."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _reuse_freed_memory() -> None:
    """Otherwise each copy of an upload is made in fresh pages, and nothing else runs meanwhile."""
    for parameter, value in _MALLOC.items():
        ctypes.CDLL(None).mallopt(parameter, value)
