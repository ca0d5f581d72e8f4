"""The nine challenges in which P1 knows a secret and P2 says it aloud. People judge these."""

from collections.abc import Iterator

from ecs import Command, Component, Emit, Entity, Offer, OneOf, Seat, View, Write
from ecs.ui import Note
from systems.techne.challenge import (
    Answered,
    Challenge,
    Entry,
    Ruled,
    Solution,
    Verdict,
    is_challenger,
    is_on,
)
from systems.techne.challenges.jukebox import credit
from systems.techne.deck import Deck
from systems.techne.items import Taboo, Tune, Word
from systems.techne.news import News
from systems.techne.teams import teams_in


class Script(Component):
    """The secret, for the performer and the referees."""

    words: tuple[str, ...]
    banned: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    """Other names that count."""
    notes: tuple[Note, ...] = ()
    current: int = 0
    guessed: tuple[int, ...] = ()

    @property
    def left(self) -> list[int]:
        """The words still to guess, from the one after the current one."""
        indices = [(self.current + 1 + step) % len(self.words) for step in range(len(self.words))]
        return [index for index in indices if index not in self.guessed]


def pose_word(deck: Deck) -> tuple[Component, ...]:
    word = deck.draw(Word).word
    return Script((word,)), Solution((word,))


def pose_five_words(deck: Deck) -> tuple[Component, ...]:
    words = tuple(deck.draw(Word).word for _ in range(5))
    return Script(words), Solution((", ".join(words),))


def pose_taboo(deck: Deck) -> tuple[Component, ...]:
    taboo = deck.draw(Taboo)
    return Script((taboo.word,), taboo.banned), Solution((taboo.word,))


def pose_song(deck: Deck) -> tuple[Component, ...]:
    tune = deck.draw(Tune)
    script = Script((tune.title,), also=tune.also, notes=tune.notes)
    return script, Solution((tune.title,), credit(tune))


class Guessed(Command):
    lane: Entity
    word: int = 0


class Skip(Command):
    """5 Draw's Pass: on to the next word, to come back to this one later."""

    lane: Entity
    word: int


class Foul(Command):
    lane: Entity


class Stolen(Command):
    """Under All vs All, another team said it first."""

    lane: Entity
    team: int


def _scripts(view: View) -> Iterator[tuple[Entity, Script]]:
    return view.query(Script) if is_on(view, "playing") else iter(())


def guessed_offers(view: View, _: Seat) -> Iterator[Offer]:
    for lane, script in _scripts(view):
        yield Offer(Guessed, lane=lane, word=OneOf(script.left, "That one is guessed already."))


def guessed(command: Guessed, _: Seat, scripts: Write[Script], answered: Emit[Answered]) -> None:
    script = scripts[command.lane]
    script = script.but(guessed=(*script.guessed, command.word))
    if script.left and command.word == script.current:
        script = script.but(current=script.left[0])
    scripts[command.lane] = script
    answered(Answered(command.lane, "right", Entry(script.words[command.word])))


def skip_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for lane, script in _scripts(view):
        if len(script.left) > 1 and is_challenger(view, seat):
            yield Offer(Skip, lane=lane, word=script.current)


def skip(command: Skip, _: Seat, scripts: Write[Script], answered: Emit[Answered]) -> None:
    scripts.change(command.lane, current=scripts[command.lane].left[0])
    answered(Answered(command.lane, "passed"))


def foul_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for lane, script in _scripts(view):
        if script.banned and seat in view.resource(Challenge).referees:
            yield Offer(Foul, lane=lane)


def foul(_: Foul, __: Seat, ruled: Emit[Ruled], news: Emit[News]) -> None:
    news(News(sound="buzz"))
    ruled(Ruled(Verdict(False, "The referee buzzed a foul.")))


def stolen_offers(view: View, _: Seat) -> Iterator[Offer]:
    for lane, _script in _scripts(view):
        challenge = view.resource(Challenge)
        if challenge.difficulty == "all_vs_all":
            rivals = [number for number in teams_in(view) if number != challenge.team]
            yield Offer(Stolen, lane=lane, team=OneOf(rivals))


def stolen(command: Stolen, _: Seat, ruled: Emit[Ruled]) -> None:
    ruled(Ruled(Verdict(False, "A rival said it first.", command.team)))
