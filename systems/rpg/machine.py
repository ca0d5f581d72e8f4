"""The Event Machine: who does what to what, and how it turns out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Self

from ecs import Chance, Dice, Entity, Res, Seat, Value, View
from systems.rpg.campaign import Campaign
from systems.rpg.creatures import skills_of
from systems.rpg.dice import log_for_the_master
from systems.rpg.field import LARGEST
from systems.rpg.geometry import around, extent, overlap
from systems.rpg.notation import Result
from systems.rpg.optics import is_disguised
from systems.rpg.orders import Order
from systems.rpg.people import Player, Statistics
from systems.rpg.places import Door, On, Pawn, Prop, Veil
from systems.rpg.proposals import Branch, Proposal
from systems.rpg.records import Consequence, Creature, Interaction, Recipe, Skill
from systems.rpg.ruleset import Change
from systems.rpg.store import Desk, Reading, Source, on, thing_at
from systems.rpg.subjects import Subject, noticed, subject_of
from systems.rpg.sums import work_out

DIFFICULTIES = {"Easy": 8, "Fair": 12, "Hard": 16, "Heroic": 20}
_OPPOSED = 10


class Inquiry(Value):
    """What has been put into the machine so far."""

    actor: Entity | None = None
    verb: str = ""
    target: Entity | None = None
    carried: str = ""
    """The target is this item, which `target` carries."""
    reagents: tuple[str, ...] = ()
    statistic: str = ""
    """It is tested in place of a verb: against a creature's, or else against a difficulty."""
    difficulty: str = ""


class Lack(NamedTuple):
    """What the machine asks for. With "nothing", no more inputs would help."""

    what: Literal["actor", "verb", "target", "reagents", "difficulty", "nothing"]
    question: str


def recipes_for(source: Source, verb: str) -> list[Recipe]:
    return [recipe for recipe in source.all(Recipe).values() if recipe.skill == verb]


def consult(source: Source, inquiry: Inquiry) -> Lack | Interaction | Recipe:
    """The rule that answers an inquiry, or what is missing."""
    actor = None if inquiry.actor is None else source.all(Creature).get(inquiry.actor)
    if inquiry.actor is None or actor is None:
        return Lack("actor", "Who acts?")
    if source.all(Statistics)[inquiry.actor].is_down:
        return Lack("nothing", f"{actor.name} has fallen, and does not act.")
    if inquiry.statistic:
        return _test(source, inquiry, inquiry.actor)
    if not inquiry.verb:
        return Lack("verb", f"What does {actor.name} do?")
    skill = source.named(Skill, inquiry.verb)
    if skill and skill.use == "work" and skill.name not in actor.skills:
        return Lack("nothing", f"{actor.name} has not learnt {skill.name}.")
    if recipes := recipes_for(source, inquiry.verb):
        return _recipe(recipes, actor, set(inquiry.reagents))
    subject = (
        None if inquiry.target is None else subject_of(source, inquiry.target, inquiry.carried)
    )
    if subject is None:
        return Lack("target", f"{inquiry.verb} what?")
    # By name, since a view and the world may list two rules for one tag in different orders.
    by_name = sorted(source.all(Interaction).values(), key=lambda each: each.name)
    rules = {each.tag.casefold(): each for each in by_name if each.verb == inquiry.verb}
    rule = next(filter(None, (rules.get(tag.casefold()) for tag in (*subject.tags, ""))), None)
    if rule is None:
        return Lack(
            "nothing", f"No rule covers {inquiry.verb} on {subject.name}. Add one in Setting."
        )
    if rule.tool and rule.tool not in actor.inventory:
        return Lack("nothing", f"{actor.name} needs a tool: {rule.tool}.")
    return rule


def _test(source: Source, inquiry: Inquiry, actor: Entity) -> Lack | Interaction:
    """The rule for a statistic by itself."""
    name, creatures = inquiry.statistic, source.all(Creature)
    if name not in source.all(Statistics)[actor].values:
        return Lack("nothing", "There is no such statistic.")
    rule = Interaction("", f"Test {name}", check=f"1d20 + {name}")
    if inquiry.target in creatures and not inquiry.carried:
        return rule.but(
            name=f"{name} against {name}",
            against=f"{_OPPOSED} + {name}",
            success="{actor} gets the better of {target}.",
            failure="{target} gets the better of {actor}.",
        )
    if inquiry.difficulty not in DIFFICULTIES:
        return Lack("difficulty", "How hard is it, or against whom?")
    return rule.but(
        name=f"{inquiry.difficulty} test",
        against=str(DIFFICULTIES[inquiry.difficulty]),
        success=f"{{actor}} passes a test of {name}.",
        failure=f"{{actor}} fails a test of {name}.",
    )


def _recipe(recipes: Sequence[Recipe], actor: Creature, given: set[str]) -> Lack | Recipe:
    possible = [recipe for recipe in recipes if given <= recipe.reagents.keys()]
    if not possible:
        return Lack("nothing", "No recipe uses those reagents together.")
    recipe = min(possible, key=lambda each: (len(each.reagents), each.name))
    if given != recipe.reagents.keys():
        return Lack("reagents", "Which reagents?" if not given else "It needs more reagents.")
    for name, count in recipe.reagents.items():
        if actor.inventory.get(name, 0) < count:
            return Lack(
                "nothing", f"{recipe.name} takes {count} {name}, and {actor.name} has fewer."
            )
    return recipe


class WorkOut(Order):
    inquiry: Inquiry

    def fault(self, view: View, _: Seat, /) -> str:
        found = consult(view.derive(Reading), self.inquiry)
        return found.question if isinstance(found, Lack) else ""

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        verbs = dict.fromkeys(rule.verb for rule in view.all(Interaction).values())
        targets = [*list(view.all(Door))[:1], *list(view.all(Prop))[:1]]
        actors = list(view.all(Player))[:1]
        return [cls(Inquiry(a, verb, each)) for a in actors for verb in verbs for each in targets]


def work_out_event(
    order: WorkOut, _: Seat, store: Desk, campaign: Res[Campaign], chance: Chance
) -> None:
    answer(store, order.inquiry, campaign.value, chance.stream("machine"))


def check_of(source: Source, inquiry: Inquiry, campaign: Campaign) -> str:
    """The formula that a complete inquiry's actor rolls, if any."""
    rule = consult(source, inquiry)
    assert inquiry.actor is not None and not isinstance(rule, Lack)
    return campaign.rules.check_for(rule.check, inquiry.actor, source)


def answer(
    store: Desk, inquiry: Inquiry, campaign: Campaign, dice: Dice, faces: Sequence[int] = ()
) -> None:
    """Propose an outcome. `faces` are those of the check's dice, if they were real."""
    rule = consult(store, inquiry)
    assert inquiry.actor is not None and not isinstance(rule, Lack)
    attempt = _Attempt(store, inquiry, inquiry.actor, campaign, dice, faces)
    proposal = attempt.craft(rule) if isinstance(rule, Recipe) else attempt.interact(rule)
    store.edits.spawn(proposal)
    log_for_the_master(store.edits, proposal.title, attempt.rolls)
    store.did("working out an event")


class _Attempt:
    def __init__(
        self,
        source: Source,
        inquiry: Inquiry,
        actor: Entity,
        campaign: Campaign,
        dice: Dice,
        faces: Sequence[int],
    ) -> None:
        self._source, self._inquiry, self._dice = source, inquiry, dice
        self._rules, self._house, self._faces = campaign.rules, campaign.house, faces
        self._actor, self._creature = actor, source.all(Creature)[actor]
        self._values = source.all(Statistics)[actor].values
        self.rolls: list[Result] = []
        """Those for both branches, since the Master may overrule the check."""

    def _roll(
        self, purpose: str, formula: str, names: Mapping[str, int], faces: Sequence[int] = ()
    ) -> Result:
        self.rolls.append(work_out(formula, names, self._dice, faces).but(remark=purpose))
        return self.rolls[-1]

    def craft(self, recipe: Recipe) -> Proposal:
        used = [Change("item", self._actor, name, -n) for name, n in recipe.reagents.items()]
        made = [Change("item", self._actor, name, count) for name, count in recipe.makes.items()]
        name, products = self._creature.name, ", ".join(recipe.makes)
        return self._proposal(
            f"{name}: {recipe.skill}, {recipe.name}",
            recipe,
            Subject("", (), self._values),
            Branch(f"{name} makes: {products}.", (*used, *made)),
            Branch(f"{name} spoils the mixture.", tuple(used)),
        )

    def interact(self, rule: Interaction) -> Proposal:
        target, carried = self._inquiry.target, self._inquiry.carried
        found = None if target is None else subject_of(self._source, target, carried)
        subject = found or Subject("", ())

        def branch(text: str, consequences: Sequence[Consequence]) -> Branch:
            text = text.replace("{actor}", self._creature.name).replace("{target}", subject.name)
            changes = (c for each in consequences for c in self._changes(each, subject))
            return Branch(text[:1].upper() + text[1:], tuple(changes))

        success, failure = (
            branch(rule.success, rule.on_success),
            branch(rule.failure, rule.on_failure),
        )
        title = f"{self._creature.name}: {rule.verb}, {subject.name}".removesuffix(", ")
        return self._proposal(title, rule, subject, success, failure)

    def _proposal(
        self,
        title: str,
        rule: Interaction | Recipe,
        subject: Subject,
        success: Branch,
        failure: Branch,
    ) -> Proposal:
        skills = skills_of(self._source, self._creature)
        reminders = [f"{skill.name}: {skill.reminder}" for skill in skills if skill.reminder]
        if not rule.check:
            return Proposal(title, (f"Rule: {rule.name}. It needs no check.", *reminders), success)
        formula = self._rules.check_for(rule.check, self._actor, self._source)
        check = self._roll("Check", formula, self._values, self._faces)
        against = self._roll("Must reach", rule.against or "0", subject.numbers)
        least = self._rules.to_pass(against.total, self._house)
        bar = f"Must {'reach' if least == against.total else 'beat'}: {against.working}"
        working = f"Rule: {rule.name}", f"Check: {check.working}", bar
        passed = check.total >= least
        branches = (success, failure) if passed else (failure, success)
        return Proposal(title, (*working, *reminders), *branches, passed)

    def _changes(self, each: Consequence, subject: Subject) -> Iterator[Change]:
        actor, target, carried = self._actor, self._inquiry.target, self._inquiry.carried
        assert target is not None
        thing = None if carried else thing_at(self._source, target)
        match each.kind:
            case "describe":
                keen = self._values.get(self._rules.perception, 0)
                layers = [detail.text for detail in noticed(subject.details, keen)]
                if told := "\n".join(filter(None, (subject.text, *layers))):
                    yield Change("tell", actor, told)
            case "open" | "take" if isinstance(thing, Prop):
                yield from (Change("item", actor, name, n) for name, n in thing.holds.items())
                if each.kind == "take":
                    yield from (Change("item", actor, thing.item, 1), Change("remove", target))
                elif thing.holds:
                    yield Change("loot", target)
            case "take" if carried and target != actor:
                yield Change("item", actor, carried, 1, giver=target)
            case "unlock" | "open" | "shift" if isinstance(thing, Door | Prop):
                yield Change(each.kind, target)
            case "reveal" if thing:
                yield from (Change("reveal", found) for found in self._hidden_by(target))
            case "hurt" | "heal":
                life, amount = self._rules.statistics[0].name, self._amount(each)
                yield Change("pool", actor, life, amount if each.kind == "heal" else -amount)
            case "give" | "use_up" if each.name:
                amount = self._amount(each)
                yield Change("item", actor, each.name, amount if each.kind == "give" else -amount)
            case "afflict" if each.name:
                yield Change("effect", actor, each.name)
            case "experience":
                yield Change("experience", actor, amount=self._amount(each))

    def _amount(self, each: Consequence) -> int:
        """Never below 0, so that a hurt does not heal."""
        purpose = each.kind.replace("_", " ").capitalize()
        return max(0, min(LARGEST, self._roll(purpose, each.amount, self._values).total))

    def _hidden_by(self, target: Entity) -> list[Entity]:
        source, thing = self._source, thing_at(self._source, target)
        assert thing is not None
        place, near = source.all(On)[target].place, around(extent(thing))
        hidden: dict[Entity, Veil | Door | Prop | Pawn] = {
            **{e: veil for e, veil in on(source, place, Veil).items() if veil.until == "check"},
            **{e: door for e, door in on(source, place, Door).items() if is_disguised(door)},
            **{e: prop for e, prop in on(source, place, Prop).items() if prop.hidden},
            **{e: pawn for e, pawn in on(source, place, Pawn).items() if pawn.hidden},
        }
        return [entity for entity, each in hidden.items() if overlap(near, extent(each))]
