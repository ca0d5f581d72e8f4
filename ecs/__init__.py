"""The core, and the names that games build on. `switchscreen` offers the same ones to plug-ins."""

from ecs.access import Bundle
from ecs.columns import Columns, column
from ecs.devices import (
    Advertisement,
    BatteryReading,
    ButtonReading,
    DieReading,
    Driver,
    NoteReading,
    TiltReading,
)
from ecs.edits import Edits
from ecs.errors import PluginError, Refused
from ecs.events import Emit, Events
from ecs.files.file import File
from ecs.files.folders import Folder
from ecs.files.remarks import BadFile, Remarks, quoted
from ecs.files.rows import TableRow
from ecs.files.tables import Header, Record, Table
from ecs.files.text import plain_text
from ecs.layers import Layer
from ecs.match.audience import EVERYONE, OWNER, Audience, shown_by
from ecs.match.catalog import Catalog
from ecs.match.chance import Chance, Dice
from ecs.match.commands import Command
from ecs.match.domains import Between, Domain, OneOf, Words
from ecs.match.game import Game
from ecs.match.importers import Imported
from ecs.match.offers import Offer, Vetted
from ecs.match.prompts import Die, Prompt, Prompts
from ecs.match.reads import reads
from ecs.match.references import UNSEEN
from ecs.match.rolls import Roll, Rolled, Rolls
from ecs.match.seats import TABLE, Outcome, Owner, Seat, Seats, Turn, Viewer
from ecs.match.sender import Sender
from ecs.match.settings import Setting
from ecs.match.timers import Expired, Timer, Timers
from ecs.match.views import View
from ecs.queries import Changed, Query, Read, Write
from ecs.resources import Res, ResMut
from ecs.snapshots import Snapshot, Snapshots
from ecs.values import Cell, Component, Entity, Event, Resource, Value

__all__ = [
    "EVERYONE", "OWNER", "TABLE", "UNSEEN", "Advertisement", "Audience", "BadFile",
    "BatteryReading", "Between", "Bundle", "ButtonReading", "Catalog", "Cell", "Chance", "Changed",
    "Columns", "Command", "Component", "Dice", "Die", "DieReading", "Domain", "Driver", "Edits",
    "Emit", "Entity", "Event", "Events", "Expired", "File", "Folder", "Game", "Header", "Imported",
    "Layer", "NoteReading", "Offer", "OneOf", "Outcome", "Owner", "PluginError", "Prompt",
    "Prompts", "Query", "Read", "Record", "Refused", "Remarks", "Res", "ResMut", "Resource", "Roll",
    "Rolled", "Rolls", "Seat", "Seats", "Sender", "Setting", "Snapshot", "Snapshots", "Table",
    "TableRow", "TiltReading", "Timer", "Timers", "Turn", "Value", "Vetted", "View", "Viewer",
    "Words", "Write", "column", "plain_text", "quoted", "reads", "shown_by",
]  # fmt: skip
