"""The node by which a part of a screen reaches paper."""

from ecs.match.screens.nodes import Children, Node


class Printout(Node):
    """A button that opens a tablet's print dialog. The table says to use a tablet.

    What prints is its children alone, which no screen shows: texts, rows, columns, cards, pictures
    and meters, black on white. They flow from top to bottom over A4 or Letter pages, and a card is
    split only if no page could hold it. Whoever is shown the node is sent its children.
    """

    label: str
    children: Children = ()
