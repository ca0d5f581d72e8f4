"""Collects figures that are percentiles or counts, and prints each beside its target."""

import pytest

from benchmarks.table.figures import Figure, report

FIGURES = pytest.StashKey[dict[str, list[Figure]]]()


@pytest.fixture
def note(request):
    """Adds a figure to the table with a title."""
    tables = request.config.stash.setdefault(FIGURES, {})
    return lambda title, *figures: tables.setdefault(title, []).extend(figures)


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    for title, figures in terminalreporter.config.stash.get(FIGURES, {}).items():
        terminalreporter.section(title)
        for line in report(figures):
            terminalreporter.line(line)
