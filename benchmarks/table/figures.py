"""A measured figure, and a Markdown table of some."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """The cell of a row and a column. It misses its target above `most`, or below `least`."""

    row: str
    column: str
    value: float
    unit: str = ""
    most: float = float("inf")
    least: float = float("-inf")

    def __str__(self):
        number = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        verdict = "" if self.least <= self.value <= self.most else ", MISSED"
        return f"{number}{self.unit}{verdict}"


def report(figures):
    cells = {(figure.row, figure.column): str(figure) for figure in figures}
    rows, columns = (dict.fromkeys(names) for names in zip(*cells, strict=True))
    lines = [["", *columns], ["---"] * (len(columns) + 1)]
    lines += [[row, *(cells.get((row, column), "") for column in columns)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return [f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines]
