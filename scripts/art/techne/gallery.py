"""Every picture of Techne but Surreal's, by its file's name."""

from collections.abc import Iterator

from PIL import Image, ImageChops

from assets.theme import THEME
from scripts.art.techne import board, cards, stage
from scripts.art.techne.challenges import challenges
from scripts.art.techne.palette import with_palette
from scripts.art.techne.svg import (
    TONES,
    inset,
    placed,
    render,
)
from scripts.art.techne.trophies import trophy, trophy_empty


def draw_gallery() -> Iterator[tuple[str, Image.Image]]:
    pieces = {
        **{f"space-{category}": board.space(category) for category in TONES},
        **{f"station-{category}": board.station(category) for category in TONES},
        **{f"trophy-{category}": trophy(category) for category in TONES},
        "trophy-empty": trophy_empty(),
        "start": board.start(),
    }
    for name, piece in pieces.items():
        yield name, with_palette(_centred(piece, 1.5 if name.startswith("station") else 1))
    for name, card in {**cards.fronts(), "back": cards.back()}.items():
        yield f"card-{name}", with_palette(render(card, *cards.SIZE, 1.2))
    for name, picture in challenges().items():
        yield f"challenge-{name}", with_palette(render(picture, 256, 256, 1.25))
    pawn, tint = _pawn()
    yield "pawn", pawn
    yield "pawn.tint", tint
    for index, seat in enumerate(THEME.seats[:2]):
        colored = ImageChops.multiply(tint, Image.new("RGBA", tint.size, seat.color))
        pieces[f"pawn-{index}"] = inset(Image.alpha_composite(pawn, colored), 0, 0, 256)
    yield "cover", render(stage.cover(pieces), *stage.COVER).convert("RGB")
    yield "stage", render(stage.stage(), *stage.STAGE).convert("RGB")


def _centred(markup: str, scale: float = 1) -> Image.Image:
    return render(placed(markup, 128, 128), 256, 256, scale)


def _pawn() -> tuple[Image.Image, Image.Image]:
    tint = _centred(board.pawn())
    shine = _centred(board.pawn_shine()).getchannel("A")
    tint.putalpha(ImageChops.subtract(tint.getchannel("A"), shine))
    return _centred(board.pawn_outline() + board.pawn() + board.pawn_shine()), tint
