"""The formats of the challenges: how an item is posed, and the commands that answer it."""

from collections.abc import Callable, Mapping

from ecs import Component
from systems.techne.added import ADDED
from systems.techne.challenges import (
    charade,
    choice,
    cube,
    jukebox,
    order,
    performing,
    strings,
    surreal,
    true_false,
)
from systems.techne.deck import Deck

_POSERS: Mapping[str, Callable[[Deck], tuple[Component, ...]]] = {
    "word": performing.pose_word,
    "five_words": performing.pose_five_words,
    "taboo": performing.pose_taboo,
    "song": performing.pose_song,
    "jukebox": jukebox.pose,
    "cube": cube.pose,
    "strings": strings.pose,
    "quiz": choice.pose_question,
    "story": choice.pose_story,
    "order": order.pose,
    "true_false": true_false.pose,
    "charade": charade.pose,
    "surreal": surreal.pose,
}


def pose(deck: Deck) -> tuple[Component, ...]:
    """The components of a lane's next item, its `Solution` among them."""
    if added := ADDED.get(deck.challenge.rule.format):
        return added.pose(deck.challenge, deck.dice())
    return _POSERS[deck.challenge.rule.format](deck)
