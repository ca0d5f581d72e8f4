"""The cards that each team holds, which only its own tablets show."""

from ecs import Bundle, Chance, Component, Edits, Events, Res, Seat, View, Write, shown_by
from systems.techne.progress import Begun
from systems.techne.rules import Rules
from systems.techne.teams import Team, Teams


class Hand(Component):
    cards: tuple[str, ...] = ()


TEAM = shown_by(Team, lambda team: team.seats)


class Hands(Bundle):
    """A system's way to give and take cards."""

    _hands: Write[Hand]
    _teams: Teams
    _rules: Res[Rules]
    _chance: Chance

    def of(self, team: int) -> tuple[str, ...]:
        return self._hands[self._teams.entity(team)].cards

    def set(self, team: int, *cards: str) -> None:
        self._hands[self._teams.entity(team)] = Hand(cards)
        self._teams.change(team, cards=len(cards))

    def give(self, team: int, card: str) -> None:
        self.set(team, *self.of(team), card)

    def take(self, team: int, card: str) -> None:
        cards = list(self.of(team))
        cards.remove(card)
        self.set(team, *cards)

    def draw(self, team: int) -> None:
        deck = [card for card, count in self._rules.value.hands.deck.items() for _ in range(count)]
        self.give(team, self._chance.stream("cards", team).choice(deck))

    def spill(self, team: int) -> bool:
        """Lose a card at random, if there is one."""
        if cards := self.of(team):
            self.take(team, self._chance.stream("cards", team).choice(cards))
        return bool(cards)


def hand_of(view: View, seat: Seat) -> tuple[str, ...]:
    """A seat's cards; the table sees none."""
    return next((hand.cards for _, hand, team in view.query(Hand, Team) if seat in team.seats), ())


def add_hands(teams: Teams, edits: Edits) -> None:
    for team in teams:
        edits.insert(teams.entity(team.number), Hand())


def deal_first_cards(_: Events[Begun], teams: Teams, hands: Hands, rules: Res[Rules]) -> None:
    numbers = sorted(team.number for team in teams)
    for number, count in zip(numbers, rules.value.hands.first_cards, strict=False):
        for _card in range(count):
            hands.draw(number)
