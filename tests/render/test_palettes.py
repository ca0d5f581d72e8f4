"""A node's palette colours all that is inside it, and nothing else."""

from PIL import ImageColor

from assets.theme import THEME
from ecs.match.screens.feed import Feed
from ecs.match.screens.pages import lay_out
from render.locator import Locator
from render.scene import Scene
from render.screenshot import photograph
from switchscreen import ui

SIZE = 960, 540


def stage(palette):
    room = [ui.Text(" ", "display")]
    cards = [ui.Card(room, key="own", palette="parchment"), ui.Card(room, key="inherited")]
    return lay_out(ui.Stage([ui.Row(cards)], palette=palette))


def shows(scene, key, color):
    [path] = [path for path in Locator(scene).paths(ui.Card) if path.endswith(key)]
    pixel = photograph(scene).convert("RGB").getpixel(Locator(scene).node(path))
    return max(abs(a - b) for a, b in zip(pixel, ImageColor.getrgb(color), strict=True)) < 8


def test_a_card_takes_its_own_palette_or_else_the_one_around_it():
    scene = Scene.settled([Feed("game").show(stage("torchlight"))], SIZE)
    assert shows(scene, "own", THEME.palettes["parchment"]["surface"])
    assert shows(scene, "inherited", THEME.palettes["torchlight"]["surface"])
    assert not shows(scene, "inherited", THEME.colors["surface"])


def test_with_no_palette_around_it_a_card_has_the_themes_colours():
    scene = Scene.settled([Feed("game").show(stage(""))], SIZE)
    assert shows(scene, "inherited", THEME.colors["surface"])
