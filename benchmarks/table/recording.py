"""What a host sends the table during a busy scene, recorded so that the host takes no time."""

import random

from ecs import TABLE, ui
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Time, encode
from ecs.match.screens.pages import lay_out
from ecs.match.sessions import Sessions
from switchscreen.host.screens.sitting import ENDS, menu_button, rim_dock


def record(busy, length):
    """Batches of messages. The first opens the screen, and each other has one update.

    Wherever a piece can be dragged, one is selected between two commands, as people do.
    """
    sessions, sent, dice = Sessions(busy.match), [], random.Random(1)
    session = sessions.open(TABLE, Feed("game"), sent.append)
    menus = ui.Stage([rim_dock(place, [menu_button(lambda: None)]) for place in ENDS])
    opening = [sent.pop(), Feed("host").show(lay_out(menus)), encode(Time(busy.match.now, True))]
    while len(sent) < length:
        next(busy.inputs)
        sessions.publish()
        targets = busy.match.view(TABLE).page(session.focus).targets.values()
        pieces = [each for each in targets if isinstance(each.node, ui.Piece)]
        if movers := [each for each in pieces if each.node.draggable]:
            chosen = dice.choice(movers)
            sessions.act(session, chosen.seat, chosen.node.action)
    return [opening, *([update] for update in sent[:length])]
