"""A game can send any tree, and the table must outlive it."""

import random
from typing import get_args

import numpy as np
import pytest

from ecs import ui
from tests.render.rig import Rig
from tests.render.showcase import ACTION, TERRAINS

WORDS = ("", " ", "Go", "Several words in a row, and then some more", "x" * 90)


def odd_tree(dice, depth):
    def number():
        return dice.choice((-1, 0, 1, 3, 40))

    def cell():
        return number(), number()

    def children():
        return [odd_tree(dice, depth - 1) for _ in range(dice.randrange(5) if depth else 0)]

    words, place = dice.choice(WORDS), dice.choice(get_args(ui.Place))
    style, flag = dice.choice(("plain", "circle", "icon")), dice.random() < 0.5
    makers = [
        lambda: ui.Column(children(), scroll=flag, align=dice.choice((None, "end")), grow=flag),
        lambda: ui.Row(children(), wrap=flag, justify=dice.choice(("between", "center"))),
        lambda: ui.Card(children(), seat=number(), glow=flag, action=ACTION, draggable=flag),
        lambda: ui.Stage(children()),
        lambda: ui.Dock(children(), place),
        lambda: ui.Dialog(children(), words, place),
        lambda: ui.Board(fixtures(), number(), number(), facing=place, lasso=flag, action=ACTION),
        lambda: ui.Board(
            fixtures(), number(), number(), area(), place, False, "", True, flag, True, grow=flag
        ),
        lambda: ui.Photo(number(), number(), "logo" * flag, stamp=words[:2]),
        lambda: ui.Panes(children(), number()),
        lambda: ui.Tabs(children()),
        lambda: ui.Text(words, grow=flag),
        lambda: ui.Icon(seat=number()),
        lambda: ui.Picture("logo"),
        lambda: ui.Meter(number(), number()),
        lambda: ui.Countdown(number(), number()),
        lambda: ui.Chart(((), (number(),), cell())[: dice.randrange(4)], number(), words),
        lambda: ui.QrCode(("10", "1")[: dice.randrange(3)]),
        lambda: ui.Button(words, detail=words, style=style, action=ACTION),
        lambda: ui.Form((), words),
        lambda: dice.choice(fixtures()),
        lambda: ui.Facing(children(), place),
        lambda: ui.Haze(children()),
        lambda: ui.Scene(props(), number(), number(), "logo" * flag, pen=pen(), action=ACTION),
        lambda: dice.choice(props()),
        lambda: ui.Countdown(number(), number(), dice.choice((None, -5, 9000)), "dial", grow=flag),
        lambda: ui.DieFace(number(), dice.choice((6, 0, 20)), number(), action=ACTION),
        lambda: ui.Piano(number(), dice.choice((-1, 1, 42, 500)), grow=flag),
        lambda: ui.Music((ui.Note(*cell(), number()),), flag),
        lambda: ui.Letters((words[:5], "ab", "")[: dice.randrange(4)], action=ACTION),
        lambda: ui.Ordering(WORDS[: dice.randrange(6)], words, action=ACTION),
        lambda: ui.Form((ui.Field(words, number()),) * flag, words, True, action=ACTION),
    ]

    def area():
        return ui.Area(*cell(), *cell())

    def pen():
        return ui.Pen(dice.choice(("pink", "#123456", "")), number()) if flag else None

    def props():
        return [
            ui.Sprite(cell(), number(), "logo" * flag, seat=number(), route=(cell(), cell())),
            ui.Disc(cell(), number(), "pink", "blue", number(), flag, action=ACTION),
            ui.Line(tuple(cell() for _ in range(dice.randrange(6))), number(), "pink"),
            ui.Label(words, cell(), number()),
            *children(),
        ]

    def fixtures():
        return [
            ui.Ground(TERRAINS[: dice.randrange(5)], "0129é", "12x", "insectoid/fog"),
            ui.Piece(cell(), "logo", words, gauges=(ui.Gauge(*cell(), "good"),), stars=number()),
            ui.Marks((cell(), cell())[: dice.randrange(3)], (words,), action=ACTION),
            ui.Pin(children(), ui.Area(*cell(), *cell()), facing=place),
            ui.Ring(children(), cell()),
            ui.Piece(cell(), "", "", rim="good", caption=words, reach=number(), action=ACTION),
            ui.Patch(area(), stamp=words[:2]),
            ui.Segments(((*cell(), *cell()),) * flag, "pink", number(), flag),
            ui.Shade(area(), cell() * flag, number()),
            ui.Region(area(), "pink", words),
        ]

    return dice.choice(makers)()


@pytest.mark.parametrize("seed", range(2))
def test_odd_trees_are_drawn_and_touched_without_a_crash(seed):
    dice, rig = random.Random(seed), Rig(size=(320, 180))
    for _ in range(100):
        rig.show(odd_tree(dice, 3), [ui.Strike((0, 0), (1, 3)), ui.Glide("#1", ((0, 0),))])
        rig.drag(*((dice.randrange(320), dice.randrange(180)) for _ in range(3)))
        rig.wait(0.2)
        assert rig.picture().size == (320, 180)
        quads = [part for part in rig.scene.parts if isinstance(part, np.ndarray)]
        assert all(np.isfinite(part).all() for part in quads)
