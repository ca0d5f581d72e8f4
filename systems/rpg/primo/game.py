"""The plug-in: Primo Contatto's state, orders and stages, added to the shared table."""

from ecs import EVERYONE, Catalog, Game, shown_by
from systems.rpg.assembly import new_table
from systems.rpg.battles import EndBattle, NextTurn
from systems.rpg.importers import register_maps
from systems.rpg.machine import WorkOut
from systems.rpg.orders import add_order
from systems.rpg.places import MASTER
from systems.rpg.primo import (
    acting,
    antagonists,
    cups,
    inquiries,
    joining,
    mastery,
    publishing,
    rehearsal,
    rewards,
    spreadsheets,
    story,
    turns,
    upkeep,
)
from systems.rpg.primo.bots import add_bots
from systems.rpg.primo.rules.scene import Actions, Initiative, Presence, Trial
from systems.rpg.primo.scenes import Dossier, Surroundings, Worn
from systems.rpg.primo.screens.intent import Intent
from systems.rpg.primo.screens.kit import PrimoKit
from systems.rpg.primo.stagehand import Report, Working
from systems.rpg.screens import add_screens
from systems.rpg.undo import Undo


def plugin(catalog: Catalog) -> None:
    game = new_table(
        catalog,
        "primo",
        "primo",
        title="Primo Contatto",
        summary="Diventi's role-playing game of magic and sleeping machines, led by a Master.",
        cover="rpg/primo-cover",
    )
    register_maps(game, fallback=True)
    spreadsheets.register(game)
    _declare_state(game)
    _add_orders(game)
    real_dice = acting.read_real_dice, joining.read_real_dice, inquiries.read_real_dice
    game.stage("rolls", *real_dice, rehearsal.go_on, before="map")
    game.stage("upkeep", upkeep.bring_doubles, upkeep.tend_effects, before="sheets")
    game.stage("scene", turns.muster, publishing.publish)
    game.stage("undo", mastery.remember)
    add_screens(game, PrimoKit(), Intent)
    add_bots(game)


def _declare_state(game: Game) -> None:
    for hidden in (
        acting.Underway,
        joining.MtmInHand,
        inquiries.InquiryInHand,
        rehearsal.Rehearsing,
    ):
        game.component(hidden)
    for kind in (Worn, Working, Initiative, rehearsal.Rehearsal):
        game.component(kind, shown_by(kind, lambda _: (MASTER,)))
    public = (
        Actions(),
        Trial(),
        Surroundings(),
        cups.RealDice(),
        story.Circumstance(),
        story.Telling(),
    )
    for resource in public:
        game.component(type(resource), EVERYONE)
        game.content(resource)
    game.content(Initiative())
    game.content(rehearsal.Rehearsal())
    game.component(Presence, EVERYONE)
    game.component(Report, shown_by(Report, lambda report: report.to))
    game.component(Dossier, shown_by(Dossier, lambda dossier: (dossier.seat,)))
    game.component(joining.RolledMtm, shown_by(joining.RolledMtm, lambda rolled: (rolled.seat,)))
    game.component(rewards.Prize, shown_by(rewards.Prize, lambda prize: (prize.seat, MASTER)))
    game.component(acting.Petition, shown_by(acting.Petition, lambda each: (each.seat, MASTER)))


def _add_orders(game: Game) -> None:
    add_order(game, joining.Present, joining.present)
    add_order(game, joining.RollMtm, joining.roll_mtm)
    add_order(game, cups.RollByHand, cups.roll_by_hand)
    add_order(game, acting.Do, acting.do)
    add_order(game, acting.Plead, acting.plead)
    add_order(game, acting.Answer, acting.answer)
    add_order(game, WorkOut, inquiries.work_out_event)
    add_order(game, turns.BeginTurns, turns.begin_turns)
    add_order(game, NextTurn, turns.next_turn)
    add_order(game, EndBattle, turns.end_turns)
    add_order(game, turns.UseObject, turns.use_object)
    add_order(game, turns.Repose, turns.repose)
    add_order(game, story.OpenSituation, story.open_situation)
    add_order(game, story.CallCheck, story.call_check)
    add_order(game, story.Settle, story.settle)
    add_order(game, story.BeginTelling, story.begin_telling)
    add_order(game, story.Tell, story.tell)
    add_order(game, rewards.Award, rewards.award)
    add_order(game, rewards.Take, rewards.take)
    add_order(game, antagonists.Generate, antagonists.make_antagonist)
    add_order(game, rehearsal.Rehearse, rehearsal.rehearse)
    add_order(game, mastery.SetHouseRules, mastery.set_house_rules)
    add_order(game, mastery.Bestow, mastery.bestow)
    add_order(game, mastery.Lift, mastery.lift)
    add_order(game, mastery.Rescale, mastery.rescale)
    add_order(game, turns.Allot, turns.allot)
    add_order(game, mastery.Redo, mastery.redo)
    add_order(game, Undo, mastery.take_back)
