"""The names that screens are built from. `switchscreen.ui` offers the same ones to plug-ins."""

from ecs.match.screens.actions import Action, Focus, Handover
from ecs.match.screens.board import Area, Board, Gauge, Ground, Marks, Piece, Pin, Ring, Terrain
from ecs.match.screens.crowd import Crowd
from ecs.match.screens.cues import Burst, Chime, Confetti, Cue, Fly, Glide, Sound, Strike, Toast
from ecs.match.screens.maps import Patch, Region, Segment, Segments, Shade
from ecs.match.screens.media import Cutout, Photo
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
    Panes,
    Picture,
    QrCode,
    Row,
    Size,
    Stage,
    Style,
    Tabs,
    Text,
    Tone,
)
from ecs.match.screens.paper import Printout
from ecs.match.screens.places import Place, color_of, opposite, place_of
from ecs.match.screens.puzzles import Letters, Ordering
from ecs.match.screens.scene import Disc, Label, Line, Pen, Point, Scene, Sprite
from ecs.match.screens.uploads import Download, Importing, Upload, Uploaded

__all__ = [
    "Action", "Area", "Board", "Burst", "Button", "Card", "Chart", "Chime", "Column", "Confetti",
    "Countdown", "Crowd", "Cue", "Cutout", "Dialog", "DieFace", "Disc", "Dock", "Download",
    "Facing", "Field", "Fly", "Focus", "Form", "Gauge", "Glide", "Ground", "Handover", "Haze",
    "Icon", "Importing", "Label", "Letters", "Line", "Marks", "Meter", "Music", "Node", "Note",
    "Ordering", "Panes", "Patch", "Pen", "Photo", "Piano", "Picture", "Piece", "Pin", "Place",
    "Point", "Printout", "QrCode", "Region", "Ring", "Row", "Scene", "Segment", "Segments", "Shade",
    "Size", "Sound", "Sprite", "Stage", "Strike", "Style", "Tabs", "Terrain", "Text", "Toast",
    "Tone", "Upload", "Uploaded", "color_of", "opposite", "place_of",
]  # fmt: skip
