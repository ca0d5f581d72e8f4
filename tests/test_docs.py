"""The manual's code runs, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import switchscreen as ss
from net.bluetooth.drivers import Drivers
from switchscreen.bots.study import Study, run_study

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def python_in(name):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert blocks
    return blocks


@pytest.mark.parametrize("name", ["api.md", "extending.md", "saves.md"])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in python_in(name):
        exec(block, {})


def test_the_smallest_game_plays_to_its_end(tmp_path):
    plugin = tmp_path / "nim.py"
    plugin.write_text(python_in("plugins.md")[0], encoding="utf-8")
    (result,) = run_study(Study("nim", ("random", "random"), 1, 0, (plugin,)))
    assert 4 <= result.commands <= 12
    assert result.winners == ((result.commands - 1) % 2,)


def test_the_sparks_fly_and_burn_out():
    [block] = [block for block in python_in("plugins.md") if "ss.Columns" in block]
    names = {}
    exec(block, names)

    def plugin(catalog):
        game = catalog.new_game("sparks", title="Sparks", summary="", seats=(1, 1))
        game.component(names["Sparks"], ss.EVERYONE)
        game.setup(names["kindle"], names["fly"])

    match = ss.Match.begin(ss.Catalog({"sparks": plugin})["sparks"], 1)
    assert match.view(0).resource(names["Sparks"]).cell.array.tolist() == [[6, 5]]


def test_the_pedal_is_recognised_and_decoded(tmp_path):
    plugin = tmp_path / "pedal.py"
    plugin.write_text(python_in("devices.md")[0], encoding="utf-8")
    driver = Drivers(ss.load_catalog([plugin]).recognisers).find(ss.Advertisement("Stomp"))
    assert [decode(b"\x01") for decode in driver.decoders.values()] == [[ss.ButtonReading(True)]]


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"(?:\]\(|src=\")(?!http)([^)#\"]+)", prose_of(page))
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []
