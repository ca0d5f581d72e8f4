"""A study gives the same games wherever it is played, and whatever dies on the way."""

import json
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from switchscreen import load_match
from switchscreen.bots import cluster, pool
from switchscreen.bots.ledger import open_ledger
from switchscreen.bots.study import Study, WorkersFailed, play_game, run_study
from tests.cli.mishaps import COMMANDS_IN_A_GAME
from tests.program import TALES, TINY_GAMES, run

MISHAPS = Path(__file__).with_name("mishaps.py")
PLUGINS = "--plugin", TALES, "--plugin", MISHAPS
UNSEEDED = "simulate", "tales", *PLUGINS, "--bots", "unlucky,unlucky", "--games", 6, "--json"
SEEDED = *UNSEEDED, "--seed", 5
STUDY = Study("tales", ("random", "random"), 6, 5, (TALES,))


@pytest.fixture
def mishaps(tmp_path, monkeypatch):
    monkeypatch.setenv("MISHAPS", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path


def digests(ended):
    assert ended.returncode == 0, ended.stderr
    return [result["digest"] for result in json.loads(ended.stdout)["results"]]


def undisturbed(seed=5):
    """The digests that one process gives."""
    return [result.digest for result in run_study(replace(STUDY, seed=seed))]


def test_two_workers_give_the_digests_of_one_though_one_is_killed(call, mishaps):
    (mishaps / "SIGKILL").touch()
    ended = call(*SEEDED, "--workers", 2)
    assert digests(ended) == undisturbed()
    assert ended.stderr.count("A worker died") == 1


def test_a_cluster_gives_the_same_digests_and_saves_though_a_worker_is_killed(call, mishaps):
    from distributed import LocalCluster

    (mishaps / "SIGKILL").touch()
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        local_directory=str(mishaps),
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as local:
        ended = call(*SEEDED, "--cluster", local.scheduler_address, "--record", mishaps / "saves")
    assert not (mishaps / "SIGKILL").exists()
    saves = sorted((mishaps / "saves").iterdir())
    saved = [load_match(save, plugins=[TALES, MISHAPS]).digest() for save in saves]
    assert digests(ended) == saved == undisturbed()


def test_a_game_that_always_kills_its_worker_stops_the_study(call, monkeypatch):
    monkeypatch.setattr(pool, "_MOST_DEATHS", 1)
    ended = call("simulate", "tally", "--plugin", TINY_GAMES, "--bots=dying,dying", "--workers=2")
    assert ended.returncode == 2
    assert "with game 1 still to play" in ended.stderr


def test_a_worker_with_another_version_of_the_game_stops_the_study(monkeypatch):
    versions = iter(range(100))
    monkeypatch.setattr(cluster, "rules_of", lambda _: next(versions))
    with ThreadPoolExecutor(1) as threads:
        monkeypatch.setattr(cluster, "_dask_executor", lambda *_: nullcontext(threads))
        with pytest.raises(WorkersFailed, match="another version"):
            list(cluster.play_on_cluster(STUDY, [0], "", print))


def test_a_cluster_that_is_not_there_is_one_message(call, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ended = call(*SEEDED, "--cluster", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert ended.returncode == 2
    [line] = ended.stderr.splitlines()
    assert line.startswith("--cluster found no Dask scheduler at")


def test_without_dask_the_message_says_what_to_install(call, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ended = call(*SEEDED, "--cluster", "tcp://127.0.0.1:8786")
    assert (ended.returncode, "pip install distributed" in ended.stderr) == (2, True)


@pytest.mark.parametrize(
    ("order", "status", "command"),
    [("SIGINT", 130, SEEDED), ("SIGKILL", -signal.SIGKILL, UNSEEDED)],
)
def test_an_interrupted_study_plays_only_what_is_left(call, mishaps, order, status, command):
    (mishaps / order).touch()
    assert run(*command, "--workers", 1).returncode == status
    (mishaps / "commands").unlink()
    ended = call(*command, "--workers", 1)
    assert digests(ended) == undisturbed(int(json.loads(ended.stdout)["seed"]))
    assert len((mishaps / "commands").read_text()) == 5 * COMMANDS_IN_A_GAME
    assert list((mishaps / "switchscreen" / "studies").iterdir()) == []


def kept(folder, study, *more, told=None):
    """The indices that a study's ledger had. It then gets `more`, and the study breaks off."""
    with open_ledger(
        folder, study, ([] if told is None else told).append, any_seed=False
    ) as ledger:
        before = sorted(ledger.results)
        for index in more:
            ledger.add(index, play_game(study, index))
    return before


def test_a_ledger_serves_the_same_games_and_no_others(tmp_path):
    kept(tmp_path, STUDY, 0, 3)
    others = {"seed": 6}, {"bots": ("random",) * 3}, {"limit": 99}, {"record": tmp_path}
    assert [kept(tmp_path, replace(STUDY, **other)) for other in others] == [[]] * 4
    assert [kept(tmp_path, replace(STUDY, games=games)) for games in (1, 2, 60)] == [[0, 3]] * 3


def test_half_a_line_in_a_ledger_costs_one_game(tmp_path):
    kept(tmp_path, STUDY, 0, 1)
    [file] = tmp_path.glob("*.jsonl")
    file.write_bytes(file.read_bytes()[:-20])
    assert kept(tmp_path, STUDY, 2) == [0]
    assert kept(tmp_path, STUDY) == [0, 2]


def test_games_of_other_rules_are_dropped_with_a_message(tmp_path, monkeypatch):
    kept(tmp_path, STUDY, 0)
    monkeypatch.setattr("switchscreen.bots.ledger.rules_of", lambda _: "edited")
    told = []
    assert kept(tmp_path, STUDY, told=told) == []
    assert told[0].startswith("Starting afresh")


def test_the_same_study_twice_at_once_leaves_the_ledger_to_the_first(tmp_path):
    told = []
    with open_ledger(tmp_path, STUDY, told.append, any_seed=False) as first:
        first.add(0, play_game(STUDY, 0))
        assert kept(tmp_path, STUDY, *range(6), told=told) == []
    assert "will not be kept" in told[0]
    assert kept(tmp_path, STUDY) == [0]


def test_a_study_runs_though_its_data_folder_cannot_be_written(call, mishaps):
    (mishaps / "file").touch()
    ended = call(*SEEDED, "--workers", 1, "--data-dir", mishaps / "file")
    assert digests(ended) == undisturbed()
    assert "will not be kept" in ended.stderr
