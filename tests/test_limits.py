"""The figures in docs/limits.md are the program's own."""

import re
from pathlib import Path

import pytest

from ecs.files import file, folders, rows, tables, text, workbooks
from net.limits import Limits
from switchscreen import load_catalog
from switchscreen.exports import manifest
from switchscreen.host import people
from switchscreen.host.devices.world import MOST_DEVICES
from switchscreen.imports import errand
from switchscreen.media import cutting
from switchscreen.saves.packing import MOST_UNPACKED_BYTES
from switchscreen.saves.shelf import LISTED
from systems.rpg import field, fields, orders, plans, undo
from systems.rpg.importers import pictures, surveys, wording
from systems.rpg.importers.sheets import cells
from systems.rpg.importers.sheets.gathering import MOST_RECORDS
from systems.rpg.importers.tiled import documents, painting, scenes, sources, tiles
from systems.rpg.notation import reader, working
from systems.techne import teams
from systems.techne.challenges import drawing
from systems.techne.packs import gathering, midi, open_trivia_qa, questions, words

PAGE = (Path(__file__).parents[1] / "docs" / "limits.md").read_text(encoding="utf-8")
SEATS = {name: game.seats[-1] for name, game in load_catalog().items()}
NET = Limits()
MB, GB, MEGA = 2**20, 2**30, 10**6

FIGURES = {
    "Seats": (
        *{SEATS["insectoid"], SEATS["swarm"]},
        *(SEATS["techne"], teams.MOST_TEAMS, teams.MOST_MEMBERS),
        *{SEATS["rpg"], SEATS["primo"]},
    ),
    "A person's or a team's name": {people.NAME_LIMIT, teams.LONGEST_NAME},
    "Bluetooth devices": [MOST_DEVICES],
    "A drawing in Techne": (drawing.MOST_STROKES, drawing.MOST_POINTS),
    "A role-playing map": [plans.LONGEST_SIDE],
    "What is typed in a campaign": (
        *(orders.LONGEST_NAME, orders.LONGEST_TEXT, fields.MOST_ENTRIES, field.LARGEST),
    ),
    "The Master's Undo": [undo.MOST_STEPS],
    "A dice formula": (
        *(reader.LONGEST_TEXT, reader.DEEPEST_NESTING),
        *(reader.MOST_DICE, reader.MOST_SIDES, reader.LARGEST_NUMBER),
    ),
    "An exploding die": [working.MOST_EXPLOSIONS],
    "A file": (file.MOST_BYTES / MB, midi.MOST_BYTES / MB),
    "The files that a map refers to": (
        *(folders.MOST_BYTES_EACH / MB, folders.MOST_BYTES_IN_ALL / MB, folders.MOST_MEMBERS),
    ),
    "Reading an upload, or packing a download": [errand.PATIENCE_SECONDS],
    "A list or a table": (
        *(file.MOST_TABLE_CHARACTERS / MB, workbooks.MOST_UNPACKED_BYTES / MB),
        *(rows.MOST_ROWS, rows.MOST_CELLS, tables.HEADER_WITHIN),
    ),
    "Text that is not Unicode": (text.LARGEST_MIXTURE / MB, text.MOST_MIXED_LINES),
    "OpenTriviaQA text": [open_trivia_qa.MOST_LINES],
    "A pack for Techne": (gathering.MOST_ITEMS, file.LONGEST_TITLE),
    "A word, a question, an answer": (
        *(words.LONGEST_WORD, questions.LONGEST_QUESTION),
        *(questions.LONGEST_ANSWER, questions.MOST_WRONG),
    ),
    "A campaign's spreadsheet": [MOST_RECORDS],
    "A cell in it": (
        *(wording.LONGEST_NAME, cells.LONGEST_TEXT, cells.MOST_ENTRIES, cells.LARGEST_NUMBER),
    ),
    "An imported map": (
        *(surveys.MOST_SEGMENTS, surveys.MOST_LENGTH, surveys.MOST_DOORS, surveys.MOST_LAMPS),
    ),
    "A file's pictures": (
        *(pictures.MOST_PIXELS_READ / MEGA, pictures.LONGEST_SIDE_READ),
        *(pictures.MOST_PIXELS_KEPT / MEGA, pictures.LARGEST_CELL),
    ),
    "A Tiled map's layers": (
        *(scenes.MOST_LAYERS, scenes.DEEPEST_GROUPS, scenes.MOST_CELLS),
        *(documents.MOST_ELEMENTS, painting.MOST_WORK / MEGA),
    ),
    "Its tiles": (
        *(scenes.MOST_TILES, scenes.MOST_KINDS_OF_TILE, scenes.MOST_TILESETS, tiles.MOST_SHAPES),
    ),
    "Its objects": (scenes.MOST_OBJECTS, sources.MOST_PARTS),
    "Saves in the lobby": [LISTED],
    "A save's state, unpacked": [MOST_UNPACKED_BYTES / MB],
    "An exported match, unpacked": (
        *(manifest.MOST_BYTES / GB, manifest.MOST_MEMBER_BYTES / MB, manifest.MOST_ATTACHMENTS),
    ),
    "A message": [NET.message_bytes / 1024],
    "Messages from one person": (NET.messages.burst, NET.messages.per_second),
    "Wrong codes from one address": (NET.guesses.burst, 1 / NET.guesses.per_second),
    "New sockets from one address": (NET.arrivals.burst, NET.arrivals.per_second),
    "Open sockets": (NET.connections, NET.connections_per_address),
    "People who join from one address": (NET.newcomers.burst, 1 / NET.newcomers.per_second),
    "Connections of any kind": (NET.http_connections, NET.http_connections_per_address),
    "A connection with no request under way": [NET.idle_seconds],
    "Time to say hello": [NET.hello_seconds],
    "Updates that a client has not read": [NET.unsent_bytes / MB],
    "Silence": (NET.heartbeat_seconds, NET.heartbeat_seconds / 2),
    "An upload": [NET.silence_seconds],
    "A download": (NET.download_seconds, NET.silence_seconds),
    "Pictures that one person waits for": [NET.pictures_per_person],
    "A picture": (cutting.MOST_PIXELS / MEGA, cutting.LONGEST_SIDE),
}
"""Under the first cell of a row, the numbers in its second, in order."""


@pytest.mark.parametrize("row", FIGURES)
def test_a_row_states_the_figures_of_the_code(row):
    [limit] = re.findall(rf"^\| {re.escape(row)} \|(.*?)\|", PAGE, re.MULTILINE)
    stated = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", limit)]
    assert stated == list(FIGURES[row])
