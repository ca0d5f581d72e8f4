from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS


class TestTechne(Conformance):
    game = "techne"
    secrets = SECRETS[game]
