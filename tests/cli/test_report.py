"""`simulate --report`, and Insectoid's games between bots."""

import json
import re

import pytest

from switchscreen.bots.study import Result
from switchscreen.report.figures import figures, wilson_interval
from switchscreen.report.page import page
from tests.program import TALES, run


def result(winners, rounds, **measures):
    return Result(winners, rounds, (0, 0), "", 0, "0", measures)


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(250, 1000, (0.2242, 0.2778)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=1e-4)


def test_figures_count_wins_and_lengths_and_average_what_the_game_measures():
    results = [
        result((0,), 10, Loot={"gold": 3}),
        result((0, 1), 12, Loot={"gold": 1, "gems": 8}),
        result((0,), 12, Loot={}),
        result((), 12, Loot={}),
    ]
    wins, lengths, loot = ([bar.value for bar in f.bars] for f in figures(("a", "b"), results))
    assert (wins, lengths, loot) == ([0.75, 0.25], [1, 0, 3], [1, 2])


def test_names_stay_text():
    hostile = "<script>$plain</script>"
    html = page(hostile, hostile, figures([hostile], [result((0,), 1, **{hostile: {hostile: 0}})]))
    assert "<script" not in html
    assert html.count("&lt;script&gt;$plain") == 6


def test_a_report_that_cannot_be_written_is_refused_before_any_game_is_played(call, tmp_path):
    options = "--plugin", TALES, "--record", tmp_path / "games", "--report", tmp_path
    refused = call("simulate", "tales", *options)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--report" in refused.stderr
    assert not list(tmp_path.rglob("*.save"))


def test_easy_bots_reach_ten_points_the_same_way_under_any_hash_seed(tmp_path):
    def study(hash_seed, *more):
        options = "--games", 4, "--bots", "easy,easy,easy,easy", "--seed", 1, "--json", *more
        played = run("simulate", "insectoid", *options, env={"PYTHONHASHSEED": hash_seed})
        return json.loads(played.stdout)["results"]

    results = study("1", "--report", tmp_path / "report.html")
    assert results == study("2")
    assert sum(max(each["scores"]) >= 10 for each in results) >= 3
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    titles = re.findall("<h2>(.*?)[,<]", html)
    assert titles[:3] == ["Win rate by seat", "Game length", "Sources of the winner&#x27;s points"]
    assert '<th scope="row">Titan</th>' in html
    assert not re.search("src=|href=|url\\(", html)
