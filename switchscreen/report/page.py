"""Draws figures as tables of bars. The page has no script, and loads nothing."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from assets.theme import THEME
from switchscreen.report.figures import Bar, Figure

_TEMPLATE = Path(__file__).with_name("page.html")


def page(title: str, subtitle: str, figures: Iterable[Figure]) -> str:
    return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        THEME.colors | THEME.tones,
        title=escape(title),
        subtitle=escape(subtitle),
        figures="\n".join(map(_section, figures)),
    )


def _section(figure: Figure) -> str:
    ends = [bar.interval[1] if bar.interval else bar.value for bar in figure.bars]
    most = max(ends, default=0)
    rows = "\n".join(_row(bar, most if most > 0 else 1) for bar in figure.bars)
    heading = f"<h2>{escape(figure.title)}</h2><p>{escape(figure.note)}</p>"
    return f"<section>{heading}<table>\n{rows}\n</table></section>"


def _row(bar: Bar, most: float) -> str:
    color = THEME.tones["accent"] if bar.seat is None else THEME.seats[bar.seat].color
    marks = (
        f'<div class="bar" style="width:{max(0, bar.value) / most:.1%};background:{color}"></div>'
    )
    if bar.interval:
        low, high = (end / most for end in bar.interval)
        marks += f'<div class="interval" style="left:{low:.1%};width:{high - low:.1%}"></div>'
    label, text = escape(bar.label), escape(bar.text)
    return f'<tr><th scope="row">{label}</th><td class="track">{marks}</td><td>{text}</td></tr>'
