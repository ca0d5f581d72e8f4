"""The journal, one's own notebook, and what has been shown."""

from functools import partial

from ecs.ui import Button, Card, Field, Form, Node, Text
from systems.rpg.notices import Chronicle, Jot, JournalEntry, Note, Notice
from systems.rpg.orders import LONGEST_TEXT
from systems.rpg.screens.controls import (
    asking,
    chips,
    first_of,
    found,
    hint,
    listing,
    paper,
    search_box,
)
from systems.rpg.screens.look import Look
from systems.rpg.screens.showing import contents
from systems.rpg.screens.wording import shortened


def notes_tab(look: Look) -> list[Node | None]:
    pages = {"Journal": _journal, "Notebook": _notebook, "Shown": _shown}
    page = look.attention.notes
    head = chips({name: name for name in pages}, page, lambda name: look.page("Notes", notes=name))
    return [head, *pages[page](look)]


def _journal(look: Look) -> list[Node | None]:
    entries = found(
        look.attention.search, reversed(list(look.view.all(JournalEntry).values())), _text
    )
    box = Field("For everyone to read", LONGEST_TEXT)
    form = (
        Form((box,), "Write it down", action=Chronicle, key="journal") if look.is_master else None
    )
    return [
        form,
        search_box(look),
        listing(first_of(entries, lambda e: paper(Text(e.text))), "entries"),
    ]


def _text(entry: JournalEntry) -> str:
    return entry.text


def _notebook(look: Look) -> list[Node | None]:
    notes: list[Node] = []
    for entity, note in reversed(list(look.view.query(Note))):
        if look.attention.typing == (key := f"note-{entity}"):
            box = Field("Empty it to throw it away", LONGEST_TEXT, note.text, 4)
            notes.append(Form((box,), "Save", action=partial(Jot, note=entity), key=key))
        else:
            notes.append(
                Card(
                    [Text(note.text)],
                    label="Change this note",
                    action=look.to(typing=key),
                    palette="parchment",
                )
            )
    box = Field("For your eyes only", LONGEST_TEXT, lines=2)
    return [
        Form((box,), "Add the note", action=Jot, key="notebook"),
        listing(notes or [hint("Nobody else can read your notebook.")], "notes"),
    ]


def _shown(look: Look) -> list[Node | None]:
    notices = {
        f"notice {e}": notice.handout for e, notice in reversed(list(look.view.query(Notice)))
    }
    buttons = first_of(
        list(notices.items()),
        lambda pair: Button(
            pair[1].name, "scroll", detail=shortened(pair[1].text), action=look.to(picking=pair[0])
        ),
    )
    opened = notices.get(look.attention.picking)
    return [
        listing(buttons, "shown"),
        asking(look, opened.name, *contents(look, opened), palette="parchment") if opened else None,
    ]
