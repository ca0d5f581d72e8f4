"""A note guide: a tune's notes by name, higher and lower as they sound, and as long."""

from collections.abc import Iterator, Sequence

from ecs.ui import Disc, Label, Line, Node, Note, Scene

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_COLUMNS, _LINES = 8, 4
_STEP, _LINE_HEIGHT, _RADIUS = 100, 170, 41


def note_name(pitch: int) -> str:
    """As it is written on the piano's key."""
    return f"{_NAMES[pitch % 12]}{pitch // 12 - 1}"


def note_guide(notes: Sequence[Note]) -> Node:
    notes = notes[: _COLUMNS * _LINES]
    lines = [notes[start : start + _COLUMNS] for start in range(0, len(notes), _COLUMNS)]
    usual = sorted(note.length for note in notes)[len(notes) // 2]
    children = [node for index, line in enumerate(lines) for node in _line(line, index, usual)]
    spoken = " ".join(note_name(note.pitch) for note in notes)
    return Scene(children, _STEP * _COLUMNS, _LINE_HEIGHT * len(lines), label=spoken, grow=True)


def _line(notes: Sequence[Note], index: int, usual_length: int) -> Iterator[Node]:
    low, high = min(note.pitch for note in notes), max(note.pitch for note in notes)
    rise = min(10, (_LINE_HEIGHT - 2 * _RADIUS - 16) // max(1, high - low))
    middle = _LINE_HEIGHT * index + _LINE_HEIGHT // 2
    points = [
        (_STEP * column + _STEP // 2, middle + rise * (low + high - 2 * note.pitch) // 2)
        for column, note in enumerate(notes)
    ]
    yield Line(tuple(points), 6, "#443e70")
    for note, at in zip(notes, points, strict=True):
        is_long = note.length > usual_length * 5 // 4
        yield Disc(at, _RADIUS + 5 * is_long, "accent" if is_long else "violet")
        yield Label(note_name(note.pitch), at, 32, "#140f05")
