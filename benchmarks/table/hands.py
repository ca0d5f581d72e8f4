"""Ten fingers that never rest. Each lands on something, draws a loop, lifts, and lands again."""

import math
import random
from dataclasses import dataclass

from render.touch.events import Phase, Touch

FINGERS = 10
STAGGER = 0.32
"""Seconds between two landings: just too long for them to be taken for a pinch."""
LOOP = FINGERS * STAGGER
RADIUS = 140


@dataclass(frozen=True)
class Loop:
    start: tuple[float, float]
    heading: float
    landed_at: float

    def at(self, now):
        angle = self.heading + math.tau * (now - self.landed_at) / LOOP
        x, y = self.start
        across = math.cos(angle) - math.cos(self.heading)
        return x + RADIUS * across, y + RADIUS * (math.sin(angle) - math.sin(self.heading))


class Hands:
    """With `pinches`, two of them pinch and pan the board in every other loop."""

    def __init__(self, scene, *, pinches):
        self._scene = scene
        self._pinches = pinches
        self._dice = random.Random(1)
        self._loops = {}
        self._due = [(finger + 1) * STAGGER for finger in range(FINGERS)]
        if pinches:
            self._due[1] = self._due[0]
        self._landings = [0] * FINGERS

    def touches(self, now):
        """Every finger that is down reports in every frame."""
        touches = []
        for finger, due in enumerate(self._due):
            loop = self._loops.get(finger)
            if loop:
                touches.append(
                    Touch(finger, Phase.END if now >= due else Phase.MOVE, loop.at(now), now)
                )
            if now >= due:
                self._due[finger] += LOOP
                self._landings[finger] += 1
                loop = self._loops[finger] = self._land(finger, now)
                touches.append(Touch(finger, Phase.BEGIN, loop.start, now))
        return touches

    def _land(self, finger, now):
        if self._pinches and finger < 2 and self._landings[finger] % 2:
            return Loop(self._ground(finger), finger * math.pi * 0.8 + math.pi, now)
        return Loop(self._thing(), self._dice.uniform(0, math.tau), now)

    def _ground(self, finger):
        """A bare place beside the middle of the board."""
        width, height = self._scene.size
        places = ((width / 2 + (finger * 2 - 1) * gap, height / 2) for gap in range(90, 170, 4))
        return min(places, key=lambda pixel: not self._is_bare(pixel))

    def _is_bare(self, pixel):
        hit = self._scene.hit_at(pixel)
        return bool(hit and hit.spots[0].viewport)

    def _thing(self):
        """A place from which a finger drags, carries, draws or lassos, or else any button."""
        spots = self._scene.layers["game"].spots
        places = [
            spot.frame.pixel(spot.rect.at(self._dice.random(), self._dice.random()))
            for spot in spots
            for _ in range(8 if spot.plane or spot.lasso else 1)
        ]
        self._dice.shuffle(places)
        return max(places[:80], key=self._interest, default=(0, 0))

    def _interest(self, pixel):
        hit = self._scene.hit_at(pixel)
        if hit is None or hit.spots[0].does:
            return 0
        top = hit.spots[0]
        if top.ghost is not None or top.grips:
            return 3
        if any(spot.viewport and spot.viewport.pans for spot in hit.spots):
            return 1
        return 3 if top.lasso else 2
