from switchscreen.testing import Rig

from starter.rules import Play, Prize, Score


def scores_after(*bids: int) -> list[int]:
    rig = Rig.of("starter", seats=len(bids))
    rig.set(Prize(5))
    for seat, card in enumerate(bids):
        rig.play(seat, Play(card))
    return [score.points for score in rig.all(Score).values()]


def test_the_highest_bid_takes_the_prize() -> None:
    assert scores_after(2, 6, 3) == [0, 5, 0]


def test_equal_bids_cancel_out() -> None:
    assert scores_after(7, 7, 1) == [0, 0, 5]


def test_a_bid_is_made_by_touch_and_shown_to_its_bidder_alone() -> None:
    rig = Rig.of("starter", seats=2)
    bidder, rival = rig.screen(0), rig.screen(1)
    bidder.press("4")
    assert "You bid 4." in bidder.text()
    assert "You bid" not in rival.text()
