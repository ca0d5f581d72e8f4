import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from switchscreen import load_match, new_match
from switchscreen.bots.study import Study, run_study
from switchscreen.saves.schema import checksum
from tests.program import TALES, TINY_GAMES, run

TALES_STUDY = "simulate", "tales", "--plugin", TALES, "--bots", "random,random,random"


def test_results_are_the_same_however_they_are_spread_and_hashed():
    def results(workers, hash_seed):
        options = "--games", 6, "--seed", 5, "--workers", workers, "--json"
        return json.loads(run(*TALES_STUDY, *options, env={"PYTHONHASHSEED": hash_seed}).stdout)

    alone, spread = results(1, "1"), results(2, "2")
    assert alone["results"] == spread["results"]
    assert (alone["games"], alone["commands"]) == (6, 6 * 30)
    assert len({result["digest"] for result in alone["results"]}) == 6


def test_a_game_depends_on_its_index_and_not_on_the_size_of_the_study():
    def study(games, seed=5):
        return Study("tales", ("random", "random"), games, seed, (TALES,))

    with ThreadPoolExecutor(2) as executor:
        assert list(run_study(study(5), executor))[:3] == list(run_study(study(3)))
    assert list(run_study(study(1))) != list(run_study(study(1, seed=6)))


def test_json_is_all_that_is_on_standard_output():
    options = "--plugin", TINY_GAMES, "--games", 2, "--workers", 2, "--json"
    result = run("simulate", "tally", *options, env={"CHATTY_PLUGIN": "1"})
    summary = json.loads(result.stdout)
    assert [each["winners"] for each in summary["results"]] == [[1], [1]]
    assert "A plug-in may print." in result.stderr


def test_without_json_there_is_a_table_of_wins(call):
    result = call("simulate", "tally", "--plugin", TINY_GAMES, "--games", 4, "--workers", 1)
    rows = [line.replace("│", " ").split() for line in result.stdout.splitlines()]
    assert ["1", "steady", "4", "100%", "0.0"] in rows


def test_time_passes_when_nobody_may_act():
    [result] = run_study(Study("sleepy", ("random", "random"), 1, 0, (TINY_GAMES,)))
    assert len(result.winners) == 1


@pytest.mark.parametrize(
    ("game", "bot", "message"),
    [
        ("endless", "random", "has not ended after 500 inputs"),
        ("stuck", "random", "nobody can act"),
        ("tally", "cheating", "The bot cheating played"),
        ("tally", "crashing", "tiny_games.py:"),
    ],
)
def test_a_game_that_goes_wrong_is_one_message(call, game, bot, message):
    options = "--bots", f"{bot},{bot}", "--limit", 500, "--workers", 1, "--json"
    result = call("simulate", game, "--plugin", TINY_GAMES, *options)
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("Game 1, with the seed")
    assert message in line


def test_recorded_games_load_and_verify(call, tmp_path):
    options = "--games", 2, "--workers", 1, "--record", tmp_path / "new", "--json"
    results = json.loads(call(*TALES_STUDY, *options).stdout)["results"]
    for result, save in zip(results, sorted((tmp_path / "new").iterdir()), strict=True):
        assert load_match(save, plugins=[TALES]).digest() == result["digest"]
        assert call("replay", save, "--verify", "--plugin", TALES).returncode == 0


@pytest.fixture
def recorded(tmp_path):
    list(run_study(Study("tales", ("random", "random"), 1, 0, (TALES,), tmp_path)))
    return next(tmp_path.iterdir())


def test_verifying_exits_1_at_the_first_difference(call, recorded):
    with closing(sqlite3.connect(recorded, isolation_level=None)) as database:
        database.create_function("checksum_of", 2, checksum)
        other = "mark = 'other', checksum = checksum_of(input, 'other')"
        database.execute(f"UPDATE inputs SET {other} WHERE number IN (4, 9)")
    result = call("replay", recorded, "--verify", "--plugin", TALES)
    assert result.returncode == 1
    assert "Input 4 (Judge by seat 0)" in result.stderr


def test_verifying_exits_1_if_the_inputs_do_not_lead_to_the_saved_state(call, recorded):
    with closing(sqlite3.connect(recorded, isolation_level=None)) as database:
        database.execute("DELETE FROM inputs WHERE number = 20")
    result = call("replay", recorded, "--verify", "--plugin", TALES)
    assert result.returncode == 1
    assert "another state" in result.stderr


def test_under_changed_rules_verifying_exits_2_but_the_save_still_loads(call, tmp_path):
    revised = tmp_path / TALES.name
    revised.write_text(TALES.read_text().replace("seats=(2, 6)", "seats=(2, 6), revision=2"))
    match = new_match("tales", plugins=[TALES])
    match.save(tmp_path / "old.save")
    result = call("replay", tmp_path / "old.save", "--verify", "--plugin", revised)
    assert result.returncode == 2
    assert "have changed" in result.stderr
    assert load_match(tmp_path / "old.save", plugins=[revised]).digest() == match.digest()


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [("2 if verdict.shown else 1", "5", 2), ("# The beast", "# A beast", 0)],
)
def test_an_edit_to_the_code_exits_2_only_if_it_changes_the_game(
    call, recorded, tmp_path, old, new, status
):
    assert old in TALES.read_text()
    edited = tmp_path / TALES.name
    edited.write_text(TALES.read_text().replace(old, new))
    assert call("replay", recorded, "--verify", "--plugin", edited).returncode == status
