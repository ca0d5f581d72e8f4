"""Who may send a file, and where it goes."""

from ecs import Refused
from ecs.match.screens.pages import lay_out
from ecs.match.screens.uploads import Upload
from net.host import Slot
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.screens import draw


def slot_for(onlooker: Onlooker, layer: str, path: str) -> Slot:
    """As with a tap, the right to use a node is that one is shown it.

    The screen is drawn afresh, since a phone may have lost its socket behind the file picker.
    """
    target = lay_out(draw(onlooker)).targets.get(path) if layer == "host" else None
    node = target.node if target else None
    if not (isinstance(node, Upload) and callable(node.action)):
        raise Refused("Files are added by the organiser, while Packs is open.")
    if node.why_not:
        raise Refused(node.why_not)
    return Slot(node.limit, node.action)
