from itertools import islice

import pytest

from switchscreen import load_catalog, new_match
from switchscreen.bots.playthrough import play_through
from tests.program import TALES


@pytest.fixture
def catalog():
    return load_catalog([TALES])


@pytest.fixture
def match():
    """Tall Tales, with a question open and its timer running."""
    match = new_match("tales", 3, 1, plugins=[TALES])
    list(islice(play_through(match, ["random"] * 3), 5))
    match.advance(1234)
    match.names = ("Ada", "Ben", "Zoë")
    return match


@pytest.fixture
def path(match, tmp_path):
    match.save(tmp_path / "a match?#%.save")
    return tmp_path / "a match?#%.save"
