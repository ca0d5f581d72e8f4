"""Compiled kernels for paths, sight and combat."""
