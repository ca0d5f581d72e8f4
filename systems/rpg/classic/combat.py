"""Hitting, damage and healing, by the campaign's formulas."""

from collections.abc import Mapping

from ecs import Dice, Refused
from systems.rpg.notation import Result
from systems.rpg.records import Formula, Skill
from systems.rpg.ruleset import Blow, Change, Fighter
from systems.rpg.store import Source
from systems.rpg.sums import work_out


def apply(source: Source, name: str, values: Mapping[str, int], dice: Dice | None = None) -> Result:
    formula = source.named(Formula, name)
    try:
        return work_out(formula.formula if formula else "0", values, dice)
    except Refused as refused:
        raise Refused(f"The formula {name}, in Setting, fails. {refused.reason}") from None


def strike(actor: Fighter, skill: Skill, target: Fighter, source: Source, dice: Dice) -> Blow:
    theirs = {f"target.{name}": value for name, value in target.statistics.values.items()}
    values, working, rolls = {**actor.statistics.values, **theirs}, list[str](), list[Result]()

    def noted(name: str, result: Result) -> Result:
        working.append(f"{name}: {result.working}")
        rolls.append(result.but(remark=name))
        return result

    def step(name: str, dmg: int = 0) -> Result:
        return noted(name, apply(source, name, {**values, "Dmg": dmg}, dice))

    def own(formula: str) -> int:
        return noted("Dmg", work_out(formula, values, dice)).total

    changes, summaries = list[Change](), list[str]()
    is_critical = False
    if not skill.is_helpful:
        hit = step("Hit")
        is_critical = any(die.face == die.sides for die in [d for d in hit.dice if d.kept][:1])
        if hit.total < step("Dodge").total and not is_critical:
            return Blow("is missed", working, (), rolls)
    if skill.damage or not (skill.is_helpful or skill.heals or skill.effect):
        dmg = own(skill.damage) if skill.damage else step("Bare hands").total
        damage = max(1, step("Magic damage" if skill.is_magic else "Physical damage", dmg).total)
        if is_critical:
            damage = _guarded(step("Critical damage", damage).total, target, working)
        changes.append(Change("pool", target.entity, "Hp", -damage))
        summaries.append("takes a critical hit" if is_critical else "is hit")
    if skill.heals:
        healing = max(0, step("Healing", own(skill.heals)).total)
        changes.append(Change("pool", target.entity, "Hp", healing))
        summaries.append("is healed")
    if skill.effect:
        changes.append(Change("effect", target.entity, skill.effect))
        summaries.append(f"gets {skill.effect}")
    return Blow(" and ".join(summaries) or "is unchanged", working, changes, rolls)


def _guarded(damage: int, target: Fighter, working: list[str]) -> int:
    percent = min(100, target.statistics.values["Critical guard"])
    if percent:
        damage = damage * (100 - percent) // 100
        working.append(f"Critical guard: {percent}% off = {damage}")
    return damage
