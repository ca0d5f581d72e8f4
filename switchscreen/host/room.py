"""What is going on at the table, and the ways from one stage to the next."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from ecs import Game, Refused
from switchscreen.bots.worker import Worker
from switchscreen.host.bot_seats import BotSeats
from switchscreen.host.claims import Claims
from switchscreen.host.cupboard import Cupboard
from switchscreen.host.devices.pairing import Pairing
from switchscreen.host.gathering import Gathering, seat_names, with_all_seats
from switchscreen.host.invitation import Invitation
from switchscreen.host.outfitter import Outfitter
from switchscreen.host.people import People
from switchscreen.host.pins import PinPad
from switchscreen.host.play import Play
from switchscreen.imports.desk import PackDesk
from switchscreen.media.cutter import Cutter
from switchscreen.plugins import load_catalog
from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import PersonId, Seating
from switchscreen.saves.shelf import Resumable, Shelf, Unusable


@dataclass(frozen=True, eq=False)
class Lobby:
    saves: list[Resumable | Unusable]


@dataclass(frozen=True, eq=False)
class Sitting:
    play: Play
    claims: Claims
    bots: BotSeats


Stage: TypeAlias = Lobby | Gathering | Sitting


class Room:
    """Knows nothing of screens. A step that cannot be taken raises `Refused` or `SaveError`."""

    def __init__(
        self, people: People, invitation: Invitation, saves: Path, plugins: tuple[Path, ...]
    ) -> None:
        self.people = people
        self.invitation = invitation
        self.catalog = load_catalog(plugins)
        self.shelf = Shelf(saves, self.catalog)
        self.cupboard = Cupboard(saves)
        self.stage: Stage = Lobby(self._saves())
        self.on_change: Callable[[], None] = lambda: None
        """Called when a match has moved on, with or without a tap."""
        self.pairing = Pairing(saves.parent, self.catalog.recognisers, lambda: self.on_change())
        self.data_folder = saves.parent
        self._outfitter = Outfitter(self.data_folder)
        self.pack_desk = PackDesk(saves.parent, plugins, lambda: self.on_change())
        self.pack_desk.on_new_save = self._list_saves_again
        self.cutter = Cutter(self.data_folder)
        self.plugins = plugins
        self._pin_pad = PinPad()
        self._present: list[PersonId] = []

    @property
    def present(self) -> dict[PersonId, str]:
        """The named people who have a screen open, in the order in which they came."""
        return {person: self.people.names[person] for person in self._present}

    @property
    def seating(self) -> Seating:
        if isinstance(self.stage, Sitting):
            return self.stage.play.seating
        return self.stage.seating if isinstance(self.stage, Gathering) else ()

    @property
    def has_master(self) -> bool:
        if isinstance(self.stage, Sitting):
            return self.stage.play.match.game.has_master
        return isinstance(self.stage, Gathering) and self.stage.game.has_master

    # People

    def arrive(self, person: PersonId) -> None:
        """A named person has opened a screen, or has just given their name."""
        if person not in self._present:
            self._present.append(person)
        with suppress(Refused):  # The disk is full. They can still look on, and ask later.
            self.people.greet(person)
            if isinstance(self.stage, Sitting):
                self.stage.claims.arrive(person)
        self.fill_seats()

    def depart(self, person: PersonId) -> None:
        if person in self._present:
            self._present.remove(person)

    def fill_seats(self) -> None:
        if isinstance(self.stage, Gathering):
            self.stage.welcome(self.present)

    # Stages

    def choose(self, game: Game) -> None:
        self.stage = Gathering(self.catalog, game.name, self.data_folder)

    def start(self, gathering: Gathering) -> None:
        if gathering.why_not_start:
            raise Refused(gathering.why_not_start)
        self.begin(gathering.game, gathering.seating, gathering.choices.options)

    def play_again(self, play: Play) -> None:
        self.begin(play.match.game, play.seating, msgspec.json.decode(play.match.setup.options))

    def begin(
        self, game: Game, seating: Seating, options: Mapping[str, Any], seed: int | None = None
    ) -> None:
        """Every hosted match begins here."""
        seating = with_all_seats(seating, game)
        match = self._outfitter.begin(game, len(seating), seed, options)
        match.names = seat_names(seating)
        self._sit_down(self.shelf.begin(match, seating), is_new=True)

    def resume(self, entry: Resumable) -> None:
        self._sit_down(self.shelf.resume(entry), is_new=False)

    def return_to_lobby(self) -> None:
        self.close()
        self.stage = Lobby(self._saves())

    def close(self, *, is_live: bool = False) -> None:
        """Put the match away, if there is one. See `Journal.close`."""
        if isinstance(self.stage, Sitting):
            self.pairing.devices.follow(None)
            self.stage.bots.close()
            self.cutter.close()
            self.stage.play.close(is_live=is_live)
        self.stage = Lobby([])

    # Saves

    def put_away(self, name: str, title: str) -> None:
        self.cupboard.put_away(name, title)
        self._list_saves_again()

    def bring_back(self, name: str) -> None:
        self.cupboard.bring_back(name)
        self._list_saves_again()

    def _saves(self) -> list[Resumable | Unusable]:
        return self.shelf.entries(but=self.cupboard.titles)

    def _list_saves_again(self) -> None:
        if isinstance(self.stage, Lobby):
            self.stage.saves[:] = self._saves()

    def _sit_down(self, journal: Journal, *, is_new: bool) -> None:
        def moved_on() -> None:
            self._outfitter.keep_up()
            bots.wake()
            self.on_change()

        self.close()
        self._outfitter.follow(journal.match, is_new=is_new)
        self.pack_desk.visitors.clear()
        play = Play(journal, moved_on)
        bots = BotSeats(play, Worker(self.plugins))
        self.stage = Sitting(play, Claims(play, self.people, self._pin_pad), bots)
        self.pairing.devices.follow(play)
        for person in self.present:
            self.arrive(person)
