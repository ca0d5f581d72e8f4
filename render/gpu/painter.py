"""Draws a scene's parts, with one draw call for each."""

from arcade import gl

from render.geometry import Frame, Rect
from render.gpu.batch import Batch
from render.gpu.shaders import BEAT_PERIOD, program, texture_of
from render.gpu.terrain import BakedLand, DriftingFog, TerrainShaders
from render.paint import pictures
from render.paint.atlas import Atlas
from render.paint.drawing import Fog, Land
from render.scene import Scene


class Painter:
    """Keeps what is on the GPU from one frame to the next, by its place in the order of parts."""

    def __init__(self, context: gl.Context) -> None:
        self._context = context
        self._quads = program(context, "quad", "quad")
        self._shaders = TerrainShaders(context)
        self._backdrop = texture_of(context, pictures.art("backdrop"))
        self._atlas: Atlas | None = None
        self._batches: dict[int, Batch] = {}
        self._lands: dict[int, BakedLand] = {}
        self._fogs: dict[int, DriftingFog] = {}

    def paint(self, scene: Scene) -> None:
        """Draw the scene, as of its last `advance`, over all of the active framebuffer."""
        context, size, now = self._context, scene.size, scene.clock.now
        beat = 0 if scene.clock.is_calm else now % BEAT_PERIOD
        self._send(scene.atlas)
        context.enable_only()
        self._paint_backdrop(size)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        self._quads["screen"] = size
        self._quads["beat"] = beat
        self._quads["is_calm"] = scene.clock.is_calm
        for place, part in enumerate(scene.parts):
            if isinstance(part, Land):
                if place not in self._lands or not self._lands[place].suits(part):
                    self._lands[place] = BakedLand(context, self._shaders, part)
                self._lands[place].draw(part, size)
            elif isinstance(part, Fog):
                if place not in self._fogs:
                    self._fogs[place] = DriftingFog(context, self._shaders)
                self._fogs[place].draw(part, size, now, beat)
            elif len(part):
                if place not in self._batches:
                    self._batches[place] = Batch(context, self._quads)
                self._atlas_texture.use(0)
                self._batches[place].draw(part, now)

    def _paint_backdrop(self, size: tuple[int, int]) -> None:
        width, height = self._backdrop.size
        zoom = max(size[0] / width, size[1] / height)
        covering = Rect.around(Rect(0, 0, *size).center, width * zoom, height * zoom)
        self._shaders.picture.program["extent"] = covering
        self._shaders.picture.draw(size, Frame(), covering, self._backdrop)

    def _send(self, atlas: Atlas) -> None:
        if atlas is not self._atlas:
            self._atlas = atlas
            self._atlas_texture = self._context.texture((atlas.side, atlas.side))
        for region, pixels in atlas.unsent:
            self._atlas_texture.write(pixels, viewport=region)
        atlas.unsent.clear()
