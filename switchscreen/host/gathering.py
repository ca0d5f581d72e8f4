"""The seats of a game that has been chosen, and not yet started."""

from collections.abc import Mapping
from pathlib import Path

from assets.theme import THEME
from ecs import Catalog, Game, Refused, Seat
from switchscreen.bots.playthrough import strongest_bot
from switchscreen.host.choices import Choices
from switchscreen.host.extensions import Extensions
from switchscreen.saves.seating import MASTER, Occupant, PersonId, Seating


def seat_of(person: PersonId | None, seating: Seating) -> Seat | None:
    seats = (seat for seat, occupant in enumerate(seating) if occupant.person == person)
    return next(seats, None) if person else None


def seat_names(seating: Seating) -> tuple[str, ...]:
    """What screens call the seats: by a person's name, or else by colour."""
    return tuple(
        occupant.name or (f"{look.name} bot" if occupant.bot else look.name)
        for occupant, look in zip(seating, THEME.seats, strict=False)
    )


def with_next_level(occupant: Occupant, game: Game) -> Occupant:
    """The same seat, with the game's next stronger bot; after the strongest, the weakest."""
    levels = list(game.bots)
    following = levels.index(occupant.bot) + 1 if occupant.bot in levels else 0
    return occupant.but(bot=levels[following % len(levels)])


def with_all_seats(seating: Seating, game: Game) -> Seating:
    """A game with a Master begins with every seat, since people come and go."""
    missing = game.seats[-1] - len(seating) if game.has_master else 0
    return seating + (Occupant(),) * missing


class Gathering:
    """People sit down as they arrive, while there is room. A Master's seat waits to be taken."""

    def __init__(self, catalog: Catalog, name: str, data_folder: Path) -> None:
        self.extensions = Extensions(catalog, name, data_folder)
        self.choices = Choices(self.game, data_folder)
        self.seating: Seating = (Occupant(),) if self.game.has_master else ()
        self._data_folder = data_folder
        self._sitting_out: set[PersonId] = set()

    @property
    def game(self) -> Game:
        return self.extensions.game

    @property
    def why_no_room(self) -> str:
        is_full = len(self.seating) >= self.game.seats[-1]
        return f"{self.game.title} has only {self.game.seats[-1]} seats." if is_full else ""

    @property
    def needs_master(self) -> bool:
        return self.game.has_master and self.seating[MASTER].is_empty

    @property
    def why_not_start(self) -> str:
        if self.game.has_master:
            return self.choices.objection or "Needs a Master." * self.needs_master
        missing = self.game.seats[0] - len(self.seating)
        players = "player" if missing == 1 else "players"
        too_few = f"Needs {missing} more {players}: invite someone, or add a bot." * (missing > 0)
        return self.choices.objection or too_few

    def welcome(self, present: Mapping[PersonId, str]) -> None:
        """Seat those who are here and have not stood up, and take note of new names."""
        self.seating = tuple(
            each.but(name=present.get(each.person, each.name)) if each.person else each
            for each in self.seating
        )
        for person, name in present.items():
            wants_seat = person not in self._sitting_out and seat_of(person, self.seating) is None
            if wants_seat and not self.why_no_room:
                self.seating += (Occupant(person, name),)

    def sit_down(self, person: PersonId) -> None:
        self._sitting_out.discard(person)

    def make_master(self, person: PersonId, name: str) -> None:
        if not self.needs_master:
            raise Refused("Someone else is the Master.")
        others = (each for each in self.seating[1:] if each.person != person)
        self.seating = (Occupant(person, name), *others)
        self._sitting_out.discard(person)

    def add_bot(self) -> None:
        if self.why_no_room:
            raise Refused(self.why_no_room)
        self.seating += (Occupant(bot=strongest_bot(self.game)),)

    def switch(self, plugin: str) -> None:
        """Turn an extension on or off. A bot that goes with it leaves its seat to another."""
        self.extensions.switch(plugin)
        self.choices = Choices(self.game, self._data_folder)
        bots, other = self.game.bots, strongest_bot(self.game)
        self.seating = tuple(
            each.but(bot=other) if each.bot and each.bot not in bots else each
            for each in self.seating
        )

    def change_level(self, seat: Seat) -> None:
        changed = with_next_level(self.seating[seat], self.game)
        self.seating = (*self.seating[:seat], changed, *self.seating[seat + 1 :])

    def can_move_up(self, seat: Seat) -> bool:
        return seat > (MASTER + 1 if self.game.has_master else 0)

    def move_up(self, seat: Seat) -> None:
        """Swap with the seat before, and so take its colour, its place and its turn."""
        seats = list(self.seating)
        seats[seat - 1], seats[seat] = seats[seat], seats[seat - 1]
        self.seating = tuple(seats)

    def remove(self, seat: Seat) -> None:
        if self.game.has_master and seat == MASTER:  # They go back among the players.
            self.seating = (Occupant(), *self.seating[1:])
            return
        if person := self.seating[seat].person:
            self._sitting_out.add(person)
        self.seating = (*self.seating[:seat], *self.seating[seat + 1 :])
