from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS


class TestPrimo(Conformance):
    game = "primo"
    secrets = SECRETS[game]
