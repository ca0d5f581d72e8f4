from collections.abc import Callable

import switchscreen as ss
from switchscreen.testing import Conformance

from starter.rules import Bid, Hand


def others_cards(viewer: ss.Viewer) -> Callable[..., None]:
    """The rules say that nobody knows another's hand or bid, so changing them must not show."""

    def change(owners: ss.Read[ss.Owner], hands: ss.Write[Hand], bids: ss.Write[Bid]) -> None:
        for player, owner in owners.items():
            if owner.seat != viewer:
                hands[player] = Hand((9,))
                if player in bids:
                    bids[player] = Bid(9)

    return change


class TestConformance(Conformance):
    game = "starter"
    secrets = (others_cards,)
