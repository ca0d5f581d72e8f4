"""Who sees what. A kind that is listed with no audience never leaves the host."""

from ecs import EVERYONE, Game
from systems.techne.board import Board
from systems.techne.briefing import Programme
from systems.techne.census import Minutes
from systems.techne.challenge import (
    AT_THE_REVEAL,
    TABLE_PART,
    TABLET_PART,
    Challenge,
    Deadline,
    Lane,
    Pending,
    Solution,
)
from systems.techne.challenges.charade import Riddle, Slots
from systems.techne.challenges.choice import Asked, Choices
from systems.techne.challenges.cube import Tiles
from systems.techne.challenges.drawing import Stamp, Stroke
from systems.techne.challenges.jukebox import Melody
from systems.techne.challenges.order import Figures, Jumble
from systems.techne.challenges.performing import Script
from systems.techne.challenges.strings import Blanks, Hints
from systems.techne.challenges.surreal import Oddities, Scenery
from systems.techne.challenges.true_false import Claim
from systems.techne.deck import Used
from systems.techne.hands import TEAM, Hand
from systems.techne.library import Library
from systems.techne.moving import Walk
from systems.techne.options import Options
from systems.techne.progress import Progress
from systems.techne.rules import Rules
from systems.techne.teams import Team
from systems.techne.turns import Curfew

_PUBLIC = (
    Rules, Options, Board, Progress, Programme, Minutes, Team, Curfew, Walk,
    Challenge, Lane, Deadline, Pending, Stroke, Stamp,
)  # fmt: skip
_KINDS = (
    (EVERYONE, _PUBLIC),
    (TEAM, (Hand,)),
    (TABLE_PART, (Asked, Blanks, Melody, Scenery, Slots, Tiles)),
    (TABLET_PART, (Choices, Claim, Jumble, Riddle, Script)),
    (AT_THE_REVEAL, (Solution, Figures, Oddities)),
    (None, (Library, Used, Hints)),
)


def declare_state(game: Game) -> None:
    for audience, kinds in _KINDS:
        for kind in kinds:
            game.component(kind, audience)
