"""A place's name, notes, size, grid and Game Map."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import Any

from ecs import Entity
from ecs.ui import Button, Field, Form, Importing, Node, Upload
from systems.rpg.atlas import DeletePlace, Forget, RevisePlace
from systems.rpg.fields import gallery
from systems.rpg.orders import LONGEST_NAME, LONGEST_TEXT
from systems.rpg.places import Borders, Place
from systems.rpg.plans import Backdrop
from systems.rpg.screens.controls import chips, hint, section, stepper, switch
from systems.rpg.screens.look import Look
from systems.rpg.screens.showing import picture_in


def map_settings(look: Look, entity: Entity) -> list[Node | None]:
    place, cell = look.view.all(Place)[entity], look.attention.cell

    def revise(**changes: Any) -> RevisePlace:
        revised = place.but(**changes)
        if "backdrop" in changes:  # The entry keeps its spot on the picture.
            row, column = place.entry
            scaled = row * revised.rows // place.rows, column * revised.columns // place.columns
            revised = revised.but(entry=scaled)
        entry = min(revised.entry[0], revised.rows - 1), min(revised.entry[1], revised.columns - 1)
        return RevisePlace(entity, revised.but(entry=entry))

    boxes = (
        Field("Name", LONGEST_NAME, place.name),
        Field("Your notes", LONGEST_TEXT, place.text, 3),
    )
    arts = {name: name.partition("/")[2].replace("-", " ").title() for name in gallery("places")}
    size = [
        stepper(look, "Columns", place.columns, lambda n: revise(columns=n)),
        stepper(look, "Rows", place.rows, lambda n: revise(rows=n)),
    ]
    picture = place.backdrop
    grid = section("Fit the grid", *_fitting(look, picture, revise)) if picture else None
    # A picture that came with its walls came with its grid too.
    is_fitted = not grid or bool(look.view.all(Borders)[entity].borders)
    return [
        Button(
            "The party arrives here",
            "flag",
            style="primary" if cell and cell != place.entry else "plain",
            action=revise(entry=cell or place.entry),
            why_not="" if cell else "Tap a cell of the map first.",
        ),
        None if is_fitted else grid,
        switch(
            "Dark: only lights show it", place.is_dark, revise(is_dark=not place.is_dark), "light"
        ),
        Form(boxes, "Save", action=lambda name, text: revise(name=name.strip(), text=text.strip())),
        (grid or section("Size", *size)) if is_fitted else None,
        section(
            "Game Map",
            chips(
                arts,
                None if place.picture else place.art,
                lambda name: revise(art=name, picture=None),
            ),
            Upload(
                "Your own picture", action=Importing(lambda got: revise(picture=picture_in(got)))
            ),
        ),
        Button("Make it unexplored", "hide", action=Forget(entity)),
        Button("Delete this map", "trash", style="danger", action=DeletePlace(entity)),
    ]


def _fitting(look: Look, grid: Backdrop, revise: Callable[..., RevisePlace]) -> Iterator[Node]:
    width, height = grid.picture.width, grid.picture.height

    def fit(**changes: float) -> RevisePlace:
        new = grid.but(**changes)
        side = max(new.cell, 1)
        # A sliver of a cell at the edge is no cell.
        columns, rows = ceil((width - new.left) / side - 0.1), ceil((height - new.top) / side - 0.1)
        return revise(backdrop=new, rows=rows, columns=columns)

    across = round((width - grid.left) / grid.cell)
    yield stepper(look, "Cells across", across, lambda n: fit(cell=(width - grid.left) / max(1, n)))
    yield stepper(
        look, "Cell size", round(grid.cell * 10), lambda n: fit(cell=n / 10), note="in 0.1 pixels"
    )
    yield stepper(look, "Left edge", round(grid.left), lambda n: fit(left=n), note="in pixels")
    yield stepper(look, "Top edge", round(grid.top), lambda n: fit(top=n), note="in pixels")
    yield hint("Walls and things stay on their cells, so fit the grid first.")
