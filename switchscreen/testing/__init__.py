"""For a plug-in's tests: the conformance suite, and a way to set up positions.

Nothing here imports pytest, though pytest collects `Conformance`'s subclasses as they are.
"""

from switchscreen.testing.conformance import Conformance, Secret
from switchscreen.testing.rig import Rig
from switchscreen.testing.screen import Screen

__all__ = ["Conformance", "Rig", "Screen", "Secret"]
