"""What `bench` finds out, as `--json` prints it and `--compare` reads it."""

import os
import platform
from importlib.metadata import version
from typing import Annotated, Self

import msgspec

from switchscreen.bench.shares import Share


class Machine(msgspec.Struct, frozen=True):
    system: str
    cores: int
    python: str
    numpy: str
    switchscreen: str

    @classmethod
    def here(cls) -> Self:
        system = f"{platform.system()} {platform.machine()}"
        versions = platform.python_version(), version("numpy"), version("switchscreen")
        return cls(system, os.cpu_count() or 1, *versions)

    def __str__(self) -> str:
        return (
            f"{self.system}, {self.cores} cores, Python {self.python}, numpy {self.numpy}, "
            f"Switch Screen {self.switchscreen}"
        )


class Figure(msgspec.Struct, frozen=True, omit_defaults=True):
    """The CPU time for one item of some work."""

    group: str
    name: str
    seconds: Annotated[float, msgspec.Meta(gt=0)]
    bytes: int | None = None
    """The most memory that it held at once."""
    earlier_seconds: float | None = None
    systems: tuple[Share, ...] = ()


class Results(msgspec.Struct, frozen=True):
    machine: Machine
    figures: tuple[Figure, ...]

    def beside(self, earlier: "Results") -> "Results":
        """With the earlier time of each figure that has one."""
        times = {(figure.group, figure.name): figure.seconds for figure in earlier.figures}
        figures = tuple(
            msgspec.structs.replace(figure, earlier_seconds=times.get((figure.group, figure.name)))
            for figure in self.figures
        )
        return Results(self.machine, figures)


def duration(seconds: float) -> str:
    """To three digits, in the unit that suits it."""
    if seconds < 999.5e-6:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"
