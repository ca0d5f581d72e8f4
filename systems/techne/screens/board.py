"""The board, its pawns, and the controls of a team that is moving."""

from collections.abc import Iterator

from ecs import Roll
from ecs.ui import Button, DieFace, Disc, Label, Line, Node, Point, Scene, Size, Sprite
from systems.techne.board import HEIGHT, WIDTH, Board, Space
from systems.techne.moving import Go, MoveOn, TakeOn, routes
from systems.techne.screens.look import TONES, Look
from systems.techne.screens.wording import art, file_name, space_terms, space_title
from systems.techne.teams import Team

_TILE, _STATION, _PAWN, _BADGE = 92, 150, 92, 19
_INK, _PATH, _PATH_EDGE = "#17142b", "#8f86cf", "#17142b"
_CROWD = ((-20, -30), (20, -30), (-42, -16), (42, -16), (-18, 2), (18, 2))
"""Where each team's pawn stands on a space that it shares."""


def board(look: Look) -> Node:
    spaces = look.view.resource(Board).spaces
    paths = [
        (space.at, spaces[other].at)
        for index, space in enumerate(spaces)
        for other in space.paths
        if other > index
    ]
    pawns = sorted((_pawn(look, team) for team in look.teams.values()), key=lambda p: p.at[1])
    children = [
        *(Line(path, 30, _PATH_EDGE) for path in paths),
        *(Line(path, 18, _PATH) for path in paths),
        *(node for space in spaces for node in _tile(space)),
        *_choices(look),
        *pawns,
    ]
    return Scene(children, WIDTH, HEIGHT, label="The board", grow=True, key="board")


def _tile(space: Space) -> Iterator[Node]:
    if space.is_station:
        yield Sprite(space.at, _STATION, art("station", space.category))
        yield from _level(space, _from(space.at, (-42, 40)))
        return
    if not space.category:
        yield Sprite(space.at, _TILE + 12, "techne/start")
        return
    yield Sprite(space.at, _TILE, art("space", space.category))
    level, reward, difficulty = (_from(space.at, by) for by in ((-36, 32), (36, 32), (36, -34)))
    yield from _level(space, level)
    yield Disc(reward, _BADGE, _INK, TONES[space.category], 3)
    yield Sprite(reward, 24, icon=file_name("reward", space.reward), color="accent")
    if space.difficulty:
        yield Disc(difficulty, _BADGE, "#c81e45", "plain", 2)
        yield Sprite(difficulty, 26, icon=file_name("difficulty", space.difficulty))


def _level(space: Space, at: Point) -> Iterator[Node]:
    yield Disc(at, _BADGE, _INK, TONES[space.category], 3)
    yield Label(str(space.level), at, 24)


def _choices(look: Look) -> Iterator[Node]:
    spaces = look.view.resource(Board).spaces
    for index in look.view.derive(routes):
        space = spaces[index]
        yield Disc(
            space.at,
            (_STATION if space.is_station else _TILE + 22) // 2 + 12,
            edge="plain",
            line=8,
            glow=True,
            label=f"Go to {space_title(space, look.rules)}",
            action=Go(index) if look.in_turn else None,
            key=f"go-{index}",
        )


def _pawn(look: Look, team: Team) -> Sprite:
    spaces = look.view.resource(Board).spaces
    is_alone = [each.space for each in look.teams.values()].count(team.space) == 1
    return Sprite(
        _from(spaces[team.space].at, (0, -26) if is_alone else _CROWD[team.number]),
        _PAWN,
        "techne/pawn",
        seat=team.number,
        route=tuple(_from(spaces[each].at, (0, -26)) for each in team.route[:-1]),
        glow=team == look.active and not look.view.outcome,
        label=f"The pawn of {look.name(team)}",
        key=f"pawn-{team.number}",
    )


def _from(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def die(look: Look, on_table: Size = "huge") -> Node | None:
    progress = look.progress
    if look.phase not in ("rolling", "moving", "walking") or progress.way != "throw":
        return None
    is_asked = look.phase == "rolling"
    return DieFace(
        0 if is_asked else progress.die,
        throws=progress.throws,
        size=look.size(on_table, "large"),
        seat=look.active.number,
        label="Throw the die" if is_asked else f"The die shows {progress.die}",
        action=Roll() if is_asked and look.in_turn else None,
        key="die",
    )


def instruction(look: Look) -> str:
    """What the active team has to do on the board."""
    progress, steps = look.progress, look.rules.board.extra_steps
    if look.phase == "choosing":
        return "Try for this Station's Trophy, or move on?"
    if look.phase == "rolling":
        return "Throw the die!"
    if look.phase == "walking":
        return "Here comes your challenge."
    return {
        "throw": f"Go {progress.die}, or stop at a Station on the way. Tap a ring.",
        "steps": f"Go up to {steps} more. Reach a Station to play it now.",
        "jump": "Jump to any Station that you still need.",
    }[progress.way]


def controls(look: Look) -> list[Node]:
    if look.phase == "choosing":
        return [
            Button("Try for the Trophy", "trophy", style="primary", action=TakeOn()),
            Button("Move on", "die", action=MoveOn()),
        ]
    if look.phase == "rolling" and not look.is_table:
        return [Button("Throw", "die", style="primary", action=Roll())]
    return [Button("Open it", "next", action=TakeOn())] if look.phase == "walking" else []


def destinations(look: Look) -> Iterator[Node]:
    """The rings of the board as a list, Stations first."""
    spaces = look.view.resource(Board).spaces
    for index in sorted(look.view.derive(routes), key=lambda each: not spaces[each].is_station):
        space = spaces[index]
        kind = "station" if space.is_station else "space"
        yield Button(
            space_title(space, look.rules),
            art=art(kind, space.category) if space.category else "techne/start",
            detail=space_terms(space, look.rules, look.active.trophies),
            action=Go(index),
            key=f"to-{index}",
        )
