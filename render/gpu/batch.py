"""An array of quads on the GPU, drawn in one call."""

import numpy as np
from arcade import gl

from render.gpu.shaders import Shader, corners
from render.paint.magnifier import AS_DRAWN, Magnifier
from render.paint.quads import ATTRIBUTES, NO_QUADS, SHOWN_FROM, SHOWN_UNTIL, START, Quads

_TIMES = [START, SHOWN_FROM, SHOWN_UNTIL]


class Batch:
    """It uploads only when it is given another array than the last."""

    def __init__(self, context: gl.Context, shader: Shader) -> None:
        self._shader = shader
        self._buffer = context.buffer(reserve=4 * 4 * len(ATTRIBUTES), usage="dynamic")
        formats = " ".join(["4f"] * len(ATTRIBUTES))
        instances = gl.BufferDescription(self._buffer, formats, ATTRIBUTES, instanced=True)
        self._geometry = context.geometry(
            [corners(context), instances], mode=context.TRIANGLE_STRIP
        )
        self._quads = NO_QUADS
        self._uploaded_at = 0.0

    def draw(self, quads: Quads, now: float, magnifier: Magnifier = AS_DRAWN) -> None:
        if quads is not self._quads:
            self._upload(quads, now)
        self._shader["now"] = now - self._uploaded_at
        self._shader["lens"] = magnifier.lens[:3]
        self._shader["lens_clip"] = magnifier.clip
        self._geometry.render(self._shader.program, vertices=4, instances=len(quads))

    def _upload(self, quads: Quads, now: float) -> None:
        self._quads, self._uploaded_at = quads, now
        single = quads.astype(np.float32)
        # After some hours, 32 bits cannot tell one frame's time from the next.
        single[:, _TIMES] = quads[:, _TIMES] - now
        self._buffer.orphan(size=single.nbytes)
        self._buffer.write(single.tobytes())
