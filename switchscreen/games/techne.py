"""What a new challenge for Techne Party is made of."""

from systems.techne.added import Format
from systems.techne.challenge import (
    TABLE_PART,
    TABLET_PART,
    Answered,
    Challenge,
    Lane,
    Solution,
    open_lanes,
)
from systems.techne.extending import add_challenge
from systems.techne.practice import Practise
from systems.techne.rules import ChallengeRule
from systems.techne.starting import Start
from systems.techne.teams import Ready

__all__ = [
    "TABLET_PART", "TABLE_PART", "Answered", "Challenge", "ChallengeRule", "Format", "Lane",
    "Practise", "Ready", "Solution", "Start", "add_challenge", "open_lanes",
]  # fmt: skip
