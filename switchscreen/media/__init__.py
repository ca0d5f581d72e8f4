"""Imported pictures: where they are kept, and how the part that a screen shows is cut out."""
