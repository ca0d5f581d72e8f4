"""Wounds, deaths, and the fall of a colony."""

from ecs import (
    Bundle,
    Cell,
    Component,
    Edits,
    Emit,
    Entity,
    Event,
    Events,
    Read,
    Res,
    Seat,
    Viewer,
    Write,
)
from native import resolve_attacks
from systems.insectoid.carrying import Dropping
from systems.insectoid.colonies import Colonies
from systems.insectoid.deeds import Deed
from systems.insectoid.defence import Hit
from systems.insectoid.effort import Effort
from systems.insectoid.news import News
from systems.insectoid.pieces import WILD, Captive, Health, Pieces
from systems.insectoid.sections import section_at
from systems.insectoid.vision import EVERYBODY, Exposed, Vision


class Struck(Event):
    """`source` is None for viewers who cannot see where the blow came from."""

    to: tuple[Viewer, ...]
    source: Cell | None
    target: Cell
    damage: int
    blocked: int


class Killed(Event):
    piece: Entity
    by: Seat


class Beaten(Component):
    """The seats that have already scored this piece for War."""

    by: tuple[Seat, ...]


class Trophies(Bundle):
    pieces: Pieces
    _beaten: Read[Beaten]
    _deed: Emit[Deed]
    _edits: Edits

    def claim(self, seat: Seat, piece: Entity, *, alive: bool) -> None:
        """Credit a seat with capturing or destroying a piece. Walls and sites count for nothing."""
        pieces, before = self.pieces, self._beaten.get(piece) or Beaten(())
        is_worthless = piece in pieces.sites or not pieces.species(piece).scores
        if is_worthless or seat in (WILD, pieces.side(piece)):
            return
        kind, cell, repeat = pieces.bodies[piece].kind, pieces.cell(piece), seat in before.by
        self._deed(Deed(seat, "capture" if alive else "destroy", kind, cell, repeat=repeat))
        if not repeat:
            self._edits.insert(piece, Beaten((*before.by, seat)))


def wound(
    events: Events[Hit],
    pieces: Pieces,
    healths: Write[Health],
    exposed: Read[Exposed],
    vision: Res[Vision],
    effort: Effort,
    news: News,
    struck: Emit[Struck],
    killed: Emit[Killed],
) -> None:
    def witnesses(piece: Entity) -> tuple[Viewer, ...]:
        # A colony's piece in the open is seen even where it has only just lifted the fog.
        cell = pieces.cell(piece)
        is_public = piece in exposed or (section_at(cell) and pieces.side(piece) != WILD)
        return EVERYBODY if is_public else vision.value.witnesses(cell)

    hits = list(events)
    targets = list(dict.fromkeys(hit.target for hit in hits))
    remaining, dealt = resolve_attacks(
        [healths[target].hp for target in targets],
        [targets.index(hit.target) for hit in hits],
        [hit.damage for hit in hits],
        [hit.blocked for hit in hits],
    )
    last_hit_by = {}
    for hit, damage in zip(hits, dealt.tolist(), strict=True):
        source, target = pieces.cell(hit.attacker), pieces.cell(hit.target)
        for viewer in witnesses(hit.target):
            is_seen = viewer in witnesses(hit.attacker)
            struck(Struck((viewer,), source if is_seen else None, target, damage, hit.blocked))
        if drained := min(pieces.traits(hit.attacker).drain, effort.energy(hit.target)):
            effort.spend(hit.target, drained)
            news.at(target, f"−{drained} E", "energy")
        if damage:
            last_hit_by[hit.target] = pieces.side(hit.attacker)
    for piece, hp in zip(targets, remaining.tolist(), strict=True):
        healths[piece] = Health(hp)
        if not hp:
            killed(Killed(piece, last_hit_by[piece]))


def clear_the_dead(
    deaths: Events[Killed], trophies: Trophies, dropping: Dropping, colonies: Colonies, news: News
) -> None:
    """A carrier drops what it carries, and a Castle takes its colony with it."""
    pieces, edits = trophies.pieces, dropping.edits
    doomed = []
    for death in deaths:
        trophies.claim(death.by, death.piece, alive=False)
        doomed.append(death.piece)
        if pieces.bodies[death.piece].kind == "castle":
            seat = pieces.side(death.piece)
            colonies.set(colonies[seat].but(fallen=True))
            news.announce(seat, "has lost the Castle, and is out.", "danger")
            doomed += [piece for piece in pieces.bodies if pieces.side(piece) == seat]
    for piece in dict.fromkeys(doomed):
        if piece in pieces.positions:
            hands = dropping.hands.get(piece)
            if hands and hands.passenger is not None:
                edits.remove(hands.passenger, Captive)
            dropping.drop(piece, pieces.cell(piece))
        edits.despawn(piece)
    for carrier, hands in dropping.hands.items():
        if hands.passenger in doomed:
            dropping.hands[carrier] = hands.emptied()
