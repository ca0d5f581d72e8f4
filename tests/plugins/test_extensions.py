"""Plug-ins that add to another's game: their order, their saves, their art and their panels."""

import shutil

import pytest

import switchscreen as ss
from assets import ROOT as ASSETS
from ecs.match.screens.panels import with_panels
from render.paint.pictures import size_of
from switchscreen import ui
from tests.program import ROOT, run

RAIN = ROOT / "examples" / "acid_rain.py"


def base(catalog):
    game = catalog.new_game("toy", title="Toy", summary="", seats=(1, 1))
    game.stage("first")
    game.stage("last")


def test_an_extension_may_be_loaded_before_its_game_and_is_ordered_against_its_stages():
    def early(catalog):
        catalog.extend("toy").stage("second", after="first")

    game = ss.Catalog({"early": early, "base": base})["toy"]
    assert (game.plugins, list(game.stages)) == (["base", "early"], ["first", "second", "last"])


def test_a_plug_in_that_waits_for_a_faulty_one_is_not_blamed():
    with pytest.raises(ss.PluginError, match=r"^The plug-in faulty: ZeroDivisionError"):
        ss.Catalog({"early": lambda catalog: catalog.extend("toy"), "faulty": lambda _: 1 / 0})


def test_a_save_needs_the_extensions_that_it_was_made_with_and_gets_no_others(tmp_path):
    ss.new_match("insectoid", seed=1, plugins=[RAIN]).save(tmp_path / "wet.save")
    ss.new_match("insectoid", seed=1).save(tmp_path / "dry.save")
    with pytest.raises(ss.SaveError, match="needs the plug-in acid_rain"):
        ss.load_match(tmp_path / "wet.save")
    wet, dry = (ss.load_match(tmp_path / f"{n}.save", plugins=[RAIN]) for n in ("wet", "dry"))
    assert ("weather" in wet.game.stages, "weather" in dry.game.stages) == (True, False)
    assert b"Acid" in wet.view(0).to_json()
    assert dry.view(0).to_json() == ss.new_match("insectoid", seed=1).view(0).to_json()


def test_a_plug_ins_art_is_found_under_its_prefix(tmp_path):
    shutil.copy(ASSETS / "art" / "logo.png", tmp_path / "badge.png")
    ss.Catalog({"mine": lambda catalog: catalog.art("badges", tmp_path)})
    assert size_of("badges/badge") == size_of("logo") != size_of("badges/absent")


PANEL, WORDS = ui.Text("Panel"), ui.Text("Words")


@pytest.mark.parametrize(
    ("screen", "panel", "expected"),
    [
        (ui.Column([WORDS]), PANEL, ui.Column([PANEL, WORDS])),
        (ui.Column([WORDS]), None, ui.Column([None, WORDS])),
        (WORDS, PANEL, ui.Column([PANEL, ui.Text("Words", grow=True)], "small")),
        (
            ui.Stage([ui.Dock([WORDS], "west"), ui.Dock([WORDS])]),
            PANEL,
            ui.Stage([ui.Dock([PANEL, WORDS], "west"), ui.Dock([WORDS]), None]),
        ),
        (
            ui.Stage([WORDS]),
            PANEL,
            ui.Stage([WORDS, None, *(ui.Dock([PANEL], at) for at in ("south-west", "north-east"))]),
        ),
        (ui.Stage([WORDS]), ui.Dock([PANEL], "east"), ui.Stage([WORDS, ui.Dock([PANEL], "east")])),
    ],
)
def test_a_panel_finds_room_on_any_screen(screen, panel, expected):
    assert with_panels(screen, [panel]) == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("7up", "letters and digits"),
        ("class", "letters and digits"),
        ("techne", "already a game"),
        ("json", "already has a module"),
        ("taken", "is there already"),
    ],
)
def test_new_refuses_a_name_that_would_not_work_and_writes_nothing(tmp_path, name, message):
    from switchscreen.cli.mistakes import Mistake
    from switchscreen.cli.new import new

    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "notes.txt").write_text("Mine")
    with pytest.raises(Mistake, match=message):
        new(tmp_path / name)
    assert [file.name for file in tmp_path.rglob("*")] == ["taken", "notes.txt"]


def test_new_names_the_package_and_the_game_after_the_folder(tmp_path):
    assert "play gem_hunt" in run("new", tmp_path / "Gem-Hunt").stdout
    plugin = (tmp_path / "Gem-Hunt" / "src" / "gem_hunt" / "__init__.py").read_text()
    assert 'title="Gem Hunt"' in plugin
    assert "starter" not in plugin.lower()
