"""Bots at play: one game step by step, and many games in a study. Not public."""
