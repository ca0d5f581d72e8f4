"""Has glibc give the memory of large pictures back to the system. Elsewhere this does nothing."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
"""The names of two of `mallopt`'s settings."""
_MEGABYTE = 1024 * 1024

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_pictures_off_the_heap() -> None:
    """Once glibc has freed one large block, it takes later ones from a heap that never shrinks."""
    if _glibc:
        _glibc.mallopt(_MMAP_THRESHOLD, _MEGABYTE)
        _glibc.mallopt(_TRIM_THRESHOLD, 4 * _MEGABYTE)


def release_free_memory() -> None:
    """It takes some milliseconds, so it is for between games."""
    if _glibc:
        _glibc.malloc_trim(0)
