"""Animations that are no part of a tree: the cues of an update, and notices."""
