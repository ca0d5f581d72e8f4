"""An input applies whole or not at all, and a match follows from its setup and its inputs."""

import pytest

import switchscreen as ss
from ecs.match.kinds import UnreadableState
from ecs.match.match import Match
from tests.ecs.toy import Number, Poke, Shown, Total, poke_offers, toy_game, toy_match


def poke(command, seat, chance: ss.Chance, total: ss.ResMut[Total], edits: ss.Edits):
    total.set(Total(chance.stream("poke").below(1000)))
    edits.spawn(Number(command.value), Shown((0,)))


def explode_on_nine(changed: ss.Changed[Number]):
    if any(after == Number(9) for _, _, after in changed):
        raise ZeroDivisionError


def register(game):
    game.command(Poke, poke, poke_offers)
    game.stage("check", explode_on_nine)


def test_a_system_that_raises_undoes_its_input_and_the_match_goes_on_as_if_it_never_came():
    match, untouched = toy_match(register), toy_match(register)
    with pytest.raises(ZeroDivisionError):
        match.submit(0, Poke(9))
    for each in (match, untouched):
        each.submit(0, Poke(1))
    assert (match.digest(), match.view(0).rows()) == (untouched.digest(), untouched.view(0).rows())


def test_an_input_that_cannot_be_saved_is_undone():
    def full_disk(step, rows):
        raise OSError

    match = toy_match(register)
    before, match.on_step = match.digest(), full_disk
    with pytest.raises(OSError):
        match.submit(0, Poke(1))
    assert (match.digest(), match.history) == (before, [])


def test_a_clone_goes_its_own_way():
    match = toy_match(register)
    before = match.digest()
    match.clone().submit(0, Poke(1))
    assert match.digest() == before


def test_the_default_seed_is_random_and_long():
    seeds = {Match.begin(toy_game(), 2).setup.seed for _ in range(3)}
    assert len(seeds) == 3
    assert max(int(seed) for seed in seeds).bit_length() > 100


class Options(ss.Resource):
    target: int = 10


def with_options(game):
    game.component(Options, ss.EVERYONE)
    game.options(Options)


def test_options_become_a_resource():
    match = Match.begin(toy_game(with_options), 2, 1, {"target": 3})
    assert match.view(None).resource(Options) == Options(3)


@pytest.mark.parametrize(
    ("seats", "options", "message"),
    [
        (5, {}, "for 1 to 4 seats, not 5"),
        (2, {"tagret": 3}, "no option 'tagret'. Its options are target"),
        (2, {"target": "3"}, "Expected `int`"),
    ],
)
def test_a_wrong_setup_says_what_is_allowed(seats, options, message):
    with pytest.raises(ValueError, match=message):
        Match.begin(toy_game(with_options), seats, 1, options)


class Coins(ss.Resource):
    gold: int = 3


class Purse(ss.Resource):
    silver: int


def saved_coins():
    def old(game):
        game.component(Coins, ss.EVERYONE)
        game.content(Coins())

    return toy_match(old)


def test_a_renamed_component_with_new_fields_is_migrated():
    def new(game):
        to_silver = {1: lambda fields: {"silver": fields["gold"] * 10}}
        game.component(Purse, ss.EVERYONE, name="Coins", version=2, migrations=to_silver)

    old = saved_coins()
    assert Match.restore(toy_game(new), old.setup, old.rows()).view(0).resource(Purse) == Purse(30)


@pytest.mark.parametrize(
    ("register", "message"),
    [
        (lambda game: None, "no loaded plug-in declares"),
        (
            lambda game: game.component(Purse, name="Coins", version=2),
            "no migration from version 1",
        ),
        (lambda game: game.component(Coins, version=0), "newer version"),
        (lambda game: game.component(Purse, name="Coins"), "cannot be read"),
    ],
)
def test_state_that_does_not_fit_the_game_is_refused(register, message):
    old = saved_coins()
    with pytest.raises(UnreadableState, match=message):
        Match.restore(toy_game(register), old.setup, old.rows())


def test_a_second_plug_in_extends_a_game_and_changes_its_fingerprint():
    def base(catalog):
        catalog.new_game("base", title="Base", summary="", seats=(1, 1))

    def extra(catalog):
        catalog.extend("base").bot("idle", lambda view, dice: None)

    plain, extended = ss.Catalog({"a": base})["base"], ss.Catalog({"a": base, "b": extra})["base"]
    assert (extended.plugins, list(extended.bots)) == (["a", "b"], ["random", "idle"])
    assert extended.fingerprint != plain.fingerprint
