"""`--option NAME=VALUE`: a game's own options, as they are written on a command line."""

from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import inspect
from typer import Option

from ecs import Game
from ecs.match.opening import require_option
from switchscreen.cli.mistakes import Mistake, as_mistake

GameOptions: TypeAlias = Annotated[
    list[str] | None,
    Option(
        "--option",
        metavar="NAME=VALUE",
        help="One of the game's options, with commas between several values. May be repeated.",
    ),
]


def parse_options(game: Game, written: list[str] | None) -> dict[str, Any]:
    """Every option of a game as plain data, with defaults for the rest; or raise `Mistake`."""
    given: dict[str, Any] = {}
    for each in written or ():
        name, equals, text = (part.strip() for part in each.partition("="))
        with as_mistake(ValueError):
            require_option(game, name)
        if not equals:
            raise Mistake(f"Write --option like {name}=VALUE, not {each!r}.")
        if name in given:
            raise Mistake(f"--option {name} is given twice. Put commas between several values.")
        given[name] = _value(game, name, text)
    if game.option_kind is None:
        return {}
    try:
        chosen = msgspec.convert(given, game.option_kind, strict=False)
    except msgspec.ValidationError as error:
        raise Mistake(f"An option of {game.title} is wrong: {error}") from None
    options: dict[str, Any] = msgspec.to_builtins(msgspec.structs.asdict(chosen))
    return options


def spelled(value: object) -> str:
    """A value as `--option` takes it."""
    if isinstance(value, tuple | list):
        return ",".join(map(spelled, value))
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _value(game: Game, name: str, text: str) -> object:
    """The choices that `text` names; or, for an option that takes any, words to be converted."""
    options = inspect.type_info(game.option_kind)
    assert isinstance(options, inspect.StructType)
    kind = next(field.type for field in options.fields if field.name == name)
    takes_many = isinstance(kind, inspect.VarTupleType | inspect.TupleType)
    words = [word.strip() for word in text.split(",") if word.strip()] if takes_many else [text]
    settings = (list(each.choices) for each in game.settings if each.field == name)
    choices = msgspec.to_builtins(next(settings, None) or _every_value(kind))
    allowed = {spelled(choice): choice for choice in choices}
    if allowed and (unknown := [word for word in words if word not in allowed]):
        raise Mistake(
            f"The option {name} of {game.title} cannot be {unknown[0]!r}. It takes "
            f"{'any' if takes_many else 'one'} of: {', '.join(allowed)}."
        )
    values = [allowed.get(word, word) for word in words]
    return values if takes_many else values[0]


def _every_value(kind: inspect.Type) -> list[object]:
    """All that a type allows, or none if they cannot be listed."""
    match kind:
        case inspect.VarTupleType():
            return _every_value(kind.item_type)
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.EnumType():
            return list(kind.cls)
        case inspect.BoolType():
            return [True, False]
    return []
