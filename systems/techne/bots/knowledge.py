"""Right answers, found from what a seat is shown and from the content that we ship."""

from collections.abc import Callable, Iterator, Mapping

from ecs import Command, Entity, View
from systems.techne.added import ADDED
from systems.techne.challenge import Challenge, Lane
from systems.techne.challenges.charade import Riddle
from systems.techne.challenges.choice import Asked, Choose
from systems.techne.challenges.cube import Trace
from systems.techne.challenges.jukebox import Melody
from systems.techne.challenges.order import Arrange, Jumble
from systems.techne.challenges.performing import Guessed, Script
from systems.techne.challenges.strings import Blanks
from systems.techne.challenges.surreal import Scenery, Spot
from systems.techne.challenges.true_false import Claim, Judge
from systems.techne.challenges.typed import Answer
from systems.techne.library import load_library


def right_answer(view: View, lane: Entity) -> Command | None:
    """None for an item from a pack."""
    format_ = view.resource(Challenge).rule.format
    added, look_up = ADDED.get(format_), _LOOK_UPS.get(format_, _performed)
    answers = [added.solve(view, lane)] if added else look_up(view, lane)
    return next((each for each in answers if each and not view.refusal(each)), None)


def _performed(view: View, lane: Entity) -> Iterator[Command]:
    yield Guessed(lane, view.all(Script)[lane].current)


def _jukebox(view: View, lane: Entity) -> Iterator[Command]:
    notes = view.all(Melody)[lane].notes
    return (Answer(lane, tune.title) for tune in load_library().tunes if tune.notes == notes)


def _strings(view: View, lane: Entity) -> Iterator[Command]:
    clue = view.all(Blanks)[lane].clue
    return (Answer(lane, each.word) for each in load_library().definitions if each.clue == clue)


def _charade(view: View, lane: Entity) -> Iterator[Command]:
    clues = view.all(Riddle)[lane].clues
    return (Answer(lane, each.word) for each in load_library().charades if each.clues == clues)


def _quiz(view: View, lane: Entity) -> Iterator[Command]:
    asked, questions = view.all(Asked)[lane].question, load_library().questions
    return (Choose(lane, each.answer) for each in questions if each.question == asked)


def _story(view: View, lane: Entity) -> Iterator[Command]:
    text = view.all(Asked)[lane].story
    return (Choose(lane, each.answer) for each in load_library().stories if each.text == text)


def _order(view: View, lane: Entity) -> Iterator[Command]:
    items, request = view.all(Jumble)[lane].items, view.all(Asked)[lane].question
    for series in load_library().series:
        if series.request == request and set(series.items) == set(items):
            yield Arrange(lane, tuple(map(items.index, series.items)))


def _true_false(view: View, lane: Entity) -> Iterator[Command]:
    text, item = view.all(Claim)[lane].text, view.all(Lane)[lane].item
    return (Judge(lane, item, each.true) for each in load_library().statements if each.text == text)


def _surreal(view: View, lane: Entity) -> Iterator[Command]:
    scenery = view.all(Scenery)[lane]
    for tableau in load_library().pictures:
        for oddity in tableau.oddities if tableau.title == scenery.title else ():
            telling = [part for part in oddity.odd if part not in oddity.usual]
            if all(part in scenery.parts for part in telling):
                yield Spot(lane, scenery.parts.index(telling[0]))


def _cube(view: View, lane: Entity) -> Iterator[Command]:
    return (
        each for offer in view.offers(Trace) for each in offer if offer.arguments["lane"] == lane
    )


_LOOK_UPS: Mapping[str, Callable[[View, Entity], Iterator[Command]]] = {
    "jukebox": _jukebox,
    "cube": _cube,
    "strings": _strings,
    "quiz": _quiz,
    "order": _order,
    "true_false": _true_false,
    "charade": _charade,
    "surreal": _surreal,
    "story": _story,
}
