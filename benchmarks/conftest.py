"""Times each benchmark in CPU time, and prints how ours compares with each peer."""

import time
from collections.abc import Callable

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from benchmarks.comparison import Measure, Timings, Work, report, report_growth

TIMINGS = pytest.StashKey[Timings]()


@pytest.fixture
def cpu_time(request: pytest.FixtureRequest) -> None:
    # On a virtual machine the CPU clock can lose a fraction of a millisecond, so a round fills 2.
    settings = pytest.mark.benchmark(timer=time.process_time, min_time=0.002, max_time=0.5)
    request.applymarker(settings)


@pytest.fixture
def measure(request: pytest.FixtureRequest, cpu_time: None) -> Measure:  # noqa: ARG001
    benchmark: BenchmarkFixture = request.getfixturevalue("benchmark")

    def run(work: Work, who: str, action: Callable[[], object]) -> None:
        benchmark.group = work.name
        if work.rounds:
            benchmark.pedantic(action, rounds=work.rounds)
        else:
            benchmark(action)
        if benchmark.stats is not None:  # None under --benchmark-disable
            timings = request.config.stash.setdefault(TIMINGS, {})
            timings.setdefault(work, {})[who] = benchmark.stats.stats.min / work.count

    return run


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if timings := terminalreporter.config.stash.get(TIMINGS, None):
        terminalreporter.section("least CPU time, beside the peers")
        for line in (*report(timings), "", *report_growth(timings)):
            terminalreporter.line(line)
