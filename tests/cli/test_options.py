import json
import signal
import tomllib

import pytest
from PIL import Image, ImageChops

from switchscreen import load_match
from tests.program import ROOT, TINY_GAMES, Program, run
from tests.tablet_client import Tablet

SIMULATE = "simulate", "party", "--plugin", TINY_GAMES, "--games", 1, "--workers", 1, "--seed", 1

MISTAKES = {
    "speed=3": "Its options are length, minutes, timers, packs, left_out, mood, bonus.",
    "length": "Write --option like length=VALUE",
    "length=long": "cannot be 'long'. It takes one of: short, full.",
    "minutes=50": "It takes one of: 0, 45, 90.",
    "packs=maybe": "It takes one of: true, false.",
    "left_out=quiz,chess": "cannot be 'chess'. It takes any of: draw, 5, rebus,",
    "mood=sad": "It takes one of: calm, wild.",
    "bonus=lots": "Expected `int`",
    "left_out=quiz left_out=mime": "given twice",
    "length=short minutes=90": "A short game lasts an hour at most.",
}


def flags(options):
    return [word for option in options.split() for word in ("--option", option)]


def serve(options, data):
    return Program("serve", "party", "--plugin", TINY_GAMES, *flags(options), data=data)


@pytest.mark.parametrize("options", MISTAKES)
def test_a_wrong_option_is_told_what_is_allowed(call, options):
    result = call(*SIMULATE, *flags(options))
    assert (result.returncode, result.stdout) == (2, "")
    [message] = result.stderr.splitlines()
    assert MISTAKES[options] in message


def test_simulate_plays_with_the_options_and_records_them(call, tmp_path):
    given = flags("length=short packs=false left_out=quiz,mime mood=wild bonus=-3")
    report = tmp_path / "report.html"
    result = call(*SIMULATE, *given, "--json", "--record", tmp_path, "--report", report)
    expected = {
        "length": "short", "minutes": 0, "timers": 100, "packs": False,
        "left_out": ["quiz", "mime"], "mood": "wild", "bonus": -3,
    }  # fmt: skip
    assert json.loads(result.stdout)["options"] == expected
    setup = load_match(*tmp_path.glob("*.save"), plugins=[TINY_GAMES]).setup
    assert (json.loads(setup.options), setup.carried) == (expected, ())
    assert "length=short minutes=0 timers=100 packs=false left_out=quiz,mime" in report.read_text()


def test_nothing_after_the_sign_is_an_empty_tuple(call):
    result = call(*SIMULATE, "--option", "left_out=", "--json")
    assert json.loads(result.stdout)["options"]["left_out"] == []


async def test_the_same_options_carry_on_and_others_begin_anew_with_the_memory(session, tmp_path):
    with serve("timers=150", tmp_path) as program:
        ada = await Tablet.join(session, program, "Ada")
        assert await ada.press("Add") == ""
        await ada.socket.close()
        program.stop(signal.SIGTERM)
    with serve("timers=150", tmp_path) as program:
        [first] = program.saves
    with serve("timers=200", tmp_path) as program:
        [second] = set(program.saves) - {first}
    match = load_match(second, plugins=[TINY_GAMES])
    assert json.loads(match.setup.options)["timers"] == 200
    assert [memory.numbers for memory in match.memories()] == [(1,)]


def test_a_screenshot_takes_options_and_lets_time_pass(tmp_path):
    def shoot(*more):
        game = "race", "--plugin", TINY_GAMES, *flags("limit=5000"), "--size", "640x360"
        result = run("screenshot", *game, "--out", tmp_path / "race.png", *more)
        assert result.returncode == 0, result.stderr
        return Image.open(tmp_path / "race.png").convert("RGB")

    over = shoot("--wait", 5)
    assert ImageChops.difference(over, shoot("--wait", 4)).getbbox()
    assert not ImageChops.difference(over, shoot("--after", 1, "--bot", "hare")).getbbox()


def test_the_version_is_that_of_the_project(call):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    ended = call("--version")
    assert (ended.returncode, ended.stdout) == (0, f"Switch Screen {project['version']}\n")
