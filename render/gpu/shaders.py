"""The shader programs, and the textures that more than one of them reads."""

from pathlib import Path

import numpy as np
from arcade import gl
from PIL import Image

from render.geometry import Frame, Rect

BEAT_PERIOD = 360
"""Whatever repeats does so within this many seconds, so `beat` never grows too big for a float."""


class Shader:
    """A program. Setting a uniform to the value that it has costs no call to OpenGL."""

    def __init__(self, context: gl.Context, vertex: str, fragment: str) -> None:
        folder = Path(__file__).parent
        self.program = context.program(
            vertex_shader=(folder / f"{vertex}.vertex.glsl").read_text(encoding="utf-8"),
            fragment_shader=(folder / f"{fragment}.fragment.glsl").read_text(encoding="utf-8"),
        )
        self._uniforms: dict[str, object] = {}

    def __setitem__(self, name: str, value: object) -> None:
        if self._uniforms.get(name) != value:
            self._uniforms[name] = self.program[name] = value

    def place(self, screen: tuple[float, float], frame: Frame) -> None:
        """For a vertex shader that works in a frame of its own."""
        self["screen"] = screen
        self["origin"] = frame.x, frame.y
        self["axes"] = *frame.vector((1, 0)), *frame.vector((0, 1))


def corners(context: gl.Context) -> gl.BufferDescription:
    """The unit square, as a strip of two triangles."""
    square = np.array([0, 0, 1, 0, 0, 1, 1, 1], dtype=np.float32)
    return gl.BufferDescription(context.buffer(data=square.tobytes()), "2f", ["corner"])


def texture_of(context: gl.Context, image: Image.Image, *, repeats: bool = False) -> gl.Texture2D:
    wrap = context.REPEAT if repeats else context.CLAMP_TO_EDGE
    return context.texture(image.size, data=image.tobytes(), wrap_x=wrap, wrap_y=wrap)


def smooth_noise(side: int = 256) -> Image.Image:
    """Four independent channels that tile, with bumps about a sixteenth of the side across."""
    white = np.random.default_rng(0).normal(size=(4, side, side))
    waves = np.fft.fftfreq(side, 1 / side)
    softness = (1 + (waves[:, None] ** 2 + waves**2) / 80) ** -1.7
    smooth = np.fft.ifft2(np.fft.fft2(white) * softness).real
    levels = np.clip(0.5 + smooth / smooth.std() * 0.18, 0, 1) * 255
    return Image.fromarray(np.dstack(list(levels)).astype(np.uint8))


class Sheet(Shader):
    """A fragment shader that is run over a rectangle. Its samplers are named in order."""

    def __init__(self, context: gl.Context, fragment: str, *samplers: str) -> None:
        super().__init__(context, "sheet", fragment)
        self._geometry = context.geometry([corners(context)], mode=context.TRIANGLE_STRIP)
        for unit, name in enumerate(samplers):
            self[name] = unit

    def draw(
        self,
        screen: tuple[float, float],
        frame: Frame,
        part: Rect,
        *textures: gl.Texture2D | gl.TextureArray,
    ) -> None:
        self.place(screen, frame)
        self["part"] = part
        for unit, texture in enumerate(textures):
            texture.use(unit)
        self._geometry.render(self.program)
