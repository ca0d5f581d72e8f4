"""Small games, made inside a test."""

import switchscreen as ss
from ecs.match.match import Match


class Number(ss.Component):
    value: int


class Label(ss.Component):
    text: str


class Shown(ss.Component):
    to: tuple[int | None, ...]


class Link(ss.Component):
    target: ss.Entity


class Total(ss.Resource):
    value: int = 0


class Rang(ss.Event):
    value: int = 0


class Poke(ss.Command):
    value: int = 0


IF_SHOWN = ss.shown_by(Shown, lambda shown: shown.to)


def poke_offers(view, seat):
    yield ss.Offer(Poke, value=ss.Between(0, 9))


def toy_game(register=lambda game: None):
    """A game in which `Number` and `Link` follow `Shown`, `Total` is public and `Label` secret."""

    def plugin(catalog):
        game = catalog.new_game("toy", title="Toy", summary="", seats=(1, 4))
        game.component(Number, IF_SHOWN)
        game.component(Link, IF_SHOWN)
        game.component(Total, ss.EVERYONE)
        game.component(Shown)
        game.component(Label)
        game.content(Total())
        register(game)

    return ss.Catalog({"toy": plugin})["toy"]


def toy_match(register=lambda game: None, seats=2, seed=1):
    return Match.begin(toy_game(register), seats, seed)


def spawn(match, *components):
    """Add an entity outside the rules, and give its id in the world."""
    made = []

    def system(edits: ss.Edits):
        made.append(edits.spawn(*components))

    match.arrange(system)
    return made[0]


def edit(match, change):
    def system(edits: ss.Edits):
        change(edits)

    match.arrange(system)
