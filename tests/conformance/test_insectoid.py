from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS


class TestInsectoid(Conformance):
    game = "insectoid"
    secrets = SECRETS[game]
