"""Line charts as SVG, which read on a light or a dark page, and on a phone.

Lines *tie* where they would hide each other. They then take turns in dashes, and their points stand side by side.
"""

from __future__ import annotations

import math
from typing import NamedTuple, Sequence

_CHART_COLOURS = ("#0b6fb8", "#d55e00", "#cc79a7", "#b58900", "#009e73", "#7a5fd0", "#808080", "#56b4e9", "#a0522d")
_PLOT_LEFT, _PLOT_WIDTH, _PLOT_BOTTOM, _PLOT_HEIGHT = 46, 350, 234, 200


class Chart(NamedTuple):
    title: str
    axis: str
    steps: Sequence[str]  # evenly spaced
    lines: dict[str, list[float]]  # a rate for each step


def _svg_text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    from html import escape

    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>'


def _line_colour(number: int) -> str:
    return _CHART_COLOURS[number % len(_CHART_COLOURS)]


def _line_pen(number: int) -> str:
    return f'stroke="{_line_colour(number)}" stroke-width="{2.5 if number else 4}"'


def _chart_axes(chart: Chart, xs: list[float]) -> list[str]:
    shapes = [_svg_text(0, 16, chart.title, "start"), _svg_text(221, 274, chart.axis)]
    stride = math.ceil(len(xs) / 7)
    shapes += [_svg_text(x, 254, step) for x, step in zip(xs[::stride], chart.steps[::stride])]
    for percent in range(0, 101, 20):
        y = _PLOT_BOTTOM - _PLOT_HEIGHT * percent // 100
        shapes.append(f'<path d="M{_PLOT_LEFT} {y}h{_PLOT_WIDTH}" stroke="#8884"/>')
        shapes.append(_svg_text(40, y + 4, f"{percent}%", "end"))
    return shapes


def _chart_legend(names: list[str]) -> tuple[list[str], int]:
    """Two names to a row if they are short, and the height at which the last stands."""
    columns = 2 if max(map(len, names)) < 23 else 1
    shapes = []
    for number, name in enumerate(names):
        row, column = divmod(number, columns)
        x, y = 6 + 200 * column, 298 + 20 * row
        shapes += [f'<path d="M{x} {y}h18" {_line_pen(number)}/>', _svg_text(x + 24, y + 4, name, "start")]
    return shapes, y


def _tied_lines(heights: list[list[int]], number: int, steps: slice) -> tuple[int, int]:
    """A line's place among those that tie with it over these steps, and their number."""
    tied = [all(abs(a - b) < 3 for a, b in zip(ys[steps], heights[number][steps])) for ys in heights]
    return sum(tied[:number]), sum(tied)


def _chart_lines(xs: list[float], heights: list[list[int]]) -> list[str]:
    strokes, dots = [], []
    for number, ys in enumerate(heights):
        for step, (x, y) in enumerate(zip(xs, ys)):
            place, count = _tied_lines(heights, number, slice(step, step + 1))
            beside = x + 7 * place - 3.5 * (count - 1)
            dots.append(f'<circle cx="{beside:.1f}" cy="{y}" r="3.5" fill="{_line_colour(number)}"/>')
            if step:
                place, count = _tied_lines(heights, number, slice(step - 1, step + 1))
                dashes = f' stroke-dasharray="6 {6 * count - 6}" stroke-dashoffset="{6 * place}"' if count > 1 else ""
                path = f"M{xs[step - 1]:.0f} {ys[step - 1]}L{x:.0f} {y}"
                strokes.append(f'<path d="{path}" {_line_pen(number)}{dashes}/>')
    return strokes + dots


def chart_svg(chart: Chart) -> str:
    from html import escape

    xs = [_PLOT_LEFT + _PLOT_WIDTH * (number + 0.5) / len(chart.steps) for number in range(len(chart.steps))]
    heights = [[round(_PLOT_BOTTOM - _PLOT_HEIGHT * rate) for rate in rates] for rates in chart.lines.values()]
    legend, bottom = _chart_legend(list(chart.lines))
    frame = f'width="560" viewBox="0 0 400 {bottom + 14}" font-family="sans-serif" font-size="13.5" fill="#7d7d7d"'
    opening = [f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {frame}>', f"<title>{escape(chart.title)}</title>"]
    return "\n".join([*opening, *_chart_axes(chart, xs), *legend, *_chart_lines(xs, heights), "</svg>"])
