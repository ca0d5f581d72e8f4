"""Drawing items that suit a level, and that this table has not seen."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar
from zlib import crc32

import msgspec

from ecs import Bundle, Chance, Dice, Res, ResMut, Resource
from systems.techne.challenge import Challenge
from systems.techne.items import Question, Statement
from systems.techne.library import Library, Packs
from systems.techne.options import Options


class Graded(Protocol):
    @property
    def level(self) -> int: ...


T = TypeVar("T", bound=Graded)

_MOST_REMEMBERED = 5000
_SELF_SUFFICIENT = 20
"""Packs that are used first start over if they have so many items, and else give way to ours."""
_encode = msgspec.json.Encoder().encode


class Used(Resource):
    """For each pool, the checksums of the items that were drawn, oldest first."""

    pools: Mapping[str, tuple[int, ...]] = {}


class Deck(Bundle):
    """A system's way to the content of the challenge that is being played."""

    _library: Res[Library]
    _packs: Res[Packs]
    _options: Res[Options]
    _challenge: Res[Challenge]
    _used: ResMut[Used]
    _chance: Chance

    @property
    def challenge(self) -> Challenge:
        return self._challenge.value

    def dice(self) -> Dice:
        return self._chance.stream("content")

    def draw(self, kind: type[T]) -> T:
        """An unused item of the level, else of the next ones, else the oldest of those."""
        pool, level = self.challenge.rule.pool, self.challenge.rule.levels[self.challenge.level - 1]
        used = self._used.value.pools.get(pool, ())
        items = self._items(pool, level, used)
        by_sum = {_checksum(item): item for item in items if isinstance(item, kind)}
        if fresh := sorted(by_sum.keys() - set(used)):
            nearest = min(_distance(by_sum[each], level) for each in fresh)
            best = [each for each in fresh if _distance(by_sum[each], level) == nearest]
            drawn = self.dice().choice(best)
        else:
            drawn = next(each for each in used if each in by_sum)
        remembered = (*(each for each in used if each != drawn), drawn)[-_MOST_REMEMBERED:]
        self._used.set(Used({**self._used.value.pools, pool: remembered}))
        return by_sum[drawn]

    def _items(self, pool: str, level: int, used: Sequence[int]) -> Sequence[Graded]:
        ours: Sequence[Graded] = getattr(self._library.value, pool)
        wish = self._options.value.packs
        theirs = () if wish == "off" else _packed(self._packs.value, pool)
        if wish == "only":
            for items in (_near(theirs, level), theirs):
                if len(items) >= _SELF_SUFFICIENT:
                    return items
            if any(_checksum(item) not in used for item in theirs):
                return theirs
        return _near((*ours, *theirs), level)


def _checksum(item: Graded) -> int:
    return crc32(_encode(item))


def _near(items: Sequence[Graded], level: int) -> Sequence[Graded]:
    return [item for item in items if _distance(item, level) <= 1] or items


def _distance(item: Graded, level: int) -> int:
    return abs(item.level - level) if item.level else 0


def _packed(packs: Packs, pool: str) -> Sequence[Graded]:
    """What the host's packs add to a pool."""
    if pool in ("drawings", "acts"):
        return packs.words
    if pool == "tunes":
        return packs.tunes
    if pool == "questions":
        return [each for each in packs.questions if not _is_statement(each)]
    if pool == "statements":
        return [
            Statement(each.question, each.answer.casefold() == "true", each.level)
            for each in packs.questions
            if _is_statement(each)
        ]
    return ()


def _is_statement(question: Question) -> bool:
    return {each.casefold() for each in (question.answer, *question.wrong)} == {"true", "false"}
