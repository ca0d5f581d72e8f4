"""Judging typed answers kindly."""

import re
import unicodedata
from collections.abc import Iterable

LONG_WORD = 6
"""From so many letters on, one slip is forgiven."""

_ARTICLES = frozenset(
    {"the", "a", "an", "il", "lo", "la", "le", "les", "l", "el", "los", "las", "der", "die", "das"}
)
_PLAIN = str.maketrans({"&": " and ", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})


def is_accepted(typed: str, answers: Iterable[str]) -> bool:
    """Forgives case, accents, punctuation, spacing, a leading article, and one slip."""
    attempts = _spellings(typed)
    return any(
        attempt == right or (len(right) >= LONG_WORD and _is_one_slip(attempt, right))
        for answer in answers
        for right in _spellings(answer)
        for attempt in attempts
    )


def _spellings(text: str) -> set[str]:
    """Its letters and digits, with and without a leading article."""
    apart = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    bare = "".join(each for each in apart if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", bare) or bare.split()
    has_article = len(words) > 1 and words[0] in _ARTICLES
    return {"".join(words), "".join(words[has_article:])}


def _is_one_slip(typed: str, right: str) -> bool:
    """Whether a letter was added, dropped, replaced, or swapped with the next."""
    same = next(
        (index for index, (a, b) in enumerate(zip(typed, right, strict=False)) if a != b),
        min(len(typed), len(right)),
    )
    typed, right = typed[same:], right[same:]
    if (typed[:1] + right[:1]).isdigit():
        return False  # The Fifth Symphony is no slip for the Ninth.
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return typed[1:] in (right, right[1:]) or right[1:] == typed or swapped == right
