"""A scene, the things at free places in it, and the ink that fingers leave on it."""

from render.widgets.scene import picture, props, sprite

__all__ = ["picture", "props", "sprite"]
