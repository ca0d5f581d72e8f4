from ecs import TABLE, ui
from ecs.match.screens.messages import from_host


async def test_cues_alone_neither_redraw_a_page_nor_age_a_tap(house, monkeypatch):
    ada, _ = house.pair("tally")
    held, sessions = ada.aim("Add"), house.room.stage.play.sessions
    with monkeypatch.context() as patch:
        patch.setattr(house.match.game, "draw", None)
        for viewer in (0, TABLE) * 40:
            sessions.notify(viewer, ui.Toast("Ding"))
    update = from_host.decode(ada.raw[-1])
    assert (update.revision, update.nodes, update.cues) == (held.revision, {}, (ui.Toast("Ding"),))
    assert ada.tap(held) == ""
