"""Turns shapes, pictures and words into arrays of quads. Nothing here needs OpenGL."""
