"""A painter whose window is never shown."""

from functools import cache

import arcade
from PIL import Image

from render.gpu.painter import Painter
from render.scene import Scene


class Offscreen:
    def __init__(self) -> None:
        self.window = arcade.Window(16, 16, visible=False, antialiasing=False)
        self.painter = Painter(self.window.ctx)

    def shoot(self, scene: Scene) -> Image.Image:
        context = self.window.ctx
        target = context.framebuffer(color_attachments=[context.texture(scene.size)])
        with target.activate():
            self.painter.paint(scene)
        pixels = target.read(components=4)
        context.gc()
        image = Image.frombytes("RGBA", scene.size, pixels).convert("RGB")
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


@cache
def offscreen() -> Offscreen:
    """The process's one hidden window: opening it and compiling its shaders is slow."""
    return Offscreen()
