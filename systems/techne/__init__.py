"""Techne Party: teams draw, hum, act and puzzle their way round a board to six Trophies."""

from ecs import Catalog, Game
from systems.techne import (
    board,
    briefing,
    cards,
    census,
    effects,
    floor,
    hands,
    judging,
    moving,
    packs,
    practice,
    rewards,
    scoring,
    starting,
    teams,
    turns,
)
from systems.techne.audiences import declare_state
from systems.techne.bots import add_bots
from systems.techne.button import buzz
from systems.techne.challenges import (
    choice,
    cube,
    drawing,
    order,
    performing,
    strings,
    surreal,
    true_false,
    typed,
)
from systems.techne.deck import Used
from systems.techne.library import load_library
from systems.techne.news import MOST_SEATS
from systems.techne.options import Options, settings
from systems.techne.progress import Progress
from systems.techne.rules import load_rules
from systems.techne.screens import add_screens


def plugin(catalog: Catalog) -> None:
    game = catalog.new_game(
        "techne",
        title="Techne Party",
        summary="Draw, hum, act and puzzle in teams of two. A team needs one tablet.",
        seats=(2, MOST_SEATS),
        cover="techne/cover",
    )
    declare_state(game)
    game.content(load_rules())
    game.content(load_library)
    game.content(Progress())
    game.content(census.Minutes())
    game.content(briefing.Programme({}))
    titles = {name: rule.title for name, rule in load_rules().challenges.items()}
    game.options(Options, *settings(titles))
    game.remember(Used)
    packs.register(game)
    game.setup(board.lay_board, teams.suggest_teams, hands.add_hands)
    _add_board_commands(game)
    _add_challenge_commands(game)
    _add_stages(game)
    add_screens(game)
    add_bots(game)
    game.button(buzz)
    game.measure("The length of a game", census.length_of_game)
    game.measure("Times that each challenge comes up", census.challenges_drawn)


def _add_board_commands(game: Game) -> None:
    game.command(teams.JoinTeam, teams.join_team, teams.join_offers)
    game.command(teams.NameSharer, teams.name_sharer, teams.name_offers)
    game.command(teams.DropSharer, teams.drop_sharer, teams.drop_offers)
    game.command(teams.Ready, teams.ready, teams.ready_offers, table=True)
    game.command(teams.NotReady, teams.not_ready, teams.not_ready_offers, table=True)
    game.command(practice.Practise, practice.practise, practice.practise_offers, table=True)
    game.command(practice.Finish, practice.finish, practice.finish_offers, table=True)
    game.command(moving.MoveOn, moving.move_on, moving.move_on_offers, table=True)
    game.command(moving.Go, moving.go, moving.go_offers, table=True)
    game.command(moving.TakeOn, moving.take_on, moving.take_on_offers, table=True)
    game.command(starting.Start, starting.start, starting.start_offers, table=True)
    game.command(judging.GiveUp, judging.give_up, judging.give_up_offers, table=True)
    game.command(rewards.GoOn, rewards.go_on, rewards.go_on_offers, table=True)
    game.command(cards.PlayCard, cards.play_card, cards.card_offers)
    game.command(cards.LetPass, cards.let_pass, cards.let_pass_offers)


def _add_challenge_commands(game: Game) -> None:
    game.command(performing.Guessed, performing.guessed, performing.guessed_offers)
    game.command(performing.Skip, performing.skip, performing.skip_offers)
    game.command(performing.Foul, performing.foul, performing.foul_offers)
    game.command(performing.Stolen, performing.stolen, performing.stolen_offers)
    game.command(drawing.Ink, drawing.ink, drawing.ink_offers, table=True)
    game.command(drawing.PlaceStamp, drawing.place_stamp, drawing.stamp_offers, table=True)
    game.command(drawing.Undo, drawing.undo, drawing.undo_offers, table=True)
    game.command(typed.Answer, typed.answer, typed.answer_offers, table=True)
    game.command(scoring.Pass, scoring.pass_item, scoring.pass_offers, table=True)
    game.command(choice.Choose, choice.choose, choice.choose_offers, table=True)
    game.command(order.Arrange, order.arrange, order.arrange_offers, table=True)
    game.command(true_false.Judge, true_false.judge, true_false.judge_offers, table=True)
    game.command(cube.Trace, cube.trace, cube.trace_offers, table=True)
    game.command(surreal.Spot, surreal.spot, surreal.spot_offers, table=True)


def _add_stages(game: Game) -> None:
    game.stage(
        "cards",
        cards.resolve_cards,
        effects.add_time,
        effects.start_again,
        effects.settle,
        effects.give_answer,
        effects.raise_stakes,
    )
    game.stage(
        "answers",
        scoring.count_points,
        scoring.charge_misses,
        scoring.move_along,
        drawing.turn_the_page,
        strings.give_letter,
        strings.time_letters,
    )
    game.stage(
        "verdict", judging.judge_lanes, judging.reveal, rewards.give_prizes, census.take_minutes
    )
    game.stage(
        "turn",
        hands.deal_first_cards,
        turns.begin_play,
        turns.call_last_round,
        turns.pass_turn,
        moving.open_turn,
        moving.read_die,
        moving.end_walk,
        briefing.open_challenge,
    )
    game.stage("floor", floor.give_floor)
