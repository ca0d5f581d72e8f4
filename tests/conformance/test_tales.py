from pathlib import Path

import switchscreen as ss
from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS
from tests.program import TALES


class TestTales(Conformance):
    game = "tales"
    plugins = (TALES,)
    secrets = SECRETS[game]


def test_every_game_that_we_ship_has_its_suite():
    assert {file.stem.removeprefix("test_") for file in Path(__file__).parent.iterdir()} >= set(
        ss.load_catalog()
    )
