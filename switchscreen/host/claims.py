"""How the seats of a match in progress change hands."""

from collections.abc import Mapping

from ecs import Refused, Seat
from switchscreen.bots.playthrough import strongest_bot
from switchscreen.host.gathering import seat_of, with_next_level
from switchscreen.host.people import People
from switchscreen.host.play import Play
from switchscreen.saves.seating import Occupant, PersonId


class Claims:
    """An empty seat goes to whoever asks. A taken one waits for someone to approve."""

    def __init__(self, play: Play, people: People) -> None:
        self.waiting: dict[PersonId, Seat] = {}
        self._play = play
        self._people = people

    def arrive(self, person: PersonId) -> None:
        """Give a newcomer an empty seat, unless they seem to have come back for their own."""
        seating, name = self._play.seating, self._people.names[person]
        if (seat := seat_of(person, seating)) is not None:
            if seating[seat].name != name:
                self._play.reseat(seat, seating[seat].but(name=name))
            return
        is_expected = any(occupant.name.casefold() == name.casefold() for occupant in seating)
        empty = [seat for seat, occupant in enumerate(seating) if occupant.is_empty]
        if empty and not is_expected and person not in self.waiting:
            self._give(empty[0], person)

    def ask(self, person: PersonId, seat: Seat) -> None:
        if seat_of(person, self._play.seating) is not None:
            raise Refused("You have a seat already.")
        if self._play.seating[seat].is_empty:
            self._give(seat, person)
        else:
            self.waiting[person] = seat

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

    def _give(self, seat: Seat, person: PersonId) -> None:
        self._play.reseat(seat, Occupant(person, self._people.names[person]))
        self.withdraw(person, *(rival for rival, wanted in self.waiting.items() if wanted == seat))
