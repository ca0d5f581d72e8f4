"""Good input, made bad by chance."""

import re

from ecs.match.screens.messages import Fetch, Gamepad, Hello, Ping, Tap, encode

MESSAGES = [
    encode(message)
    for message in (
        Hello("tab", "CODE", "token"),
        Ping(),
        Tap(1, "game", 1, "/a/b", ((1, 2),), ("words",)),
        Gamepad("pad", "A pad", pressed=True),
        Fetch("stamp"),
    )
]
TEXTS = (
    "", " ", "0", "-1", "−5", "9999", "-9999", "999999", "1e9", "nan", "²", "٣", "1d0", "99d999",
    "1/0", "((", "a/b", "/", "#0", "%s {0} {actor.x} {", "<b>x</b>", "\\", "\0", "\n", "a\nb",
    "\u202e", "\u0301", "ß", "İ", "🎲", "\uffff", "/r", "/r 1d20", "/w", "=1+1",
)  # fmt: skip
NUMBERS = 0, 1, -1, 2, 7, 255, 256, 32768, 10**6, -(10**6)
_PIECES = (
    b"", b"\0", b"\xff", b"\xc3", b"\\ud800", b"\\", b'"', b"null", b"true", b"-1", b"0", b"1e999",
    b"9" * 30, b"[]", b"{}", b"[" * 3000, b'{"a":' * 3000, b"x" * 1001, b"%", b"%00", b"%ff",
    b"%ed%a0%80", b"../", b"//", b"\r\n", b" ", b"*", b":", b"[", b"\xe2\x80\xae",
)  # fmt: skip


def spoiled(data, dice):
    """With a few of its words and marks replaced, lengthened or doubled."""
    parts = re.findall(rb"\w+|\W", data)
    for _ in range(dice.choice([1, 1, 2, 4])):
        index, piece = dice.randrange(len(parts)), dice.choice([*_PIECES, dice.randbytes(2)])
        parts[index] = dice.choice([piece, piece, parts[index] + piece, parts[index] * 2])
    return b"".join(parts)


def with_wild_input(tap, node, dice):
    """The tap is well formed, and on a node that is there. What it brings does not fit."""
    cells = [(dice.choice(NUMBERS), dice.choice(NUMBERS)) for _ in range(dice.randrange(4))]
    texts = [
        dice.choice([text, text, text * (field.limit // max(1, len(text)))])
        for field in getattr(node, "fields", ())
        for text in [dice.choice(TEXTS)]
    ]
    cells = dice.choice([tap.cells, cells, tap.cells * 2, tap.cells * 1500])
    return Tap(tap.id, tap.layer, tap.revision, tap.path, tuple(cells), tuple(texts))
