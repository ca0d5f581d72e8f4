"""Tiny Tiled maps. Tile 1 is red, tile 2 is green, and tile 3 is blue with a white top right."""

from PIL import Image

from tests.rpg.importers.bringing import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    backdrop,
    encoded,
    imported,
    zipped,
)

_sheet = Image.new("RGB", (48, 16), BLUE)
_sheet.paste(RED, (0, 0, 16, 16))
_sheet.paste(GREEN, (16, 0, 32, 16))
_sheet.paste(WHITE, (40, 0, 48, 8))
SHEET = encoded(_sheet)


def tileset(inside="", head='firstgid="1"', image="tiles.png"):
    sizes = 'tilewidth="16" tileheight="16"'
    return f'<tileset {head} {sizes}><image source="{image}"/>{inside}</tileset>'


def layer(gids, head='name="Ground"'):
    return f'<layer {head}><data encoding="csv">{gids}</data></layer>'


def objects(inside, head='name="Things"'):
    return f"<objectgroup {head}>{inside}</objectgroup>"


def tmx(layers, size=(2, 1), tilesets=None, head='orientation="orthogonal"'):
    sizes = f'width="{size[0]}" height="{size[1]}" tilewidth="16" tileheight="16"'
    return f"<map {head} {sizes}>{tileset() if tilesets is None else tilesets}{layers}</map>"


def bundle(text, **others):
    """A keyword names a file: `tiles_tsx` is tiles.tsx."""
    named = {name.replace("_", "."): data for name, data in others.items()}
    return zipped({"map.tmx": text, "tiles.png": SHEET, **named})


def colours(data, *points):
    """At points in cells; or else at the middle of each cell of the first row."""
    result = imported(data)
    plan, image = result.content.plans[0], backdrop(result)
    points = points or [(column + 0.5, 0.5) for column in range(plan.columns)]
    cell = plan.backdrop.cell
    return [image.getpixel((int(x * cell), int(y * cell))) for x, y in points]
