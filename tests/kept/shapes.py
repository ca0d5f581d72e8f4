"""A digest of the fields of everything that is saved, by its name and its version."""

from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import inspect

from ecs import Layer
from ecs.match.history import Input
from switchscreen.exports import manifest
from switchscreen.imports import archive
from switchscreen.saves import schema

RECORD = Path(__file__).with_name("shapes.txt")


def shapes_of(catalog):
    """Under each (owner, name), today's version, its digest, and the versions that migrate."""
    shapes = {
        ("file", "save"): (schema.FORMAT, digest(tuple[schema.Header, Input]), schema.MIGRATIONS),
        ("file", "export"): (manifest.FORMAT, digest(manifest.Manifest), range(manifest.FORMAT)),
        ("file", "pack"): (archive.FORMAT, digest(archive.Label), range(archive.FORMAT)),
    }
    for game in catalog.values():
        for name, each in game.kinds._by_name.items():
            shapes[game.name, name] = each.version, digest(each.kind), each.migrations
    return shapes


def recorded():
    """Under each (owner, name, version), its digest."""
    lines = RECORD.read_text(encoding="utf-8").splitlines() if RECORD.exists() else []
    return {(owner, name, int(v)): found for owner, name, v, found in map(str.split, lines)}


def record_new(catalog):
    """A version that is on record stays as it is."""
    today = {(*key, version): found for key, (version, found, _) in shapes_of(catalog).items()}
    lines = [(*key, found) for key, found in sorted((today | recorded()).items())]
    RECORD.write_text("".join(f"{o} {n} {v} {d}\n" for o, n, v, d in lines), encoding="utf-8")


def digest(kind):
    return blake2b(
        msgspec.json.encode(_shape(inspect.type_info(kind), ())), digest_size=4
    ).hexdigest()


def _of_field(field, within):
    """A column's type is in its default."""
    return field.default if isinstance(field.default, Layer) else _shape(field.type, within)


def _shape(node, within):
    """Only what reaches the JSON: no class's name, and no order of fields."""
    if isinstance(node, inspect.StructType | inspect.NamedTupleType | inspect.DataclassType):
        if node.cls in within:
            return within.index(node.cls)
        fields = [(f.encode_name, _of_field(f, (*within, node.cls))) for f in node.fields]
        is_in_order = isinstance(node, inspect.NamedTupleType) or getattr(node, "array_like", False)
        return getattr(node, "tag", None), fields if is_in_order else dict(sorted(fields))
    match node:
        case inspect.EnumType(cls=cls):
            return sorted(repr(member.value) for member in cls)
        case inspect.LiteralType(values=values):
            return sorted(map(repr, values))
        case inspect.UnionType(types=types):
            return "or", sorted((_shape(each, within) for each in types), key=repr)
        case inspect.TupleType(item_types=types):
            return "each", [_shape(each, within) for each in types]
        case inspect.CollectionType(item_type=item):
            return "many", _shape(item, within)
        case inspect.DictType(key_type=key, value_type=value):
            return "by", _shape(key, within), _shape(value, within)
        case inspect.Metadata(type=inner):
            return _shape(inner, within)
    return type(node).__name__
