"""The board: a net of paths that is new in every game."""

from collections.abc import Mapping, Sequence
from itertools import combinations, cycle
from math import dist
from typing import TypeAlias

from ecs import Chance, Dice, Res, ResMut, Resource, Value
from ecs.ui import Point
from systems.techne.options import Options
from systems.techne.rules import BoardRules, Reward, Rules

WIDTH, HEIGHT = 1240, 1040
START = 0

_ROWS, _COLUMNS = 6, 7
_MARGIN = 92
_JITTER = 14
_NEIGHBOURLY = 200
"""Spaces of the lattice are nearer than this only to the six around them."""

_Net: TypeAlias = list[set[int]]


class Space(Value):
    """A Station gives a Trophy. The start has no category, and asks anything."""

    at: Point
    paths: tuple[int, ...]
    category: str = ""
    level: int = 1
    difficulty: str = ""
    reward: Reward = "card"

    @property
    def is_station(self) -> bool:
        return self.reward == "trophy"


class Board(Resource):
    spaces: tuple[Space, ...]

    def walks(self, start: int, steps: int) -> list[tuple[int, ...]]:
        """A shortest way to each space that is 1 to `steps` steps away, the nearest first."""
        walks: dict[int, tuple[int, ...]] = {start: ()}
        queue = [start]
        for space in queue:
            for onward in self.spaces[space].paths:
                if onward not in walks and len(walks[space]) < steps:
                    walks[onward] = (*walks[space], onward)
                    queue.append(onward)
        return [walks[space] for space in queue[1:]]

    def steps_from(self, start: int) -> Mapping[int, int]:
        return _distances([set(space.paths) for space in self.spaces], start)


def lay_board(
    rules: Res[Rules], options: Res[Options], chance: Chance, board: ResMut[Board]
) -> None:
    dice, numbers = chance.stream("board"), rules.value.board
    points = _lattice()
    stations: list[int] = []
    while not stations:
        net = _weave(points, numbers.forks, dice)
        stations = _spread(net, len(rules.value.categories), numbers.stations_apart, dice)

    spaces = [
        Space((x + _nudge(dice), y + _nudge(dice)), tuple(sorted(paths)))
        for (x, y), paths in zip(points, net, strict=True)
    ]
    levels = dice.shuffled(numbers.station_levels)
    for index, category, level in zip(stations, rules.value.categories, levels, strict=True):
        spaces[index] = spaces[index].but(category=category, level=level, reward="trophy")
    standard = dice.shuffled(each for each in range(1, len(spaces)) if each not in stations)
    for index, category in zip(standard, cycle(rules.value.categories)):
        challenges = rules.value.on_offer(category, options.value.left_out).values()
        difficulties = sorted({name for rule in challenges for name in rule.difficulties})
        spaces[index] = _furnish(spaces[index].but(category=category), difficulties, numbers, dice)
    board.set(Board(tuple(spaces)))


def _lattice() -> list[Point]:
    """Rows of triangles, from the middle outwards, so that the start is in the middle."""
    across = (WIDTH - 2 * _MARGIN) // (_COLUMNS - 1)
    down = (HEIGHT - 2 * _MARGIN) // (_ROWS - 1)
    points = [
        (_MARGIN + across * column + across // 2 * (row % 2), _MARGIN + down * row)
        for row in range(_ROWS)
        for column in range(_COLUMNS - row % 2)
    ]
    return sorted(points, key=lambda p: (2 * p[0] - WIDTH) ** 2 + (2 * p[1] - HEIGHT) ** 2)


def _weave(points: Sequence[Point], forks: int, dice: Dice) -> _Net:
    """Join all neighbours, then cut paths at random, as long as that leaves no dead end."""
    net: _Net = [set() for _ in points]
    paths = [
        (a, b)
        for a, b in combinations(range(len(points)), 2)
        if dist(points[a], points[b]) < _NEIGHBOURLY
    ]
    for a, b in paths:
        _join(net, a, b)
    paths = dice.shuffled(paths)
    for _ in range(len(paths) - len(points) - forks):
        # Triangles go first, for they are no real choice of way; then the busiest crossings.
        paths.sort(key=lambda path: (not net[path[0]] & net[path[1]], -_traffic(net, *path)))
        cut = next((path for path in paths if _cut(net, *path)), None)
        paths = [path for path in paths if path != cut]
    return net


def _traffic(net: _Net, a: int, b: int) -> int:
    return max(len(net[a]), len(net[b]))


def _join(net: _Net, a: int, b: int) -> None:
    net[a].add(b)
    net[b].add(a)


def _cut(net: _Net, a: int, b: int) -> bool:
    if min(len(net[a]), len(net[b])) <= 2:
        return False
    net[a].remove(b)
    net[b].remove(a)
    if b in _distances(net, a):
        return True
    _join(net, a, b)
    return False


def _spread(net: _Net, count: int, apart: int, dice: Dice) -> list[int]:
    """Spaces that are `apart` from each other and from the start; or none, if too few are."""
    chosen, near = [START], [_distances(net, START)]
    for space in dice.shuffled(range(len(net))):
        if all(steps[space] >= apart for steps in near):
            chosen.append(space)
            near.append(_distances(net, space))
    return chosen[1 : count + 1] if len(chosen) > count else []


def _distances(net: _Net, start: int) -> dict[int, int]:
    steps, queue = {start: 0}, [start]
    for space in queue:
        for onward in net[space] - steps.keys():
            steps[onward] = steps[space] + 1
            queue.append(onward)
    return steps


def _nudge(dice: Dice) -> int:
    return dice.between(-_JITTER, _JITTER)


def _furnish(space: Space, difficulties: Sequence[str], numbers: BoardRules, dice: Dice) -> Space:
    level = dice.choice(numbers.levels)
    difficulty = dice.choice(difficulties) if dice.percent(numbers.difficulty_percent) else ""
    reward = dice.choice(numbers.rewards[level - 1 + bool(difficulty)])
    return space.but(level=level, difficulty=difficulty, reward=reward)
