"""The names that screens are built from. `switchscreen.ui` offers the same ones to plug-ins."""

from ecs.match.screens.actions import Action, Focus, Handover
from ecs.match.screens.board import Area, Board, Gauge, Ground, Marks, Piece, Pin, Ring, Terrain
from ecs.match.screens.cues import Burst, Chime, Confetti, Cue, Fly, Glide, Strike, Toast
from ecs.match.screens.music import Music, Note, Piano
from ecs.match.screens.nodes import (
    Button,
    Card,
    Chart,
    Column,
    Countdown,
    Dialog,
    DieFace,
    Dock,
    Facing,
    Field,
    Form,
    Haze,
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
from ecs.match.screens.puzzles import Letters, Ordering
from ecs.match.screens.scene import Disc, Label, Line, Pen, Point, Scene, Sprite

__all__ = [
    "Action", "Area", "Board", "Burst", "Button", "Card", "Chart", "Chime", "Column", "Confetti",
    "Countdown", "Cue", "Dialog", "DieFace", "Disc", "Dock", "Facing", "Field", "Fly", "Focus",
    "Form", "Gauge", "Glide", "Ground", "Handover", "Haze", "Icon", "Label", "Letters", "Line",
    "Marks", "Meter", "Music", "Node", "Note", "Ordering", "Pen", "Piano", "Picture", "Piece",
    "Pin", "Place", "Point", "QrCode", "Ring", "Row", "Scene", "Sprite", "Stage", "Strike",
    "Terrain", "Text", "Toast", "Tone", "opposite", "place_of",
]  # fmt: skip
