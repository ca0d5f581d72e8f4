"""The installed package, used far from the checkout, with no Node and no ../shared.

The last test adds to the environment that they share.
"""

import json
import shutil
import sys

import switchscreen
from render.locator import Locator
from tests.installed.building import build_wheel, call
from tests.program import ROOT, Program
from tests.render.xvfb import xvfb
from tests.tablet.browser import PHONE, Tablet, chromium

SIZE = 1280, 720
_IMPORT_ALL = """
import importlib, pkgutil, sys
for top in "switchscreen render net systems ecs native assets".split():
    for found in pkgutil.walk_packages(importlib.import_module(top).__path__, top + "."):
        print(importlib.import_module(found.name).__file__)
"""


def test_every_module_imports_with_only_the_declared_dependencies(installed):
    with xvfb(SIZE) as display:
        script = f"import os; os.environ['DISPLAY'] = {display.name!r}\n{_IMPORT_ALL}"
        files = installed.run("python", "-c", script).splitlines()
    assert len(files) > 300
    assert [file for file in files if not file.startswith(str(installed.packages))] == []


def test_it_has_the_games_of_the_checkout(installed):
    script = "import switchscreen; print(*sorted(switchscreen.load_catalog()))"
    assert installed.run("python", "-c", script).split() == sorted(switchscreen.load_catalog())


def test_bots_finish_a_game(installed):
    options = "--games", 1, "--bots", "easy,easy", "--seed", 1, "--json"
    study = json.loads(installed.run("switchscreen", "simulate", "insectoid", *options))
    [result] = study["results"]
    assert result["scores"][result["winners"][0]] == max(result["scores"]) > 0


def test_a_turn_ended_on_the_table_reaches_a_tablet(installed, tmp_path):
    def is_lit(picture):
        red, green, blue = picture.getpixel((x, y - 22))[:3]
        return red > 220 and green > 160 and blue < 140

    with (
        xvfb(SIZE) as display,
        Program(
            *("play", "insectoid", "--bots", 1, "--seed", 4, "--size", "1280x720"),
            data=tmp_path / "data",
            env=installed.changes | {"DISPLAY": display.name, "ALSOFT_DRIVERS": "null"},
            command=[installed.bin / "switchscreen"],
            cwd=installed.folder,
        ) as program,
        chromium() as browser,
        Tablet(browser, PHONE) as phone,
    ):
        phone.join(program.address, "Ada")
        phone.sees("Your turn")
        table = switchscreen.load_match(*program.saves).view(None).to_json()
        x, y = Locator([table], SIZE).labelled("End turn")
        display.wait_for(is_lit)
        display.picture().save(tmp_path / "table.png")
        phone.page.screenshot(path=tmp_path / "phone.png")
        display.click((x, y))
        phone.sees("Your turn · round 2")
        assert phone.errors == []
        assert "Traceback" not in program.errors


def test_the_examples_pass_strict_mypy(installed, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    strictly = "--strict", "--disallow-any-unimported", "--python-executable", installed.python
    report = call(sys.executable, "-m", "mypy", *strictly, "examples", cwd=tmp_path)
    assert report.startswith("Success")


def test_a_new_game_installs_passes_its_own_tests_and_is_played(installed, tmp_path):
    installed.run("switchscreen", "new", tmp_path / "gem_hunt")
    wheel = build_wheel(tmp_path / "gem_hunt", tmp_path)
    shutil.rmtree(tmp_path / "gem_hunt" / "src")
    installed.install("--no-deps", "--no-index", wheel)
    installed.borrow(["pytest"])
    assert " passed" in installed.run("python", "-m", "pytest", cwd=tmp_path / "gem_hunt")
    options = "--games", 1, "--bots", "random,random", "--seed", 1, "--json"
    study = json.loads(installed.run("switchscreen", "simulate", "gem_hunt", *options))
    assert study["results"][0]["winners"]
