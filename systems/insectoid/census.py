"""The figures that a study of many games reports."""

from collections.abc import Mapping, Sequence

from ecs import Changed, Component, View, Write
from systems.insectoid.colonies import Colonies
from systems.insectoid.pieces import WILD, Body, Pieces, Site
from systems.insectoid.rules import Rules
from systems.insectoid.score import scores_in


class Fielded(Component):
    """Every kind of piece that a colony has had, finished."""

    kinds: tuple[str, ...] = ()


def take_census(
    made: Changed[Body],
    finished: Changed[Site],
    pieces: Pieces,
    colonies: Colonies,
    fielded: Write[Fielded],
) -> None:
    for piece in [piece for changes in (made, finished) for piece, _, _ in changes]:
        if piece in pieces.bodies and piece not in pieces.sites and pieces.side(piece) != WILD:
            colony = colonies.entity(pieces.side(piece))
            kinds = {*fielded[colony].kinds, pieces.bodies[piece].kind}
            fielded[colony] = Fielded(tuple(sorted(kinds)))


def sources_of_points(views: Sequence[View]) -> Mapping[str, float]:
    """The percentage of the winners' points that each variable gave."""
    view = views[0]
    winners = [scores_in(view)[seat] for seat in view.outcome.winners] if view.outcome else []
    total = sum(score.points for score in winners) or 1
    return {
        variable.title(): 100 * sum(score[variable] for score in winners) / total
        for variable in view.resource(Rules).score.levels
    }


def use_of_pieces(views: Sequence[View]) -> Mapping[str, float]:
    """100 for each kind of unit or building that some colony had, and 0 for the others."""
    used = {kind for view in views for each in view.all(Fielded).values() for kind in each.kinds}
    return {
        kind.title(): 100 * (kind in used)
        for kind, species in views[0].resource(Rules).species.items()
        if species.role in ("unit", "building")
    }
