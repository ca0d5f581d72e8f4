"""Draws the table off screen."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from render.graphics import explaining_failures, load_arcade
from render.look import FULL_HD
from render.scene import Scene


def screenshot(messages: Iterable[bytes], path: Path, size: tuple[int, int] = FULL_HD) -> None:
    """Save the table as it is once these messages' animations are over, or raise `NoDisplay`."""
    photograph(Scene.settled(messages, size)).save(path)


def photograph(scene: Scene) -> Image.Image:
    """The scene as of its last `advance`, animations and all."""
    load_arcade(needs_desktop=False)
    with explaining_failures():
        from render.gpu.offscreen import offscreen

        camera = offscreen()
    return camera.shoot(scene)
