"""What an export holds. Its members have fixed names, so none can name a place on the disk."""

from pathlib import Path

from ecs import Value

FORMAT = 1
"""Every later release must go on reading every earlier format."""

SUFFIX = ".switchscreen"
"""Not ".zip", which Safari would unpack."""
MANIFEST = "switchscreen-match.json"
SAVE = "match.save"

MOST_BYTES = 4 * 1024**3
MOST_MEMBER_BYTES = 512 * 1024**2
MOST_MANIFEST_BYTES = 4 * 1024**2
MOST_ATTACHMENTS = 10_000

_FIRST_NAME_AT = 30


class Versioned(Value):
    format: int


class Manifest(Versioned):
    game: str
    title: str
    attachments: tuple[str, ...]
    """Their names, in the order of their members."""


def attachment_member(index: int) -> str:
    return f"attachments/{index}"


def is_export(path: Path) -> bool:
    """Whether a file begins as an export does. One that was cut short is still recognised."""
    try:
        with path.open("rb") as file:
            head = file.read(_FIRST_NAME_AT + len(MANIFEST))
    except OSError:
        return False
    return head.startswith(b"PK\x03\x04") and head[_FIRST_NAME_AT:] == MANIFEST.encode()


def why_too_large(sizes: list[int]) -> str:
    """What is wrong with members of these unpacked sizes, or ""."""
    if len(sizes) > MOST_ATTACHMENTS + 2:
        return f"It has more than {MOST_ATTACHMENTS:,} pictures."
    if max(sizes) > MOST_MEMBER_BYTES:
        return f"Unpacked, a part of it is larger than {MOST_MEMBER_BYTES >> 20} MB."
    if sum(sizes) > MOST_BYTES:
        return f"Unpacked, it is larger than {MOST_BYTES >> 30} GB."
    return ""
