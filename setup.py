"""Builds the Cython kernels. Everything else is in pyproject.toml."""

from setuptools import setup

setup()
