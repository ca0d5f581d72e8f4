"""Matches: commands, chance, timers, views and screens, on top of a world."""
