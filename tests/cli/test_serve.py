import signal
import socket

import pytest

from ecs.match.screens.messages import Reply
from switchscreen import load_catalog, load_match
from switchscreen.cli.hosting import opening_seats
from tests.cli.processes import comes_true, family, needs_proc
from tests.program import TINY_GAMES, Program, run
from tests.tablet_client import Tablet


def serve(game, *options, data, **more):
    return Program("serve", game, "--plugin", TINY_GAMES, *options, data=data, **more)


async def test_a_person_plays_a_bot_to_the_end_and_the_save_replays(session, tmp_path, call):
    with serve("tally", "--bots", 1, "--seed", 3, data=tmp_path) as program:
        ada = await Tablet.join(session, program, "Ada")
        for total in (2, 4, 6):
            assert await ada.press("Add") == ""
            await ada.until(lambda total=total: f"Total {total}" in ada.text("game"))
        await ada.until(lambda: ada.find("Play again"))
        match = load_match(*program.saves, plugins=[TINY_GAMES])
        assert (match.setup.seed, match.outcome.winners) == ("3", (1,))
        again = await Tablet.connect(session, program.origin, token=ada.token)
        assert match.view(0).to_json() in again.raw
        assert program.interrupt() == 0
        assert program.errors == ""
    assert call("replay", *program.saves, "--verify", "--plugin", TINY_GAMES).returncode == 0


async def test_kill_9_loses_nothing_acknowledged_and_a_restart_keeps_the_seat(session, tmp_path):
    with serve("endless", data=tmp_path) as program:
        ada = await Tablet.join(session, program, "Ada")
        for _ in range(100):
            await ada.send(ada.aim("Add"))
        replies = [await ada.next(Reply) for _ in range(10)]
        program.kill()
    kept = len(load_match(*program.saves, plugins=[TINY_GAMES]).history)
    assert kept >= sum(not reply.refusal for reply in replies) == 10
    with serve("endless", data=tmp_path, port=program.port) as again:
        assert again.address == program.address
        stranger = await Tablet.join(session, again, "Eve")
        await stranger.press("Menu")
        assert not stranger.find("Save and go to the lobby")
        ada = await Tablet.connect(session, again.origin, token=ada.token)
        assert f"Total {kept}\nAda v Eve\nSecret of seat 0" in ada.text("game")
        assert await ada.press("Add") == ""
        assert len(again.saves) == 1


def test_sigterm_keeps_the_match_going_and_ctrl_c_puts_it_away(tmp_path):
    with serve("tally", data=tmp_path) as program:
        assert program.stop(signal.SIGTERM) == 0
    with serve("tally", data=tmp_path) as program:
        assert len(program.saves) == 1
        assert program.interrupt() == 0
    with serve("tally", data=tmp_path) as program:
        assert len(program.saves) == 2


async def test_a_second_host_leaves_an_open_save_alone(session, tmp_path):
    with (
        serve("tally", data=tmp_path),
        Program("serve", "--plugin", TINY_GAMES, data=tmp_path) as second,
    ):
        ada = await Tablet.join(session, second, "Ada")
        assert "open in another program" in await ada.press("Resume Tally, round 1")


@needs_proc
async def test_a_full_disk_pauses_the_game_until_there_is_room(session, tmp_path):
    import resource

    with serve("endless", data=tmp_path) as program:
        ada = await Tablet.join(session, program, "Ada")
        pid = program.process.pid
        roomy = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, roomy[1]))
        assert "could not be saved" in await ada.press("Add")
        assert "the disk may be full" in ada.text()
        assert await ada.press("Add") == "The game is paused."
        resource.prlimit(pid, resource.RLIMIT_FSIZE, roomy)
        assert await ada.press("Resume") == await ada.press("Add") == ""
        assert "Total 1" in ada.text("game")
        assert len(load_match(*program.saves, plugins=[TINY_GAMES]).history) == 1


@needs_proc
@pytest.mark.parametrize("end", [Program.kill, Program.interrupt])
def test_a_bot_that_is_still_thinking_does_not_outlive_the_host(tmp_path, end):
    note = tmp_path / "thinking"
    environment = {"BUSY_BOT_NOTE": str(note)}
    with serve("fuse", "--bots", 3, data=tmp_path, env=environment) as program:
        assert comes_true(note.exists)
        assert int(note.read_text()) in family(program.process.pid)
        end(program)
        assert comes_true(lambda: not family(program.process.pid))
        assert program.errors == ""


def test_a_port_in_use_gets_one_message_and_leaves_no_save(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        where = "--host", "127.0.0.1", "--port", taken.getsockname()[1], "--data-dir", tmp_path
        result = run("serve", "tally", "--plugin", TINY_GAMES, *where)
    assert result.returncode == 2
    [message] = result.stderr.splitlines()
    assert "--port" in message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("bots", "players", "seats"),
    [(0, None, "PP"), (1, None, "PB"), (2, None, "PBB"), (3, None, "BBB"), (2, 0, "BB")],
)
def test_seats_wait_for_people_unless_bots_fill_the_game(bots, players, seats):
    seating = opening_seats(load_catalog([TINY_GAMES])["tally"], bots, players)
    assert "".join("B" if occupant.bot else "P" for occupant in seating) == seats
