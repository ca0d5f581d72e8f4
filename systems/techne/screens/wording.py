"""The names of things on screens: in words, as icons and as pictures."""

from collections.abc import Sequence

from systems.techne.added import ADDED
from systems.techne.board import Space
from systems.techne.rules import SECOND, Reward, Rules


def file_name(kind: str, name: str) -> str:
    """The icon or the picture of a challenge, a Difficulty or a reward."""
    return f"{kind}-{name.replace('_', '-')}"


def art(kind: str, name: str) -> str:
    if kind == "challenge" and name in ADDED:
        return ADDED[name].art
    return f"techne/{file_name(kind, name)}"


def minutes(milliseconds: int) -> str:
    seconds = milliseconds // SECOND
    return f"{seconds // 60}:{seconds % 60:02}"


def plural(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def prize(rewards: Sequence[Reward], rules: Rules, trophy: str = "") -> str:
    names = {
        "trophy": f"the {rules.categories.get(trophy)} Trophy",
        "card": "a card" if rewards.count("card") == 1 else f"{rewards.count('card')} cards",
        "throw": "another throw",
        "steps": f"up to {rules.board.extra_steps} extra steps",
        "jump": "a jump to a Station",
    }
    return listed([name for reward, name in names.items() if reward in rewards])


def space_title(space: Space, rules: Rules) -> str:
    category = rules.categories.get(space.category, "Anything goes")
    return f"{category} Station" if space.is_station else category


def space_terms(space: Space, rules: Rules, trophies: Sequence[str]) -> str:
    """What a team with these Trophies would face there, and what for."""
    reward = "card" if space.is_station and space.category in trophies else space.reward
    difficulty = f", {rules.difficulties[space.difficulty].title}" if space.difficulty else ""
    return f"Level {space.level}{difficulty}, for {prize([reward], rules, space.category)}"
