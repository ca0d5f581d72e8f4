"""Every picture that stands in one cell, by its file's name, with the finish of its kind."""

from collections.abc import Callable
from functools import partial

from scripts.art.buildings import BUILDINGS
from scripts.art.monsters import MONSTERS
from scripts.art.relief import Relief
from scripts.art.rocks import boulder, rubble
from scripts.art.treasures import TREASURES
from scripts.art.units import UNITS

Drawing = Callable[[Relief], None]


def _outlined(draw: Drawing, halo: str, strength: float) -> Drawing:
    def finished(art: Relief) -> None:
        draw(art)
        art.outline()
        art.halo(halo, blur=1.8, strength=strength)

    return finished


PIECES: dict[str, Drawing] = {
    **{draw.__name__: _outlined(draw, "#cfd8ff", 0.55) for draw in UNITS},
    **{draw.__name__: _outlined(draw, "#05030c", 1.2) for draw in BUILDINGS},
    **{draw.__name__: _outlined(draw, "#ff4838", 0.9) for draw in MONSTERS},
    **{draw.__name__.replace("_", "-"): draw for draw in TREASURES},
    **{f"boulder-{variant}": partial(boulder, variant=variant) for variant in (1, 2, 3)},
    **{f"rubble-{amount}": partial(rubble, amount=amount) for amount in (1, 2, 3)},
}


def draw_piece(name: str, side: int = 160) -> Relief:
    """The piece of this name, on a square of `side` pixels."""
    art = Relief((side, side), oversampling=3 if side <= 160 else 2)
    PIECES[name](art)
    return art
