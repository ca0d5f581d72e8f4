"""The examples that extend our games. The die is in `tests/devices/`."""

import pytest

import switchscreen as ss
from switchscreen import ui
from switchscreen.bots.study import Study, run_study
from switchscreen.games import insectoid, techne
from switchscreen.testing import Conformance, Rig
from tests.conformance.secrets import others_hands_and_all_answers
from tests.program import ROOT

RAIN, BOT, COUNT = (ROOT / "examples" / f"{n}.py" for n in ("acid_rain", "homebody", "head_count"))


def test_acid_rain_wounds_what_stands_in_the_forecast_section_and_kills_nothing():
    rig = Rig.of("insectoid", plugins=[RAIN])
    rules = rig.resource(insectoid.Rules)
    wet, dying, dry = (
        rig.spawn(*insectoid.new_piece(rules, "wall", 0, cell))
        for cell in ((6, 13), (6, 14), (2, 13))
    )
    rig.insert(dying, insectoid.Health(1))
    full, table, tablet = rules.species["wall"].traits.hp, rig.screen(None), rig.screen(1)
    assert table.text().count("Acid rain after this round: Center") == 2
    assert "Acid rain after this round: Center" in tablet.text()
    rig.play(0, insectoid.EndTurn())
    assert rig.all(insectoid.Health)[wet].hp == full
    rig.play(1, insectoid.EndTurn())
    assert [rig.all(insectoid.Health)[each].hp for each in (wet, dying, dry)] == [full - 1, 1, full]
    assert ui.Burst((6, 13), "−1 Acid", "danger") in table.cues


def test_the_homebody_beats_random_play_in_the_rain():
    (result,) = run_study(Study("insectoid", ("homebody", "random"), 1, 0, (RAIN, BOT)))
    assert result.winners == (0,)


def practising(difficulty=""):
    rig = Rig.of("techne", 2, options={"length": "practice"}, plugins=[COUNT])
    while not rig.view(0).offers(techne.Practise):
        rig.play(rig.waiting_on()[0], techne.Ready())
    tablet = rig.screen(0)
    tablet.tap(tablet.find(ui.Card, label="Head Count"))
    tablet.press(difficulty or "None")
    tablet.press("Play")
    rig.play(0, techne.Start())
    return rig, tablet


def count(table, tablet):
    wanted = tablet.text().split("How many ")[1].split("s?")[0]
    return sum(icon.name == wanted for icon in table.nodes(ui.Icon).values() if icon.label)


def test_head_count_is_won_with_four_right_and_a_miss_costs_five_seconds():
    rig, tablet = practising()
    table = rig.screen(None)
    assert "How many" not in table.text()
    tablet.press(str(count(table, tablet) + 1))
    assert rig.next_timer() == 40_000
    for _ in range(4):
        assert "Won!" not in table.text()
        tablet.press(str(count(table, tablet)))
    assert "Won!" in table.text()


def test_head_count_is_lost_when_time_runs_out():
    rig, _ = practising("Time")
    rig.advance(30_000)
    assert "Lost" in rig.screen(None).text()


def test_a_challenge_that_was_added_can_be_left_out():
    assert ss.load_catalog([COUNT])["techne"].settings[-1].choices["head_count"] == "Head Count"
    ss.new_match("techne", options={"left_out": ["head_count"]}, plugins=[COUNT])
    assert "head_count" not in ss.load_catalog()["techne"].settings[-1].choices


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "quiz"}, "already a challenge or a format 'quiz'"),
        ({"category": "sport"}, "no category 'sport'. There are draw, "),
        ({"difficulties": ("fog",)}, "no Difficulty 'fog'"),
    ],
)
def test_a_challenge_that_does_not_fit_is_refused(change, message):
    from systems.techne import plugin

    rule = techne.ChallengeRule("Mine", "logic", (), "mine", "team", 9, 9, ()).but(**change)
    format_ = techne.Format(pose=print, for_table=print, for_tablet=print, art="")

    def mine(catalog):
        techne.add_challenge(catalog.extend("techne"), rule, format_)

    with pytest.raises(ss.PluginError, match=message):
        ss.Catalog({"techne": plugin, "mine": mine})


class TestHeadCount(Conformance):
    """On a board on which it is the only Logic challenge."""

    game = "techne"
    plugins = (COUNT,)
    secrets = (others_hands_and_all_answers,)
    options = {"length": "short", "left_out": ("surreal", "story", "charade")}  # noqa: RUF012

    def _tables(self):
        return [2]
