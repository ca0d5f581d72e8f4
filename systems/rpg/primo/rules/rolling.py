"""A creature's check, with the reason for each part of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from systems.rpg.notation import Result, ThrownDie
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Occasion
from systems.rpg.primo.rules.checks import SIDES, Check, edge_of
from systems.rpg.primo.rules.scene import Body, Cup, Scene

Terms = Sequence[tuple[str, int]]

_EDGES = {1: "advantage", -1: "disadvantage"}


@dataclass(frozen=True, slots=True)
class Reckoning:
    who: Body
    terms: Terms
    edges: Terms
    token: Lasting | None = None
    """One of its advantages, which the roll uses up."""

    @property
    def check(self) -> Check:
        return Check(sum(n for _, n in self.terms), edge_of(n for _, n in self.edges))

    def words(self, faces: Sequence[int] = ()) -> str:
        """Before the roll, or with its faces."""
        edge, reasons = self.check.edge, ", ".join(reason for reason, _ in self.edges)
        dice = f"{'2d20' if edge else 'd20'}{f' ({_listed(faces)})' if faces else ''}"
        terms = "".join(f" {'+' if n >= 0 else '−'} {what} {abs(n)}" for what, n in self.terms)
        total = f" = {self.check.total(faces)}" if faces else ""
        why = f", {_EDGES.get(edge, 'edges cancel')}: {reasons}" if reasons else ""
        return f"{dice}{terms}{total}{why}"


def _listed(faces: Sequence[int]) -> str:
    return ", ".join(map(str, faces))


def reckon(
    scene: Scene,
    who: Body,
    occasion: Occasion,
    characteristics: Sequence[str],
    terms: Iterable[tuple[str, int]] = (),
    edges: Iterable[tuple[str, int]] = (),
) -> Reckoning:
    tokens = [each for each in who.having("advantages") if each.name in ("", *characteristics)]
    token = tokens[0] if tokens and occasion != "defense" else None
    all_edges = [*edges, *_edges(scene, who, occasion, characteristics)]
    return Reckoning(
        who,
        [*((name, who.number(name)) for name in characteristics), *(t for t in terms if t[1])],
        [each for each in (*all_edges, ("a gift of luck", bool(token))) if each[1]],
        token,
    )


def _edges(
    scene: Scene, who: Body, occasion: Occasion, characteristics: Sequence[str]
) -> Iterator[tuple[str, int]]:
    for _, condition in scene.conditions(who):
        if occasion in condition.edge_on:
            yield condition.name, condition.edge
    scopes = {occasion, *characteristics, *["signature"] * (who.build.signature in characteristics)}
    for each in who.having("edge"):
        if each.name in scopes:
            yield f"{'enhanced' if each.amount > 0 else 'weakened'} {each.name}", each.amount


def best_of(who: Body, characteristics: Iterable[str]) -> str:
    return max(characteristics, key=who.number, default=who.build.signature)


def roll(scene: Scene, cup: Cup, reckoning: Reckoning, purpose: str) -> Result:
    """It is logged, and told: a player's in full, and anyone else's to the Master."""
    who, check = reckoning.who, reckoning.check
    throws = [", die 1 of 2", ", die 2 of 2"] if check.edge else [""]
    faces = [cup.d20(who, f"{purpose.capitalize()}{throw}") for throw in throws]
    total = check.total(faces)
    kept = faces.index(total - check.bonus)
    dice = tuple(ThrownDie(SIDES, face, index == kept) for index, face in enumerate(faces))
    result = Result(total, reckoning.words(faces), purpose, dice)
    if reckoning.token:
        who.use_up(reckoning.token)
    scene.rolls.append((who, result))
    if is_open(scene, who):
        scene.say(f"{who.name}, {purpose}: {result.working}.")
    else:
        scene.say(f"{who.name}, {purpose}: {total}.", result.working)
    return result


def is_open(scene: Scene, who: Body) -> bool:
    """Whether everyone may follow its working."""
    return who.was.seat is not None or (scene.house.has_open_numbers and who.was.is_seen)
