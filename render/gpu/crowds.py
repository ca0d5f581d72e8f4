"""A crowd of any size, in one instanced call."""

from arcade import gl

from assets.theme import THEME
from render.gpu.shaders import Shader, corners
from render.look import PLAIN, color_of
from render.paint import pictures
from render.paint.parts import March, Throng

_SIDE = 128
_ARRAYS = ("earlier", "before", "after", "came_from", "looks")
_COLORS = 16
"""As many as the shader has room for. The last is for no seat."""


class Crowds:
    """It uploads only when the crowd has taken another step."""

    def __init__(self, context: gl.Context) -> None:
        self._context = context
        self._shader = Shader(context, "crowd", "crowd")
        colors = [*map(color_of, range(_COLORS - 1)), PLAIN]
        self._shader["colors"] = [part for color in colors for part in color[:3]]
        self._shader["seats"] = min(len(THEME.seats), _COLORS - 1)
        self._buffers = [context.buffer(reserve=4, usage="dynamic") for _ in _ARRAYS]
        columns = [
            gl.BufferDescription(buffer, "1u4", [name], instanced=True)
            for buffer, name in zip(self._buffers, _ARRAYS, strict=True)
        ]
        self._geometry = context.geometry([corners(context), *columns], mode=context.TRIANGLE_STRIP)
        self._arts: tuple[str, ...] = ()
        self._march: March | None = None

    def draw(self, throng: Throng, screen: tuple[int, int], now: float, *, is_calm: bool) -> None:
        march, frame, shader = throng.march, throng.frame, self._shader
        if throng.arts != self._arts:
            self._arts, self._pictures = throng.arts, self._stack(throng.arts)
        if march is not self._march:
            self._upload(march)
        shader.place(screen, frame)
        shader["clip"] = throng.clip
        earlier, latest = (
            min((now - start) / march.seconds, 1) for start in (march.earlier_start, march.start)
        )
        shader["progress"] = (1, 1, latest) if is_calm else (earlier, latest, latest)
        self._pictures.use(0)
        self._geometry.render(shader.program, vertices=4, instances=len(march.after))

    def _upload(self, march: March) -> None:
        self._march = march
        for buffer, name in zip(self._buffers, _ARRAYS, strict=True):
            array = getattr(march, name)
            buffer.orphan(size=array.nbytes)
            buffer.write(array.tobytes())

    def _stack(self, arts: tuple[str, ...]) -> gl.TextureArray:
        """Two layers for each art: itself, and the overlay that takes a seat's colour."""
        size = _SIDE, _SIDE
        layers = [
            image.tobytes()
            for name in arts
            for image in (pictures.tinted_art(name, None, size), pictures.overlay(name, size))
        ]
        stack = self._context.texture_array((*size, len(layers)), data=b"".join(layers))
        stack.wrap_x = stack.wrap_y = self._context.CLAMP_TO_EDGE
        stack.build_mipmaps()
        stack.filter = self._context.LINEAR_MIPMAP_LINEAR, self._context.LINEAR
        return stack
