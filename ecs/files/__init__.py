"""Reads the files that people bring, however their programs saved them."""
