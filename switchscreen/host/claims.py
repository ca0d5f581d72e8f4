"""How the seats of a match in progress change hands."""

from collections.abc import Container, Mapping

from ecs import Refused, Seat
from switchscreen.bots.playthrough import strongest_bot
from switchscreen.host import pins
from switchscreen.host.gathering import seat_of, with_next_level
from switchscreen.host.people import People
from switchscreen.host.play import Play
from switchscreen.saves.seating import MASTER, Occupant, PersonId


class Claims:
    """A seat that nobody ever held goes to whoever asks. Any other waits for approval, or a PIN."""

    def __init__(self, play: Play, people: People, pin_pad: pins.PinPad) -> None:
        self.waiting: dict[PersonId, Seat] = {}
        self._play = play
        self._people = people
        self._pin_pad = pin_pad

    def is_masters(self, seat: Seat | None) -> bool:
        return seat == MASTER and self._play.match.game.has_master

    def may_settle(self, seat: Seat, person: PersonId | None, present: Container[PersonId]) -> bool:
        """Whether a person, or for None the table, may approve or refuse a claim on a seat."""
        holder = self._play.seating[seat].person
        if self.is_masters(seat) and holder and holder in present:
            return person == holder
        return person in (None, holder, self._people.organiser)

    def arrive(self, person: PersonId) -> None:
        """Give a newcomer a fresh seat, unless they seem to have come back for their own."""
        seating, name = self._play.seating, self._people.names[person]
        if (seat := seat_of(person, seating)) is not None:
            if seating[seat].name != name:
                self._play.reseat(seat, seating[seat].but(name=name))
            return
        is_expected = any(occupant.name.casefold() == name.casefold() for occupant in seating)
        empty = [seat for seat, occupant in enumerate(seating) if occupant.is_fresh]
        if empty and not is_expected and person not in self.waiting:
            self._give(empty[0], person)

    def ask(self, person: PersonId, seat: Seat) -> None:
        self._require_standing(person)
        if self._play.seating[seat].pin:
            raise Refused("That seat needs the Master's PIN.")
        if self._play.seating[seat].is_fresh:
            self._give(seat, person)
        else:
            self.waiting[person] = seat

    def enter_pin(self, person: PersonId, pin: str) -> None:
        """Take the Master's seat, with nobody's approval."""
        self._require_standing(person)
        master = self._play.seating[MASTER]
        self._pin_pad.check(pin, master.pin)
        self._give(MASTER, person)
        if master.person == self._people.organiser:
            self._people.appoint(person)

    def set_pin(self, pin: str | None) -> None:
        """None removes it."""
        stored = "" if pin is None else pins.hashed(pin)
        self._play.reseat(MASTER, self._play.seating[MASTER].but(pin=stored))
        self.withdraw(*(person for person, seat in self.waiting.items() if seat == MASTER))

    def vacate(self, seat: Seat) -> None:
        """The seat keeps its name, and so needs approval before anyone sees its secrets."""
        self._play.reseat(seat, Occupant(name=self._play.seating[seat].name))

    def withdraw(self, *people: PersonId) -> None:
        for person in people:
            self.waiting.pop(person, None)

    def approve(self, claims: Mapping[PersonId, Seat]) -> None:
        """Grant those of `claims` that still stand. Of two for one seat, the first wins."""
        for person, seat in claims.items():
            if self.waiting.get(person) == seat:
                holder = self._play.seating[seat]
                self._give(seat, person)
                is_same_person = holder.name == self._people.names[person]
                if is_same_person and holder.person == self._people.organiser:
                    self._people.appoint(person)

    def hand_to_bot(self, seat: Seat) -> None:
        """The seat stays its holder's, who can take it back."""
        bot = strongest_bot(self._play.match.game)
        self._play.reseat(seat, self._play.seating[seat].but(bot=bot))

    def take_back(self, seat: Seat) -> None:
        self._play.reseat(seat, self._play.seating[seat].but(bot=""))

    def change_level(self, seat: Seat) -> None:
        self._play.reseat(seat, with_next_level(self._play.seating[seat], self._play.match.game))

    def _require_standing(self, person: PersonId) -> None:
        if seat_of(person, self._play.seating) is not None:
            raise Refused("You have a seat already.")

    def _give(self, seat: Seat, person: PersonId) -> None:
        pin = self._play.seating[seat].pin
        self._play.reseat(seat, Occupant(person, self._people.names[person], pin=pin))
        self.withdraw(person, *(rival for rival, wanted in self.waiting.items() if wanted == seat))
