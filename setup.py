"""Builds the Cython kernels. Everything else is in pyproject.toml.

With SWITCHSCREEN_CHECKED_KERNELS=1, an index out of bounds raises IndexError. That build is for
scripts/test-checked-kernels.
"""

import os
import sys

import numpy as np
from Cython.Build import cythonize
from setuptools import Extension, setup

CHECKED = os.environ.get("SWITCHSCREEN_CHECKED_KERNELS") == "1"


def kernel(name: str) -> Extension:
    """The extension made from native/NAME.pyx."""
    flags = ["-O1" if CHECKED else "-O3", "-g0"]
    return Extension(
        f"native.{name}",
        [f"native/{name}.pyx"],
        include_dirs=[np.get_include()],
        define_macros=[("NPY_NO_DEPRECATED_API", "NPY_1_7_API_VERSION")],
        extra_compile_args=[] if sys.platform == "win32" else flags,
    )


setup(
    ext_modules=cythonize(
        [kernel(name) for name in ("board", "grid", "sight", "combat", "walls", "frozen")],
        # Apart, so that neither build takes the other's C for its own.
        build_dir="build/checked" if CHECKED else "build/fast",
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "initializedcheck": CHECKED,
            "show_performance_hints": not CHECKED,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
        },
    )
)
