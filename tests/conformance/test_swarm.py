from switchscreen.testing import Conformance
from tests.conformance.secrets import SECRETS


class TestSwarm(Conformance):
    game = "swarm"
    secrets = SECRETS[game]
