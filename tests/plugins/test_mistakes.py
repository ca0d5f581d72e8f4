"""An author's mistake gets a message that names the system, or the line, and the remedy."""

import re
from importlib.metadata import EntryPoint

import numpy as np
import pytest

import switchscreen as ss
from switchscreen import plugins
from switchscreen.testing import Conformance


class Gold(ss.Component):
    coins: int = 0


class Bank(ss.Resource):
    coins: int = 0


class Stray(ss.Component):
    pass


def begin(*systems, stage=None):
    def fill(edits: ss.Edits):
        edits.spawn(Gold())

    def plugin(catalog):
        game = catalog.new_game("toy", title="Toy", summary="", seats=(1, 1))
        game.component(Gold)
        game.component(Bank)
        game.content(Bank())
        game.setup(fill)
        game.stage("main", *systems)
        if stage:
            stage(game)

    return ss.Match.begin(ss.Catalog({"toy": plugin})["toy"], 1)


def assigns(gold: ss.Read[Gold]):
    gold[min(gold)] = Gold(1)


def changes(gold: ss.Read[Gold]):
    gold.change(min(gold), coins=1)


def sets(bank: ss.Res[Bank]):
    bank.set(Bank(1))


def mutates(gold: ss.Query[Gold]):
    for _, purse in gold:
        purse.coins += 1


def spawns(edits: ss.Edits):
    edits.spawn(Stray())


def times(timers: ss.Timers):
    timers.start(5, Stray())


def reads(strays: ss.Read[Stray]):
    pass


def forgets(gold):
    pass


def misspells(gold: "ss.Read[Glod]"):  # noqa: F821
    pass


@pytest.mark.parametrize(
    ("system", "remedy"),
    [
        (assigns, "declare Write[Gold] in place of Read[Gold]"),
        (changes, "declare Write[Gold] in place of Read[Gold]"),
        (sets, "declare ResMut[Bank] in place of Res[Bank]"),
        (mutates, "declare Write[...] or ResMut[...], and call its `change`"),
        (spawns, "Declare it with game.component(Stray)"),
        (times, "Declare it with game.component(Stray)"),
        (reads, "Declare it with game.component(Stray)"),
        (forgets, "annotate `gold` with a parameter type"),
        (misspells, "'Glod' is not defined). Define or import that name"),
    ],
)
def test_a_system_that_oversteps_is_named_with_the_remedy(system, remedy):
    with pytest.raises(ss.PluginError, match=f"{system.__name__}.*{re.escape(remedy)}"):
        begin(system)


def earn(gold: ss.Write[Gold]):
    pass


def spend(gold: ss.Write[Gold]):
    pass


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game: game.system(spend, stage="main"), "Add spend with after=[earn] or before"),
        (lambda game: game.stage("late", after="mian"), "no stage named 'mian'. The stages are: m"),
        (lambda game: game.stage("odd", before="main", after="main"), "or an `after`, not both"),
        (lambda game: game.amend(ss.Turn, print), "Turn is no content to amend. That is: Bank"),
        (lambda game: game.amend(Bank, print), "print must return the changed Bank"),
    ],
)
def test_a_game_that_is_put_together_wrongly_says_how(mistake, message):
    with pytest.raises(ss.PluginError, match=re.escape(message)):
        begin(earn, stage=mistake)


class Socket:
    pass


@pytest.mark.parametrize(
    ("annotation", "remedy"),
    [
        (list[int], "Use a tuple or a Mapping"),
        (np.ndarray, "Use a Layer"),
        (Socket, "Make Socket a subclass of Value"),
        (tuple[Socket, ...], "Make Socket a subclass of Value"),
    ],
)
def test_a_component_that_cannot_be_saved_is_named_with_its_field(annotation, remedy):
    kind = type(ss.Component)("Bag", (ss.Component,), {"__annotations__": {"stuff": annotation}})
    with pytest.raises(ss.PluginError, match=rf"toy: Bag.stuff cannot be saved.*{remedy}.*line"):
        begin(stage=lambda game: game.component(kind))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def plugin(:\n", r"failed to load: SyntaxError.*broken.py, line 1\). Mend it"),
        ("\nimport absent\n", r"failed to load: ModuleNotFoundError.*broken.py, line 2\). Mend"),
        ("def plugin(catalog):\n    1 / 0\n", r"broken: ZeroDivisionError.*broken.py, line 2"),
        ("def plugin(catalog):\n    catalog.extend('chess')\n", "Install it.*games are: insec"),
        ("def plugin(catalog):\n    catalog.art('mine', 'absent')\n", "no folder .*absent"),
        ("def plugin(catalog):\n    catalog.art('techne', '.')\n", "Choose another prefix"),
        ("plugin = 3\n", r"needs a function `plugin\(catalog\)`"),
    ],
)
def test_a_file_that_fails_to_load_is_named_with_its_line(tmp_path, code, message):
    (tmp_path / "broken.py").write_text(code)
    with pytest.raises(ss.PluginError, match=message):
        ss.load_catalog([tmp_path / "broken.py"])


def test_an_installed_plug_in_that_fails_to_load_says_how_to_remove_it(monkeypatch):
    package = type("Package", (), {"name": "lost-game"})
    entry = EntryPoint("lost", "absent:plugin", plugins.ENTRY_POINTS)._for(package)
    monkeypatch.setattr(plugins, "entry_points", lambda group: [entry])
    with pytest.raises(ss.PluginError, match=r"lost failed to load.*`pip uninstall lost-game`"):
        plugins._catalog.__wrapped__(())


TOY = """
import random
import switchscreen as ss

class Purse(ss.Component):
    coins: int

class Earn(ss.Command):
    pass

def deal(seats: ss.Res[ss.Seats], edits: ss.Edits):
    for seat in seats.value.all:
        edits.spawn(ss.Owner(seat), Purse(0))

def earn(_, seat, purses: ss.Write[Purse], turn: ss.ResMut[ss.Turn], end: ss.ResMut[ss.Outcome]):
    purses[min(purses)] = Purse(turn.value.round)
    turn.set(ss.Turn((1 - seat,), turn.value.round + 1))
    if turn.value.round > 9:
        end.set(ss.Outcome(winners=(0,), scores=(1, 0)))

def others_coins(viewer):
    def change(owners: ss.Read[ss.Owner], purses: ss.Write[Purse]):
        for entity in purses:
            if owners[entity].seat != viewer:
                purses[entity] = Purse(-1)
    return change

def plugin(catalog):
    game = catalog.new_game("toy", title="Toy", summary="", seats=(2, 2))
    game.component(ss.Owner, ss.EVERYONE)
    game.component(Purse, ss.OWNER)
    game.setup(deal)
    game.command(Earn, earn, lambda view, seat: [ss.Offer(Earn)])
    game.screen(lambda view, _: ss.ui.Text(str(view.turn.round)), ss.ui.Focus)
    game.bot("mine", lambda view, dice: Earn())
"""


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("", "", None),
        ("Purse, ss.OWNER", "Purse, ss.EVERYONE", "seat 0 learns others_coins"),
        ("Purse(turn.value.round)", "Purse(random.getrandbits(30))", "a replay goes another way"),
        ("str(view.turn.round)", "str(random.random())", "screen of seat 0 is stale"),
        ("round > 9", "round < 0", "there is still no Outcome"),
        ("(1 - seat,)", "()", "nobody may act and no timer runs"),
        ("scores=(1, 0)", "scores=()", "one score for each seat"),
        ("seat != viewer", "seat == 9", "others_coins changes nothing"),
    ],
)
def test_the_conformance_suite_finds_a_fault_and_says_which(tmp_path, right, wrong, message):
    (tmp_path / "toy.py").write_text(TOY.replace(right, wrong))
    game = ss.load_catalog([tmp_path / "toy.py"])["toy"]
    secret = game.setup_systems[0].function.__globals__["others_coins"]

    class Suite(Conformance):
        game, plugins, secrets, longest = "toy", (tmp_path / "toy.py",), (secret,), 500

    faults = []
    for name in (name for name in dir(Suite) if name.startswith("test_")):
        try:
            getattr(Suite(), name)()
        except AssertionError as fault:
            faults.append(str(fault))
    assert any(message in fault for fault in faults) if message else faults == []
