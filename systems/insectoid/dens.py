"""A Den that has been seen releases monsters, until it is destroyed."""

from ecs import TABLE, Chance, Component, Edits, Events, Query, Read, Res
from systems.insectoid.features import Spot
from systems.insectoid.land import Land, is_open
from systems.insectoid.news import News
from systems.insectoid.pieces import WILD, Pieces, new_piece
from systems.insectoid.sections import section_at, within
from systems.insectoid.turns import RoundEnded
from systems.insectoid.vision import Seen


class Brood(Component):
    """The round at whose end a Den next releases monsters."""

    round: int


def release_monsters(
    ended: Events[RoundEnded],
    pieces: Pieces,
    seen: Read[Seen],
    broods: Read[Brood],
    spots: Query[Spot],
    land: Res[Land],
    chance: Chance,
    news: News,
    edits: Edits,
) -> None:
    (event,) = ended
    rules = pieces.rules.value
    # What becomes of a captive in a home is a secret, so only monsters in the open are counted.
    wild = [piece for piece in pieces.of(WILD) if section_at(pieces.cell(piece))]
    room = rules.dens.most_alive - sum(pieces.species(piece).litter > 0 for piece in wild)
    taken = set(pieces.by_cell()) | {spot.cell for _, spot in spots}
    for den in sorted(wild, key=pieces.cell):
        is_awake = pieces.species(den).role == "den" and TABLE in seen[den].by
        if not is_awake or event.round < (broods.get(den) or Brood(0)).round:
            continue
        edits.insert(den, Brood(event.round + rules.dens.rounds))
        kinds = [kind for kind, species in rules.species.items() if species.litter]
        kind = chance.stream("den").choice(kinds)
        ground = land.value.ground.array
        cells = [c for c in within(pieces.cell(den), 1) if is_open(ground[c]) and c not in taken]
        for cell in cells[: max(0, min(room, rules.species[kind].litter))]:
            edits.spawn(*new_piece(rules, kind, WILD, cell))
            news.at(cell, kind.title(), "danger")
            taken.add(cell)
            room -= 1
