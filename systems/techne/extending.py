"""How a plug-in adds a challenge."""

from collections.abc import Collection

from ecs import Game, PluginError
from systems.techne.added import ADDED, Format
from systems.techne.options import Options, settings
from systems.techne.rules import ChallengeRule, Rules, load_rules


def add_challenge(game: Game, rule: ChallengeRule, format_: Format) -> None:
    """Add a challenge under the name `rule.format`. The plug-in adds the command that answers it.

    It comes up on the board, is offered in Practice, and can be left out like any other.
    """
    ours, name = load_rules(), rule.format
    titles = {str(each): title for each, title in game.settings[-1].choices.items()}
    if name in titles or any(each.format == name for each in ours.challenges.values()):
        raise PluginError(f"There is already a challenge or a format {name!r}. Choose another.")
    _require_among(ours.categories, "category", rule.category)
    _require_among(ours.difficulties, "Difficulty", *rule.difficulties)

    def with_it(rules: Rules) -> Rules:
        return rules.but(challenges={**rules.challenges, name: rule})

    ADDED[name] = format_
    game.amend(Rules, with_it)
    game.options(Options, *settings({**titles, name: rule.title}))


def _require_among(known: Collection[str], what: str, *names: str) -> None:
    for name in names:
        if name not in known:
            raise PluginError(f"There is no {what} {name!r}. There are {', '.join(known)}.")
