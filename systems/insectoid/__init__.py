"""Insectoid Planet: colonies of biometal insects compete for an alien world."""

from ecs import Catalog, Game
from systems.insectoid import (
    attacks,
    building,
    capture,
    carrying,
    census,
    damage,
    defence,
    dens,
    digging,
    dismantling,
    energy,
    fog,
    harvest,
    meteors,
    missions,
    monsters,
    movement,
    news,
    opening,
    orders,
    prizes,
    production,
    repair,
    score,
    skills,
    traits,
    turns,
    undo,
    victory,
)
from systems.insectoid.audiences import declare_state
from systems.insectoid.bots import add_bots
from systems.insectoid.button import defend_or_end_turn
from systems.insectoid.options import Options, timers_setting
from systems.insectoid.rules import load_rules
from systems.insectoid.screens import add_screens


def plugin(catalog: Catalog) -> None:
    game = catalog.new_game(
        "insectoid",
        title="Insectoid Planet",
        summary="Harvest, build and fight for an alien world. Your home is on your tablet only.",
        seats=(2, 4),
        cover="insectoid/cover",
    )
    declare_state(game)
    rules = load_rules()
    game.content(rules)
    game.options(Options, timers_setting(rules))
    game.setup(
        opening.raise_planet,
        opening.open_eyes,
        opening.found_colonies,
        missions.deal_missions,
        turns.begin_first_turn,
    )
    _add_commands(game)
    _add_stages(game)
    add_screens(game)
    add_bots(game)
    game.button(defend_or_end_turn)
    game.measure("Sources of the winner's points, %", census.sources_of_points)
    game.measure("Games in which each piece appears, %", census.use_of_pieces)


def _add_commands(game: Game) -> None:
    game.command(movement.Move, movement.move, movement.move_offers, table=True)
    game.command(movement.March, movement.march, movement.march_offers, table=True)
    game.command(undo.Undo, undo.undo, undo.undo_offers, table=True)
    game.command(energy.Recharge, energy.recharge, energy.recharge_offers, table=True)
    game.command(energy.RechargeAll, energy.recharge_all, energy.recharge_all_offers)
    game.command(digging.Dig, digging.dig, digging.dig_offers, table=True)
    game.command(harvest.Extract, harvest.extract, harvest.extract_offers, table=True)
    game.command(harvest.Deliver, harvest.deliver, harvest.deliver_offers, table=True)
    game.command(carrying.PickUp, carrying.pick_up, carrying.pick_up_offers, table=True)
    game.command(carrying.PutDown, carrying.put_down, carrying.put_down_offers, table=True)
    game.command(orders.Assign, orders.assign, orders.assign_offers, table=True)
    game.command(orders.CallOff, orders.call_off, orders.call_off_offers, table=True)
    game.command(building.Build, building.build, building.build_offers, table=True)
    game.command(building.Work, building.work, building.work_offers, table=True)
    game.command(repair.Repair, repair.repair, repair.repair_offers, table=True)
    game.command(
        dismantling.Dismantle, dismantling.dismantle, dismantling.dismantle_offers, table=True
    )
    game.command(production.Produce, production.produce, production.produce_offers, table=True)
    game.command(production.Research, production.research, production.research_offers, table=True)
    game.command(attacks.Attack, attacks.attack, attacks.attack_offers, table=True)
    game.command(defence.Defend, defence.defend, defence.defend_offers, prompted=True)
    game.command(defence.SetStance, defence.set_stance, defence.stance_offers)
    game.command(capture.Capture, capture.capture, capture.capture_offers, table=True)
    game.command(capture.Recruit, capture.recruit, capture.recruit_offers)
    game.command(meteors.Enhance, meteors.enhance, meteors.enhance_offers, table=True)
    game.command(skills.UseSkill, skills.use_skill, skills.skill_offers)
    game.command(turns.EndTurn, turns.end_turn, turns.end_turn_offers, table=True)


def _add_stages(game: Game) -> None:
    game.stage("orders", orders.follow_orders)
    game.stage(
        "works",
        harvest.exhaust_sources,
        building.finish_sites,
        prizes.take_prizes,
        meteors.drop_meteor,
    )
    game.stage("turn", turns.pass_turn)
    game.stage("monsters", monsters.hunt, dens.release_monsters)
    game.stage(
        "combat",
        defence.meet_blows,
        damage.wound,
        damage.clear_the_dead,
        defence.drop_idle_threats,
        capture.free_the_unguarded,
    )
    game.stage("upkeep", turns.refresh_pieces, turns.collect_income, traits.refit)
    game.stage(
        "fog",
        fog.explore,
        fog.look_into_homes,
        fog.draw_charts,
        fog.show_things,
        fog.track_walks,
        orders.show_orders,
    )
    game.stage(
        "score",
        missions.follow_missions,
        score.keep_tallies,
        score.raise_levels,
        score.chronicle_round,
        census.take_census,
        victory.declare_winner,
    )
    game.stage("undo", undo.forget_moves, undo.remember_moves)
    game.stage("news", news.spread_news)
