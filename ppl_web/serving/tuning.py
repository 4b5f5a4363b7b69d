"""Settings of the server's two processes, for a thousand students at once."""

import ctypes
import gc
import platform
import sys

_OPEN_FILES = 10_000
_OBJECTS_BETWEEN_COLLECTIONS = 5_000
# M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX, from mallopt(3).
_MALLOC = {-1: 128 * 2**20, -3: 32 * 2**20, -8: 1}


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
