"""Has the C library give the memory of large pictures back to the system."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
"""The names of two of `mallopt`'s settings."""
_MEGABYTE = 1024 * 1024


def keep_pictures_off_the_heap() -> None:
    """Once glibc has freed one large block, it takes later ones from a heap that never shrinks."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, 2 * _MEGABYTE)
        mallopt(_TRIM_THRESHOLD, 8 * _MEGABYTE)
