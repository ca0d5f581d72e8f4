"""The names that screens are built from. `switchscreen.ui` offers the same ones to plug-ins."""

from ecs.match.screens.actions import Action, Focus, Handover
from ecs.match.screens.board import Area, Board, Gauge, Ground, Marks, Piece, Pin, Ring, Terrain
from ecs.match.screens.cues import Burst, Cue, Fly, Glide, Strike, Toast
from ecs.match.screens.nodes import (
    Button,
    Card,
    Chart,
    Column,
    Countdown,
    Dialog,
    Dock,
    Field,
    Form,
    Icon,
    Meter,
    Node,
    Picture,
    QrCode,
    Row,
    Stage,
    Text,
    Tone,
)
from ecs.match.screens.places import Place, opposite, place_of

__all__ = [
    "Action", "Area", "Board", "Burst", "Button", "Card", "Chart", "Column", "Countdown", "Cue",
    "Dialog", "Dock", "Field", "Fly", "Focus", "Form", "Gauge", "Glide", "Ground", "Handover",
    "Icon", "Marks", "Meter", "Node", "Picture", "Piece", "Pin", "Place", "QrCode", "Ring", "Row",
    "Stage", "Strike", "Terrain", "Text", "Toast", "Tone", "opposite", "place_of",
]  # fmt: skip
