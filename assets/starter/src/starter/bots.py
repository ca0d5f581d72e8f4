"""A bot is a function of its own seat's view."""

import switchscreen as ss

from .rules import Hand, Play, Prize


def fair(view: ss.View, dice: ss.Dice) -> Play:
    """Bids about what the prize is worth."""
    (hand,) = view.all(Hand).values()
    worth = view.resource(Prize).points + dice.between(0, 1)
    return Play(min(hand.cards, key=lambda card: abs(card - worth)))
