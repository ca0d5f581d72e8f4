from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS
from tests.techne.party import playing


class TestTechne(Conformance):
    game = "techne"
    secrets = SECRETS[game]

    def _each_position(self):
        """A game may never draw the three challenges that keep more than an answer."""
        yield from super()._each_position()
        yield from (playing(name).match for name in ("surreal", "order", "strings"))
