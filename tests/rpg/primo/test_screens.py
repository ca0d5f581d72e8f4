"""Taps at random, on every tablet and on the table, break no screen and no order."""

from contextlib import suppress

import pytest

import switchscreen as ss
from ecs.match.screens.actions import Focus
from systems.rpg.campaign import Conclude
from systems.rpg.places import Prop
from systems.rpg.primo.characters import MASTERLY, Gift, Mtm
from systems.rpg.primo.library import load_volume
from systems.rpg.primo.screens.intent import Intent
from systems.rpg.primo.tables import tables
from tests.rpg.primo.saga import HERO, Saga
from tests.rpg.test_screens import effects, misnamed

_POWERS = tuple(power.name for power in load_volume("catalogue").powers)
_TOOLS = "Bolas", "Mortar", "Machine gun", "Rocket launcher"
VETERAN = HERO.but(
    predisposition="psychic",
    signature_flow="Spirit",
    level=MASTERLY,
    flows=("Fire", "Water", "Air", "Spirit", "Metal"),
    powers=_POWERS,
    tools=_TOOLS,
    gifts=tuple(
        Gift(name, "Fire", name, _TOOLS[n % 4])
        for n, name in enumerate(_POWERS[::2] + _POWERS[-1:])
    ),
    mtm=Mtm(subsystems=tuple(tables().subsystems)),
)


def wander(saga, viewer, focus, dice):
    """Mostly within a tab, and to what has been tapped least."""
    counts, orders = {}, set()
    for _ in range(100):
        if saga.view().all(ss.Prompt):
            saga.match.advance(saga.match.next_timer())
        page = saga.view(viewer).page(focus)
        assert misnamed(page) == []
        targets = page.targets.values()
        found = [
            (t.node, effect) for t in targets for effect in effects(t.node) if effect is not None
        ]
        if not dice.percent(4):
            found = [(n, e) for n, e in found if getattr(e, "tab", focus.tab) == focus.tab] or found
        label = lambda node: (type(node), getattr(node, "label", ""))  # noqa: E731
        node, effect = min(dice.shuffled(found), key=lambda pair: counts.get(label(pair[0]), 0))
        counts[label(node)] = counts.get(label(node), 0) + 1
        if isinstance(effect, Focus):
            focus = effect
        elif not isinstance(effect, Conclude):
            with suppress(ss.Refused):
                saga.do(effect, viewer)
                focus = focus.after(effect)
                orders.add(type(effect).__name__)
                saga.view(None).page()
    return orders


def skirmish():
    saga = Saga()
    saga.revise("Ada", build=VETERAN, spent={})
    saga.enemy(cell=(2, 2))
    saga.enemy("Rat", (3, 3), life=1, uses_score=True)
    saga.put(Prop("Haunted radio", (1, 1)))
    saga.fight()
    return saga


@pytest.mark.parametrize(
    ("viewer", "tab", "expected"),
    [
        (0, "Battle", {"Do"}),
        (0, "Story", {"Generate", "CallCheck"}),
        (0, "Setting", {"Revise"}),
        (1, "Act", {"Do", "Plead"}),
        (1, "Gifts", {"Plead"}),
        (3, "Info", set()),
    ],
)
def test_no_sequence_of_taps_breaks_a_screen(viewer, tab, expected):
    orders = set()
    for stroll in range(20):
        orders |= wander(skirmish(), viewer, Intent(tab), ss.Dice(viewer, tab, stroll))
        if stroll >= 2 and orders >= expected:
            break
    assert orders >= expected
