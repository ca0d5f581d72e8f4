"""Runs the table in a window."""

from render.graphics import explaining_failures, load_arcade
from render.heap import keep_pictures_off_the_heap
from render.link import Link
from render.options import USUAL, TableOptions


def run_table(
    link: Link, size: tuple[int, int] | None = None, options: TableOptions = USUAL
) -> None:
    """Show what the host sends until the window is closed or the link ends, or raise `NoDisplay`.

    With no `size`, the window is 1920×1080, or as much of that as fits the screen.
    """
    keep_pictures_off_the_heap()
    load_arcade(needs_desktop=True)
    with explaining_failures():
        from render.window import TableWindow

        window = TableWindow(link, size, options)
    window.play()
