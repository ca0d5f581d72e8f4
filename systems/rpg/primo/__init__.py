"""Primo Contatto, a role-playing game by Diventi, on the table that it shares with Classic.

`rules/` plays on a `Scene`, a working copy that knows nothing of the world or of screens. The
modules beside it load scenes, take orders, and say who sees what. `game.py` is the plug-in.
"""
