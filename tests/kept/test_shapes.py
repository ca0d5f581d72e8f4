"""A saved kind's fields do not change unless its version does."""

from typing import Literal

import msgspec
import pytest

from switchscreen import load_catalog
from tests.kept.shapes import digest, recorded, shapes_of

TODAY, RECORDED = shapes_of(load_catalog()), recorded()


def test_a_version_keeps_its_fields():
    changed = [
        key
        for key, (version, found, _) in TODAY.items()
        if RECORDED.get((*key, version), found) != found
    ]
    assert not changed, "Raise `version=` where these are declared, and add a migration."


def test_every_version_is_on_record():
    new = [key for key, (version, *_) in TODAY.items() if (*key, version) not in RECORDED]
    assert not new, "Run `python -m tests.kept`."


def test_every_version_on_record_can_still_be_read():
    lost = [
        (owner, name, old)
        for owner, name, old in RECORDED
        for version, _, migrations in [TODAY.get((owner, name), (0, "", ()))]
        if old > version or any(step not in migrations for step in range(old, version))
    ]
    assert not lost, "Saves hold these. Keep them declared, with a migration from each version."


def wrapped(*fields, name="Inner"):
    inner = msgspec.defstruct(name, fields)
    return digest(msgspec.defstruct("Outer", [("parts", tuple[inner | None, ...])]))


@pytest.mark.parametrize(
    "fields",
    [
        [("hp", int), ("side", Literal["a"]), ("more", int, 0)],
        [("life", int), ("side", Literal["a"])],
        [("hp", str), ("side", Literal["a"])],
        [("hp", int), ("side", Literal["a", "b"])],
    ],
    ids=["added", "renamed", "retyped", "widened"],
)
def test_a_digest_follows_nested_fields_but_not_their_order_or_a_classes_name(fields):
    original = wrapped(("hp", int), ("side", Literal["a"]))
    assert wrapped(("side", Literal["a"]), ("hp", int), name="Other") == original
    assert wrapped(*fields) != original
