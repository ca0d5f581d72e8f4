"""Builds a picture from flat shapes, each raised into a lit solid and laid over those before."""

from enum import Enum, auto

import numpy as np
from PIL import Image
from scipy import ndimage

from scripts.art.materials import Material
from scripts.art.noise import clouds
from scripts.art.pixels import Field, blend, ramp, rgb, to_field, to_image
from scripts.art.shapes import Shape, render_svg

INK = rgb("#08060f")
Window = tuple[slice, ...]


class Form(Enum):
    """How a shape rises from its edge."""

    DOME = auto()
    PLATE = auto()
    """Flat, with a bevelled edge."""
    FACETS = auto()
    """A straight slope from each side, like a crystal."""
    CRAG = auto()
    """Steep sides and a broken top."""
    PEAK = auto()
    """Steep, uneven faces that meet in ridges."""
    BOWL = auto()


class Relief:
    """A canvas with its origin in the middle, 100 units high whatever its size in pixels."""

    def __init__(self, size: tuple[int, int] = (160, 160), oversampling: int = 3) -> None:
        self._oversampling = oversampling
        self._size = (size[0] * oversampling, size[1] * oversampling)
        self._unit = self._size[1] / 100
        shape = self._size[::-1]
        self._color: Field = np.zeros((*shape, 3), np.float32)  # premultiplied by _alpha
        self._alpha: Field = np.zeros(shape, np.float32)
        self._tint_grey: Field = np.zeros(shape, np.float32)  # premultiplied by _tint_alpha
        self._tint_alpha: Field = np.zeros(shape, np.float32)
        self._grain = clouds(shape, seed=1, size=10 * self._unit, falloff=1.9)

    def add(self, shape: Shape, material: Material, form: Form = Form.DOME) -> None:
        """Lay a part on top, with a dark edge and a soft shadow on the parts under it."""
        window, mask = self._cut(shape)
        normals = self._normals(self._raise(mask, form) + self._roughness(window, material))
        color, glint = material.shade(normals)
        if material.glow:
            self._shine(window, self._blur(mask, 2.6) * self._alpha[window], rgb(material.glow))
        else:
            drop = round(0.8 * self._unit)
            self._darken(window, 0.75 * self._blur(np.roll(mask, drop, axis=0), 1.7))
        self._darken(window, 0.8 * ramp(self._blur(mask, 0.55), 0.03, 0.3))
        self._cover(window, mask, blend(color, rgb("#ffffff"), glint))
        if material.owned:
            self._tint_alpha[window] += mask * (1 - glint)
            self._tint_grey[window] += mask * (1 - glint) * color[..., 0]

    def engrave(self, shape: Shape, depth: float = 0.8) -> None:
        """Darken a shape into whatever lies there."""
        window, mask = self._cut(shape)
        self._darken(window, depth * mask)

    def light(self, shape: Shape, color: str, blur: float, strength: float = 1) -> None:
        """Add a blurred shape of light, over parts and empty canvas alike."""
        glow = np.clip(self._blur(self._mask(shape), blur) * strength, 0, 1)
        self._shine(np.s_[:, :], glow * self._inside_frame(), rgb(color))

    def outline(self, width: float = 1.5) -> None:
        """Put a dark line around all that is drawn so far."""
        distance = ndimage.distance_transform_edt(self._alpha < 0.5) / self._unit
        self._underlay(ramp(distance, width + 0.25, width - 0.25), INK)

    def halo(self, color: str, blur: float, strength: float) -> None:
        """Put a soft light, or a shadow, behind all that is drawn so far."""
        glow = np.clip(self._blur(self._alpha, blur) * strength, 0, 1)
        self._underlay(glow * self._inside_frame(), rgb(color))

    def picture(self) -> Image.Image:
        """What is drawn, with the seat's parts in grey."""
        return self._develop(self._color, self._alpha)

    def tint(self) -> Image.Image | None:
        """The overlay that is multiplied by a seat's colour, if any part is a seat's."""
        if not self._tint_alpha.any():
            return None
        return self._develop(np.dstack([self._tint_grey] * 3), self._tint_alpha)

    def painted(self, color: str) -> Image.Image:
        """The picture as a renderer shows it for a seat of this colour."""
        rest = self._color * (1 - self._tint_alpha[..., None])
        return self._develop(rest + self._tint_grey[..., None] * rgb(color), self._alpha)

    def _mask(self, shape: Shape) -> Field:
        width = self._size[0] / self._unit
        image = render_svg(shape, f"{-width / 2} -50 {width} 100", self._size)
        return to_field(image.getchannel("A"))

    def _cut(self, shape: Shape) -> tuple[Window, Field]:
        """The part of the canvas that a shape and its shadow touch, and the shape's mask there."""
        mask = self._mask(shape)
        margin = round(7 * self._unit)
        window = tuple(
            slice(max(touched.min() - margin, 0), touched.max() + margin)
            for touched in np.nonzero(mask)
        )
        return window, mask[window]

    def _raise(self, mask: Field, form: Form) -> Field:
        """Heights in units. Each separate piece of the mask rises as far as its own width asks."""
        inside = mask > 0.5
        depth = ndimage.distance_transform_edt(inside) / self._unit
        pieces, count = ndimage.label(inside)
        radii = np.append(1, ndimage.maximum(depth, pieces, np.arange(1, count + 1)))
        radius = radii[pieces]
        dome = radius * np.sqrt(1 - (1 - depth / radius) ** 2)
        match form:
            case Form.DOME:
                return self._blur(dome * 0.9, 0.25 + 0.13 * float(radii[1:].mean()))
            case Form.PLATE:
                return self._blur(np.minimum(depth, 1.9), 0.35) + self._blur(dome * 0.2, 2)
            case Form.FACETS:
                return self._blur(depth * 0.8, 0.3)
            case Form.CRAG:
                return self._blur(np.minimum(depth * 1.25, radius * 0.55 + depth * 0.2), 0.3)
            case Form.PEAK:
                return self._blur(np.minimum(depth * 1.7, self._chiselled(depth)), 0.25)
            case Form.BOWL:
                return self._blur(dome * -0.6, 0.6)

    def _chiselled(self, depth: Field) -> Field:
        """A few overlapping pyramids, raised on the deep parts of a shape."""
        random = np.random.default_rng(depth.size)
        places = np.argwhere(depth > depth.max() * 0.3)
        grid = np.moveaxis(np.indices(depth.shape), 0, -1)
        pyramids = []
        for place in (np.argwhere(depth == depth.max())[0], *random.choice(places, 7)):
            angles = np.linspace(0, 2 * np.pi, 5, endpoint=False) + random.uniform(0, 7)
            slopes = np.array([np.sin(angles), np.cos(angles)]) * random.uniform(0.6, 1.2, 5)
            fall = ((grid - place) @ slopes).max(axis=-1) / self._unit
            pyramids.append(depth[tuple(place)] * 0.75 + depth.max() * 0.3 - fall)
        return np.asarray(np.max(pyramids, axis=0))

    def _roughness(self, window: Window, material: Material) -> Field:
        return self._grain[window] * material.grain * 2.2

    def _normals(self, heights: Field) -> Field:
        down, across = np.gradient(heights * self._unit)
        normals = np.dstack([-across, -down, np.ones_like(heights)])
        return np.asarray(normals / np.linalg.norm(normals, axis=-1, keepdims=True))

    def _blur(self, field: Field, units: float) -> Field:
        return np.asarray(ndimage.gaussian_filter(field, units * self._unit, truncate=3))

    def _inside_frame(self) -> Field:
        """Fades to 0 at the canvas's edge, so that no glow ends in a straight cut."""
        rows, columns = (
            ramp(np.minimum(np.arange(side), np.arange(side)[::-1]) / self._unit, 0, 6)
            for side in self._alpha.shape
        )
        return np.outer(rows, columns)

    def _cover(self, window: Window, mask: Field, color: Field) -> None:
        self._color[window] = blend(self._color[window], color, mask)
        self._alpha[window] += (1 - self._alpha[window]) * mask
        self._tint_grey[window] *= 1 - mask
        self._tint_alpha[window] *= 1 - mask

    def _darken(self, window: Window, amount: Field) -> None:
        self._color[window] *= 1 - amount[..., None]
        self._tint_grey[window] *= 1 - amount

    def _shine(self, window: Window, amount: Field, color: Field) -> None:
        self._color[window] += (1 - self._color[window]) * color * amount[..., None]
        self._alpha[window] += (1 - self._alpha[window]) * amount

    def _underlay(self, mask: Field, color: Field) -> None:
        showing = mask * (1 - self._alpha)
        self._color += showing[..., None] * color
        self._alpha += showing

    def _develop(self, color: Field, alpha: Field) -> Image.Image:
        step = self._oversampling
        rows, columns = (side // step for side in alpha.shape)
        small = np.dstack([color, alpha]).reshape(rows, step, columns, step, 4).mean(axis=(1, 3))
        small[..., :3] /= np.maximum(small[..., 3:], 1e-4)
        small[small[..., 3] < 0.5 / 255] = 0
        return to_image(small)
