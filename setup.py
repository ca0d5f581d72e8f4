"""Builds the Cython kernels. Everything else is in pyproject.toml.

With SWITCHSCREEN_CHECKED_KERNELS=1, an index out of bounds raises IndexError. That build is for
scripts/test-checked-kernels. CFLAGS=-O0 makes a slow build quickly, for scripts/test-wheel.
"""

import os
import sys

import numpy as np
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CHECKED = os.environ.get("SWITCHSCREEN_CHECKED_KERNELS") == "1"
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "show_performance_hints": not CHECKED,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def kernel(name: str) -> Extension:
    """The extension made from native/NAME.pyx."""
    is_plain = "-O0" in os.environ.get("CFLAGS", "").split()
    flags = ["-O0" if is_plain else "-O1" if CHECKED else "-O3", "-g0"]
    return Extension(
        f"native.{name}",
        [f"native/{name}.pyx"],
        include_dirs=[np.get_include()],
        define_macros=[("NPY_NO_DEPRECATED_API", "NPY_1_7_API_VERSION")],
        extra_compile_args=[] if sys.platform == "win32" else flags,
    )


class BuildKernels(build_ext):
    """Runs Cython only when compiling, so that the sdist holds no generated C."""

    def build_extensions(self) -> None:
        # Apart, so that neither build takes the other's C for its own.
        folder = "build/checked" if CHECKED else "build/fast"
        in_c = cythonize(self.extensions, build_dir=folder, compiler_directives=DIRECTIVES)
        for extension, translated in zip(self.extensions, in_c, strict=True):
            extension.sources = translated.sources
        self.parallel = self.parallel or os.cpu_count()
        super().build_extensions()


setup(
    ext_modules=[kernel(name) for name in ("board", "grid", "sight", "combat", "walls", "frozen")],
    cmdclass={"build_ext": BuildKernels},
)
