"""One layer's widgets, kept in step with the host's updates."""

from collections.abc import Iterable
from typing import TypeAlias

from ecs.match.screens.messages import LayerName, Update
from ecs.match.screens.mirror import Mirror
from ecs.match.screens.nodes import Dock, Stage
from render.clock import Clock
from render.geometry import Point
from render.grid import Grid
from render.look import Palette, palette_named
from render.paint.canvas import Canvas
from render.paint.drawing import Drawing
from render.paint.overlay import Overlay
from render.paint.parts import Part
from render.touch.chart import SpotChart
from render.touch.spots import Hit
from render.widgets.board.board import BoardWidget
from render.widgets.dialog import DialogWidget
from render.widgets.die import DieWidget
from render.widgets.piano import PianoWidget
from render.widgets.record import RecordWidget
from render.widgets.stack import Stack
from render.widgets.stage import MARGIN, Claims, StageWidget, draw_docks
from render.widgets.widget import AnyWidget, widget_for

_Changed: TypeAlias = dict[str, set[str]]
"""The paths of some nodes and of their ancestors, each with the keys that lead to them."""


class Layer:
    """An update costs the widgets that it changes and their ancestors. The rest are kept."""

    def __init__(self, name: LayerName, clock: Clock) -> None:
        self.name: LayerName = name
        self.widgets: dict[str, AnyWidget] = {}
        self.boards: list[BoardWidget] = []
        self.pianos: list[PianoWidget] = []
        self.records: list[RecordWidget] = []
        self.dice: list[DieWidget] = []
        self.spots = SpotChart()
        self.revision = 0
        """The one that it last drew."""
        self.effects = Overlay(clock)
        """They play over its widgets, and under its dialogs."""
        self._grounded = self._floated = Drawing()
        self._clock = clock
        self._mirror = Mirror()
        self._floating: list[AnyWidget] = []
        self._ticking: list[AnyWidget] = []
        self._notable: list[AnyWidget] = []
        """The few widgets that are in any of those lists, the oldest first."""
        self.is_behind = False
        """It has changes that it has yet to finish painting."""

    @property
    def grid(self) -> Grid | None:
        """Where the cells of its first board are drawn."""
        return self.boards[0].grid if self.boards else None

    @property
    def backdrop(self) -> str:
        """The art of its stage, if that has any."""
        root = self.widgets.get("")
        return root.node.art if root and isinstance(root.node, Stage) else ""

    @property
    def palette(self) -> Palette:
        root = self.widgets.get("")
        return palette_named(root.node.palette if root else "")

    @property
    def drawings(self) -> tuple[Drawing, Drawing]:
        """What it last drew, less its effects. They are new objects whenever it draws again."""
        return self._grounded, self._floated

    @property
    def claims(self) -> Claims:
        """The room that its docks take at the table's two ends."""
        root = self.widgets.get("")
        return root.claims if isinstance(root, StageWidget) else {}

    def make_room(self, claims: Claims) -> None:
        """Keep its docks and dialogs clear of another layer's docks."""
        root = self.widgets.get("")
        if isinstance(root, StageWidget) and root.granted != claims:
            root.granted = claims
            root.repaint()
        for dialog in self._dialogs:
            clearance = max((claim.depth for claim in claims.values()), default=0)
            if dialog.clearance != clearance:
                dialog.clearance = clearance
                dialog.repaint()

    def apply(self, update: Update) -> None:
        self._mirror.apply(update)
        turned_to = next((dialog.turned_to for dialog in self._dialogs), None) or "center"
        for path in list(self.widgets) if update.whole else update.dropped:
            self.widgets.pop(path).is_dropped = True
        if "" in self._mirror.nodes:
            self._grow("", None, _with_ancestors([*update.nodes, *update.amended]))
        notable = self._notable = [widget for widget in self._notable if not widget.is_dropped]
        self.boards = [widget for widget in notable if isinstance(widget, BoardWidget)]
        self.pianos = [widget for widget in notable if isinstance(widget, PianoWidget)]
        self.records = [widget for widget in notable if isinstance(widget, RecordWidget)]
        self.dice = [widget for widget in notable if isinstance(widget, DieWidget)]
        self._floating = [widget for widget in notable if widget.floats]
        self._ticking = [widget for widget in notable if widget.ticks]
        if self.name == "host":  # A menu's panels face as the menu did.
            for dialog in self._dialogs:
                dialog.turned_to = turned_to
        self.is_behind = True

    def tick(self) -> None:
        for widget in self._ticking:
            widget.tick()

    def paint(self, canvas: Canvas) -> None:
        """Paint what has changed. If the budget breaks this off, the last drawing stays."""
        root = self.widgets.get("")
        if self.is_behind or (root and not root.is_painted):
            self.is_behind = True
            self._draw(canvas)
        self.effects.paint(canvas)

    def parts(self, _canvas: Canvas) -> list[Part]:
        return [*self._grounded.shown(), self.effects.quads, *self._floated.shown()]

    def repaint(self) -> None:
        """Forget every measure and drawing: the screen, the type or the atlas is another."""
        self.effects.repaint()
        for widget in self.widgets.values():
            widget.reset()
            widget.repaint()
        for board in self.boards:
            for piece in board.pieces.values():
                piece.repaint()

    def hit_at(self, pixel: Point) -> Hit | None:
        spots = self.spots.under(pixel)
        return Hit(self.name, self.revision, spots) if spots else None

    def marks_at(self, pixel: Point) -> Hit | None:
        marks = self.spots.marks_at(pixel)
        return Hit(self.name, self.revision, (marks,)) if marks else None

    @property
    def _dialogs(self) -> list[DialogWidget]:
        return [widget for widget in self._floating if isinstance(widget, DialogWidget)]

    def _draw(self, canvas: Canvas) -> None:
        grounded, floated = canvas.blank(), canvas.blank()
        root = self.widgets.get("")
        if root and not root.floats:
            _draw_root(root, grounded)
        for widget in self._floating:
            widget.draw(floated, canvas.bounds)
        canvas.atlas.collect()
        self._grounded, self._floated = grounded.drawing, floated.drawing
        self.spots = SpotChart(grounded.drawing.spots + floated.drawing.spots)
        self.revision = self._mirror.revision
        self.is_behind = False

    def _grow(self, path: str, parent: AnyWidget | None, changed: _Changed) -> AnyWidget:
        widget = self.widgets.get(path)
        if widget and widget.parent is parent and path not in changed:
            return widget
        node = self._mirror.nodes[path].node
        kind = widget_for(node, parent.node if parent else None)
        if widget is None or type(widget) is not kind or widget.parent is not parent:
            if widget:
                widget.is_dropped = True
            widget = self.widgets[path] = kind(path, node, parent, self._clock)
            if widget.floats or widget.ticks or isinstance(widget, DieWidget):
                self._notable.append(widget)
        keys = self._mirror.nodes[path].children
        kept = widget.offspring
        for key in changed.get(path, ()):
            kept.pop(key, None)
        children = [kept.get(key) or self._grow(f"{path}/{key}", widget, changed) for key in keys]
        widget.offspring = dict(zip(keys, children, strict=True))
        widget.update(node, [child for child in children if not child.floats])
        return widget


def _draw_root(root: AnyWidget, canvas: Canvas) -> None:
    table = canvas.bounds
    if isinstance(root.node, Stage):
        root.draw(canvas, table)
    elif isinstance(root.node, Dock):
        draw_docks(canvas, table, [root], {})
    else:
        Stack([root]).draw_fitted(canvas, table.inset(2 * MARGIN), stretch=root.node.grow)


def _with_ancestors(paths: Iterable[str]) -> _Changed:
    found: _Changed = {}
    for path in paths:
        found.setdefault(path, set())
        while path:
            path, _, key = path.rpartition("/")
            found.setdefault(path, set()).add(key)
    return found
