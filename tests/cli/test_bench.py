"""`switchscreen bench`. Its clock is a count of work here, so no test depends on a speed."""

import itertools
import json

import pytest

from switchscreen.bench import groups, meters, shares

PLUGIN = """
import switchscreen as ss
from switchscreen.bench import meters

class Total(ss.Resource):
    count: int = 0

class Add(ss.Command):
    pass

def add(_: Add, seat: ss.Seat, total: ss.ResMut[Total]):
    print("adding")
    total.change(count=total.value.count + 1)

def ponder(total: ss.Res[Total], outcome: ss.ResMut[ss.Outcome]):
    meters.clock.spend(1)
    if total.value.count == 4:
        outcome.set(ss.Outcome((0,), (1,)))

def wind(timers: ss.Timers):
    timers.start(10)

def ring(_: ss.Events[ss.Expired], timers: ss.Timers):
    meters.clock.spend(2)
    timers.start(10)

def plugin(catalog):
    game = catalog.new_game("sums", title="Sums", summary="", seats=(1, 1))
    game.component(Total)
    game.content(Total())
    game.command(Add, add, lambda view, seat: [ss.Offer(Add)])
    game.stage("thought", ponder)

    game = catalog.new_game("bell", title="Bell", summary="", seats=(1, 1))
    game.setup(wind)
    game.stage("ringing", ring)
    game.benchmark("One [ring]", ticks=3)
"""
STUCK = """
def plugin(catalog):
    catalog.new_game("stuck", title="Stuck", summary="", seats=(1, 1))
"""


class Clock:
    """Each reading takes a microsecond, and a system spends seconds."""

    def __init__(self):
        self._readings, self._spent = itertools.count(), 0

    def spend(self, seconds):
        self._spent += seconds

    def __call__(self):
        return self._spent + next(self._readings) / 1e6


@pytest.fixture
def bench(call, tmp_path, monkeypatch):
    clock = Clock()
    for module in (groups, meters, shares):
        monkeypatch.setattr(module, "clock", clock)
    for name, value in {"INPUTS": 10, "KERNEL_ROUNDS": 1, "ROUND_SECONDS": 0}.items():
        monkeypatch.setattr(groups, name, value)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny.py").write_text(PLUGIN)
    return lambda *arguments: call("bench", "--plugin", "tiny.py", *arguments)


def test_a_games_time_is_laid_at_the_door_of_the_system_that_spent_it(bench):
    command, screen = json.loads(bench("sums", "--json").stdout)["figures"]
    assert (command["name"], screen["name"]) == ("A random command", "The table's screen")
    assert command["seconds"] == pytest.approx(1, abs=0.001)
    slowest, *others = command["systems"]
    assert slowest == {
        "name": "ponder",
        "part": "stage",
        "calls": 10,  # Setting up three matches is left out.
        "seconds": pytest.approx(10, abs=0.001),
    }
    assert {(each["part"], each["calls"]) for each in others} == {
        ("command", 10),
        ("offers", 10),
        ("platform", 10),
    }
    assert sum(each["seconds"] for each in others) < 0.001


def test_a_game_that_runs_by_itself_is_timed_by_its_timers(bench):
    [figure] = json.loads(bench("bell", "--json").stdout)["figures"]
    assert figure["seconds"] == pytest.approx(2, abs=0.001)
    assert figure["bytes"] > 0
    assert (figure["systems"][0]["name"], figure["systems"][0]["calls"]) == ("ring", 9)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_run_is_compared_with_an_earlier_one(bench, tmp_path, encoding):
    earlier = json.loads(bench("bell", "--json").stdout)
    earlier["figures"][0]["seconds"] = 3
    earlier["machine"]["cores"] = 99
    (tmp_path / "earlier.json").write_text(json.dumps(earlier), encoding)
    table = bench("bell", "--compare", "earlier.json").stdout
    for expected in ("One [ring]", "1.50× faster", "The earlier run was on", "99 cores"):
        assert expected in table
    [figure] = json.loads(bench("bell", "--compare", "earlier.json", "--json").stdout)["figures"]
    assert figure["earlier_seconds"] == 3


@pytest.mark.parametrize("group", groups.PLATFORM)
def test_every_workload_of_the_platform_runs(bench, group):
    figures = json.loads(bench(group, "--json").stdout)["figures"]
    assert [figure["name"] for figure in figures] == list(groups.PLATFORM[group])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chess", "The benchmarks are: kernels, ecs, "),
        ("--compare missing.json", "--compare cannot read missing.json"),
        ("--compare .", "--compare cannot read ."),
        ("--compare stuck.py", "is not what `switchscreen bench --json` prints"),
        ("--compare other.json", "missing required field `machine`"),
        ("stuck --plugin stuck.py", "Stuck: The match is stuck in round 1"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(bench, tmp_path, line, message):
    (tmp_path / "stuck.py").write_text(STUCK)
    (tmp_path / "other.json").write_text('{"games": 10}')
    result = bench(*line.split())
    assert (result.returncode, result.stdout) == (2, "")
    [told] = result.stderr.splitlines()
    assert message in told
