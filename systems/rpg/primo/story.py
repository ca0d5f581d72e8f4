"""The Master's ways to lead a story: situations, checks, combined actions, montages, scenarios."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal, Self, TypeAlias

from ecs import Entity, ResMut, Resource, Seat, Value, View
from systems.rpg.notices import JournalEntry, Told
from systems.rpg.orders import GONE, Order, text_fault, unless
from systems.rpg.people import Player
from systems.rpg.places import MASTER
from systems.rpg.primo.records import Situation
from systems.rpg.primo.rules.rounds import close_situation
from systems.rpg.primo.rules.scene import Scene, Trial
from systems.rpg.primo.rules.shapes import LONGEST_LINE
from systems.rpg.primo.rules.trials import has_passed
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.stagehand import Stagehand
from systems.rpg.primo.turns import free_form_fault
from systems.rpg.records import Creature
from systems.rpg.store import Desk

Upshot: TypeAlias = Literal["success", "failure", "quality", "cost", "stakes"]

UPSHOTS: Mapping[Upshot, str] = {
    "success": "It succeeds",
    "failure": "It fails",
    "quality": "It succeeds, but less well",
    "cost": "It succeeds, at a cost",
    "stakes": "It succeeds, but the stakes rise",
}
_PRICES = "slight", "serious", "grave"
_MARGIN = 5


class Circumstance(Resource):
    """The situation that the players are in."""

    name: str = ""
    text: str = ""
    aspects: tuple[str, ...] = ()


class OpenSituation(Order):
    """With None it only ends the last. Whatever lasted for that one ends with it."""

    situation: Entity | None = None

    def fault(self, view: View, _: Seat, /) -> str:
        is_there = self.situation is None or self.situation in view.all(Situation)
        return unless(is_there, GONE) or free_form_fault(view)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(), *map(cls, list(view.all(Situation))[:1])]


def open_situation(
    order: OpenSituation, _: Seat, hand: Stagehand, now: ResMut[Circumstance]
) -> None:
    scene = hand.load()
    close_situation(scene)
    now.set(Circumstance())
    if order.situation is not None:
        situation = hand.store.all(Situation)[order.situation]
        now.set(Circumstance(situation.name, situation.text, situation.aspects))
        hand.store.edits.spawn(JournalEntry(f"{situation.name}. {situation.text}".strip()))
    hand.commit(scene, "the change of situation")


def _words_fault(text: str, empty: str) -> str:
    return unless(text.strip(), empty) or text_fault(text, LONGEST_LINE)


class CallCheck(Order):
    trial: Trial

    def fault(self, view: View, _: Seat, /) -> str:
        trial, bodies = self.trial, view.derive(scene_of).bodies
        names = trial.characteristics
        return (
            unless(not view.resource(Trial).title, "Settle the last check first.")
            or _words_fault(trial.title, "Say what the check is for.")
            or unless(trial.who, "Choose who rolls.")
            or unless(len(set(trial.who)) == len(trial.who), "Choose each once.")
            or unless(all(e in bodies and bodies[e].was.is_seen for e in trial.who), GONE)
            or unless(len(set(names)) == len(names) <= 2, "Choose one characteristic, or two.")
            or unless(0 <= trial.threshold <= 99, "A threshold is 0 to 99.")
            or unless(abs(trial.edge) <= 1 and not trial.attempts, "That is no new check.")
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        trial = Trial("Climb", ("Aud",), who=tuple(view.all(Player)))
        return [cls(trial), cls(trial.but(is_combined=True))]


def call_check(order: CallCheck, _: Seat, hand: Stagehand) -> None:
    trial = order.trial.but(title=order.trial.title.strip())
    hand.trial.set(trial)
    words = "A combined action" if trial.is_combined else "A check"
    hand.told(Told(f"{words}: {trial.title}", tone="accent", sound="start"))
    hand.store.did("calling for a check")


def price_of(scene: Scene) -> str:
    """How dear a success at a cost should be, by how far the best failed roll fell short."""
    failed = [each.total for each in scene.trial.attempts if not has_passed(scene, each)]
    steps = (scene.trial.threshold - max(failed)) // _MARGIN if failed else 0
    return _PRICES[min(steps, len(_PRICES) - 1)]


class Settle(Order):
    """The Master says how the check comes out. With None it is called off."""

    upshot: Upshot | None = None
    words: str = ""

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.resource(Trial).title, "No check is open.") or text_fault(self.words)

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls(), cls("success"), cls("cost", "The rope is lost.")]


def settle(order: Settle, _: Seat, hand: Stagehand) -> None:
    scene = hand.load()
    title = scene.trial.title
    if order.upshot:
        price = "" if order.upshot in ("success", "failure") else f" ({price_of(scene)})"
        told = f"{UPSHOTS[order.upshot]}{price}. {order.words}".strip()
        scene.say(told)
        hand.store.edits.spawn(JournalEntry(f"{title}: {told}"))
    scene.trial = Trial()
    hand.commit(scene, title)


class Part(Value):
    seat: Seat
    name: str
    cue: str
    words: str = ""


class Telling(Resource):
    """A montage or a scenario, if it has parts. The last is the Master's."""

    kind: Literal["montage", "scenario"] = "montage"
    opening: str = ""
    parts: tuple[Part, ...] = ()
    index: int = 0

    @property
    def current(self) -> Part | None:
        return self.parts[self.index] if self.parts else None


class BeginTelling(Order):
    """`heroes` are who a scenario is about, or the one with whom a montage begins."""

    kind: Literal["montage", "scenario"]
    opening: str
    heroes: tuple[Entity, ...]

    def fault(self, view: View, _: Seat, /) -> str:
        return (
            unless(not view.resource(Telling).parts, "One is being told.")
            or unless(self.heroes, "Choose who begins.")
            or unless(set(self.heroes) <= view.all(Player).keys(), GONE)
            or _words_fault(self.opening, "Say how it begins.")
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        first = tuple(view.all(Player))[:1]
        return [cls("montage", "The river crossing", first), cls("scenario", "Long ago", first)]


def begin_telling(order: BeginTelling, _: Seat, store: Desk, telling: ResMut[Telling]) -> None:
    creatures = store.all(Creature)
    party = sorted((each.seat, creatures[e].name) for e, each in store.all(Player).items())
    chosen = [store.all(Player)[hero].seat for hero in order.heroes]
    parts = _montage(party, chosen[0]) if order.kind == "montage" else _scenario(party, chosen)
    ending = Part(MASTER, "The Master", "Tell how it ends.")
    telling.set(Telling(order.kind, order.opening.strip(), (*parts, ending)))
    store.did(f"beginning a {order.kind}")


def _montage(party: Sequence[tuple[Seat, str]], first: Seat) -> list[Part]:
    """Round the table. Each solves a problem, and sets the next one's."""
    ring = sorted(party, key=lambda pair: (pair[0] < first, pair[0]))
    posings = [f" Then set {name} a new problem." for _, name in ring[1:]]
    return [
        Part(seat, name, f"Tell how {name} gets through.{posing}")
        for (seat, name), posing in zip(ring, [*posings, ""], strict=True)
    ]


def _scenario(party: Sequence[tuple[Seat, str]], involved: Sequence[Seat]) -> list[Part]:
    """Those who are in it react. Then each of the others adds to it."""
    inside = [Part(s, name, f"Tell how {name} reacts.") for s, name in party if s in involved]
    adding = "Add one thing to the scene: what comes of it?"
    return inside + [Part(seat, name, adding) for seat, name in party if seat not in involved]


class Tell(Order):
    """Ends a part, which is told aloud. Its words, if any, go to the journal."""

    sender: ClassVar = "anyone"
    index: int
    words: str = ""

    def fault(self, view: View, seat: Seat, /) -> str:
        telling = view.resource(Telling)
        if telling.current is None or telling.index != self.index:
            return "That part is over."
        is_theirs = seat in (MASTER, telling.current.seat)
        return unless(is_theirs, f"{telling.current.name} is telling.") or text_fault(self.words)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(view.resource(Telling).index, "And so it went.")]


def tell(order: Tell, _: Seat, hand: Stagehand, telling: ResMut[Telling]) -> None:
    was = telling.value
    parts = list(was.parts)
    parts[was.index] = parts[was.index].but(words=order.words.strip())
    hand.store.did(f"{parts[was.index].name}'s part")
    if was.index + 1 < len(parts):
        telling.set(was.but(parts=tuple(parts), index=was.index + 1))
        hand.told(Told("Your part!", (parts[was.index + 1].seat,), "accent", "start"))
        return
    told = (f"{part.name}: {part.words}" for part in parts if part.words)
    hand.store.edits.spawn(JournalEntry("\n".join((f"A {was.kind}: {was.opening}", *told))))
    telling.set(Telling())
