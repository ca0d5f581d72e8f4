"""What the lobby has chosen for a game's settings. It is kept for the next time."""

import logging
from pathlib import Path
from typing import Any

import msgspec

from ecs import Game, PluginError
from ecs.match.settings import Choice, Setting
from switchscreen.host.data_files import folder_of, read_or_set_aside, write_json

log = logging.getLogger(__name__)

_decode = msgspec.json.Decoder(dict[str, Any]).decode


class Choices:
    """A combination that the game refuses may be passed through, but is never started or kept."""

    def __init__(self, game: Game, data_folder: Path) -> None:
        self._game = game
        self._path = folder_of(game, data_folder) / "settings.json"
        self._defaults = {setting.field: _default(game, setting) for setting in game.settings}
        self.options = dict(self._defaults)
        """A value for each setting's field: a tuple where any number can be chosen."""
        stored = read_or_set_aside(self._path, _decode) or {}
        for setting in game.settings:
            if setting.field in stored:
                self._restore(setting, stored[setting.field])

    @property
    def objection(self) -> str:
        """Why the game refuses these options, or "" if it does not."""
        try:
            if self._game.option_kind:
                msgspec.convert(self.options, self._game.option_kind)
        except msgspec.ValidationError as error:
            return str(error)
        return ""

    def takes_many(self, setting: Setting) -> bool:
        return isinstance(self._defaults[setting.field], tuple)

    def chosen(self, setting: Setting) -> tuple[Choice, ...]:
        value = self.options[setting.field]
        return tuple(value) if self.takes_many(setting) else (value,)

    def choose(self, setting: Setting, choice: Choice) -> None:
        """Make it the one choice; or, where there may be many, turn it on or off."""
        if self.takes_many(setting):
            chosen = set(self.chosen(setting)) ^ {choice}
            self.options[setting.field] = setting.in_order(chosen)
        else:
            self.options[setting.field] = choice
        if not self.objection:
            self._keep()

    def _restore(self, setting: Setting, stored: object) -> None:
        """Take up as much of an earlier choice as the game still offers."""
        if self.takes_many(setting):
            if isinstance(stored, list):
                self.options[setting.field] = setting.in_order(stored)
        elif offered := setting.in_order([stored]):
            self.options[setting.field] = offered[0]

    def _keep(self) -> None:
        """Only what differs, so that the rest follows a game whose defaults change."""
        changed = {name: new for name, new in self.options.items() if new != self._defaults[name]}
        try:
            write_json(self._path, changed)
        except OSError as error:
            log.warning("The settings of %s could not be kept: %s", self._game.title, error)


def _default(game: Game, setting: Setting) -> Any:
    kind = game.option_kind
    if kind is None or setting.field not in kind.__struct_fields__:
        raise PluginError(f"The options of {game.title} have no field {setting.field!r}.")
    return msgspec.to_builtins(getattr(kind(), setting.field))
