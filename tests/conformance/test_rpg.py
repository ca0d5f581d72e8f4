from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS


class TestRpg(Conformance):
    game = "rpg"
    secrets = SECRETS[game]
