"""Reads the Moving AI pathfinding benchmarks (Sturtevant, 2012), which lie beside the project."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "data" / "movingai"
MAPS = ["16room_000", "Berlin_0_256", "maze512-8-0", "random512-20-0"]

needs_maps = pytest.mark.skipif(
    not FOLDER.is_dir(), reason="the Moving AI maps are not in ../shared/data/movingai"
)


@dataclass(frozen=True)
class Scenario:
    start: tuple[int, int]
    goal: tuple[int, int]
    length: float

    def is_optimal(self, length: float) -> bool:
        """The files round their lengths."""
        return abs(length - self.length) <= 1e-5 * self.length + 1e-3


def read_map(name: str) -> NDArray[np.uint8]:
    lines = (FOLDER / f"{name}.map").read_text().splitlines()[4:]
    return np.array([[mark in ".GS" for mark in line] for line in lines if line], np.uint8)


def read_scenarios(name: str) -> list[Scenario]:
    scenarios = []
    for line in (FOLDER / f"{name}.map.scen").read_text().strip().splitlines()[1:]:
        *_, start_x, start_y, goal_x, goal_y, length = line.split()
        start, goal = (int(start_y), int(start_x)), (int(goal_y), int(goal_x))
        scenarios.append(Scenario(start, goal, float(length)))
    return scenarios
