"""Text in the theme's colours meets WCAG AA."""

import pytest
from PIL import ImageColor

from assets.theme import THEME

AA = 4.5


def luminance(color):
    channels = (level / 255 for level in ImageColor.getrgb(color))
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


def test_the_measure_agrees_with_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("background", ["ground", "surface", "raised"])
def test_every_tone_and_seat_colour_is_legible_on(background):
    colors = THEME.tones | {seat.name: seat.color for seat in THEME.seats}
    behind = THEME.colors[background]
    assert [name for name, color in colors.items() if contrast(color, behind) < AA] == []


@pytest.mark.parametrize("palette", THEME.palettes)
def test_every_tone_is_legible_in_a_palette(palette):
    colors = THEME.colors | THEME.tones | THEME.palettes[palette]
    pairs = [(tone, behind) for tone in THEME.tones for behind in ("ground", "surface", "raised")]
    pairs.append(("on_accent", "accent"))
    assert [(a, b) for a, b in pairs if contrast(colors[a], colors[b]) < AA] == []


def test_text_is_legible_on_the_accent():
    assert contrast(THEME.colors["on_accent"], THEME.tones["accent"]) >= AA
