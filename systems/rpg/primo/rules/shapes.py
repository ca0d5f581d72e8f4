"""What a build must be for the program to hold it. Unlike the game's rules, none can be waived."""

from itertools import chain

from systems.rpg.orders import name_fault, text_fault, unless
from systems.rpg.primo.characters import LEVELS, Build
from systems.rpg.primo.tables import tables

MOST_OF_A_KIND = 40
LONGEST_LINE = 300
_LARGEST = 99


def shape_fault(build: Build) -> str:
    gifts, mtm, book = build.gifts, build.mtm, tables()
    named = (
        *(build.flows, build.powers, build.tools, build.stowed, tuple(build.increases)),
        *(mtm.colours, mtm.chassis, mtm.subsystems),
        *((gift.name, gift.flow, gift.power, gift.tool, *gift.mixed) for gift in gifts),
    )
    if any(len(each) > MOST_OF_A_KIND for each in (*named, gifts, build.relationships)):
        return f"Have at most {MOST_OF_A_KIND} of a kind."
    lines = build.bond, build.peculiarity, build.attitude, build.tactic, *build.relationships
    printed = [n for gift in gifts for n in (gift.attack, gift.amount) if n is not None]
    faults = (
        *map(name_fault, chain(*named, filter(None, [build.signature_flow]))),
        *(text_fault(line, LONGEST_LINE) for line in lines),
        unless(build.origin in ("", *book.origins), "There is no such origin."),
        unless(build.level in LEVELS, "A predisposition has three levels."),
        unless(set(mtm.subsystems) <= book.subsystems.keys(), "There is no such subsystem."),
        unless(len({gift.name for gift in gifts}) == len(gifts), "Give each gift its own name."),
        unless(all(abs(n) <= _LARGEST for n in printed), f"Use at most {_LARGEST}."),
        unless(all((gift.amount or 0) >= 0 for gift in gifts), "An amount is 0 or more."),
        unless(0 <= build.life_each <= _LARGEST, f"Use 0 to {_LARGEST}."),
    )
    return next(filter(None, faults), "")
