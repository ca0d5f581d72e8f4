"""Taps that someone might make who does not know the game, chosen from a screen alone."""

from ecs import ui
from ecs.match.screens.messages import Tap

_HARMLESS = {"Menu", "Seats", "Who is here", "Ask for it", "Cancel", "Change name"}
"""On the host's layer. The others would start a bot, a browser or the radio, or give up a seat."""
_WORDS = "1d20", "2", "a", "<b>no</b>", ""


def any_tap(screen, dice):
    """Mostly one that fits its node. A dimmed node is tapped too, for its reason."""
    places = [("game", *pair) for pair in screen.nodes("game") if getattr(pair[1], "action", None)]
    if not places or dice.random() < 0.05:
        places = [("host", path, node) for path, node in screen.nodes("host") if _is_harmless(node)]
    kinds = sorted({type(node).__name__ for *_, node in places})
    if not kinds:
        return tap_on(screen, "game", "")
    kind = dice.choice(["Button" if "Button" in kinds else kinds[0], dice.choice(kinds)])
    layer, path, node = dice.choice([each for each in places if type(each[2]).__name__ == kind])
    texts = tuple(dice.choice(_WORDS) for _ in getattr(node, "fields", ()))
    return tap_on(screen, layer, path, cells=tuple(_cells(node, dice)), texts=texts)


def tap_on(screen, layer, path, **input):
    screen.taps += 1
    return Tap(screen.taps, layer, screen.layers[layer].revision, path, **input)


def tabs(screen):
    """The paths of the buttons in a bar of tabs."""
    game = screen.layers["game"]
    bars = [path for path, node in screen.nodes("game") if isinstance(node, ui.Tabs)]
    return [path for bar in bars[:1] for path in game.children(bar)]


def _is_harmless(node):
    is_dialog_or_name = isinstance(node, ui.Dialog | ui.Form) and node.action
    return is_dialog_or_name or (isinstance(node, ui.Button) and node.label in _HARMLESS)


def _cells(node, dice):
    match node:
        case ui.Marks(cells=cells) if cells:
            return [dice.choice(cells)]
        case ui.Piece(cell=(row, column)):
            return [(row + dice.randint(-3, 3), column + dice.randint(-3, 3))]
        case ui.Board(rows=rows, columns=columns) | ui.Scene(width=rows, height=columns):
            count = 2 if getattr(node, "brush", "") else 1
            return [(dice.randrange(rows), dice.randrange(columns)) for _ in range(count)]
        case ui.Letters():
            return [(0, 0), (0, 1), (1, dice.randrange(3))]
        case ui.Ordering(items=items):
            return [(index, 0) for index in dice.sample(range(len(items)), len(items))]
    return []
