"""Whatever people type, the table draws it letter for letter."""

import numpy as np
import pytest

from render.budget import Budget
from render.paint.lettering import Type, Typesetter


def ink(text):
    return int(np.asarray(Typesetter(Budget()).line(text, 20, False, False))[..., 3].sum())


@pytest.mark.parametrize("markup", ["<b>Ada</b>", "{bold True}Ada", "[red]Ada[/red]", "A&amp;da"])
def test_markup_has_as_much_ink_as_its_letters(markup):
    assert ink(markup) == pytest.approx(sum(map(ink, markup)), rel=0.05)


@pytest.mark.parametrize("odd", ["\u0301", "\u200d", "\u202e", "\0", "\uffff", "🎲", "مرحبا", "\t"])
def test_odd_characters_are_wrapped_and_drawn_with_none_lost(odd):
    text = f"A{odd * 40}"
    lines = Type(20).wrap(text, 200)
    assert "".join(lines) == text
    assert sum(map(ink, lines)) >= 0.9 * ink("A")
