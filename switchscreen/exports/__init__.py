"""A match with its pictures, as one file. See docs/saves.md."""
