"""Draws a cactus plot as SVG: how many problems each runner solves within each time."""

import math
from collections.abc import Iterator
from html import escape

from .results import Table

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 64, 690, 44, 350
LEAST_SECONDS = 0.01
# These stay apart for readers with a colour deficiency.
COLOURS = {
    "baseline": "#6b6b6b",
    "hand-written": "#e69f00",
    "downward": "#e69f00",
    "pipe": "#0072b2",
    "solve": "#009e73",
    "solve-asp": "#56b4e9",
    "solve-search": "#cc79a7",
    "solve-any": "#000000",
    "solve-j2": "#d55e00",
}
LEGENDS = {
    "downward": "Fast Downward",
    "pipe": "al2lp | clingo",
    "solve": "al2lp solve",
    "solve-asp": "al2lp solve --engine asp",
    "solve-search": "al2lp solve --engine search",
    "solve-any": "al2lp solve --plans any",
    "solve-j2": "al2lp solve -j 2",
}


def text(x: float, y: float, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}"'
    return f"<text {place}>{escape(str(words))}</text>"


def elements(title: str, table: Table) -> Iterator[str]:
    total = max(map(len, table.values()))
    limit = max(result.limit for results in table.values() for result in results.values())

    def x(count: int) -> float:
        return LEFT + (RIGHT - LEFT) * count / total

    def y(seconds: float) -> float:
        share = math.log(max(seconds / LEAST_SECONDS, 1)) / math.log(limit / LEAST_SECONDS)
        return BOTTOM - (BOTTOM - TOP) * share

    yield f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>'
    yield text(LEFT, 24, title, "start")
    yield text((LEFT + RIGHT) / 2, HEIGHT - 10, f"problems solved, of {total}")
    for seconds in sorted({LEAST_SECONDS, 0.1, 1, 10, limit}):
        if seconds <= limit:
            yield f'<path d="M{LEFT} {y(seconds):.1f}H{RIGHT}" stroke="#ddd"/>'
            yield text(LEFT - 8, y(seconds) + 4, f"{seconds:g} s", "end")
    for count in range(0, total + 1, 10 if total > 20 else 1):
        yield text(x(count), BOTTOM + 18, count)
    for index, (runner, results) in enumerate(table.items(), 1):
        times = sorted(result.seconds for result in results.values() if result.is_done)
        points = " ".join(f"{x(count):.1f},{y(time):.1f}" for count, time in enumerate(times, 1))
        colour = COLOURS[runner]
        yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        legend = f"{LEGENDS.get(runner, runner)}: {len(times)}"
        yield text(LEFT + 12, TOP + 18 * index, legend, "start", colour)


def cactus(title: str, table: Table) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        'font-family="sans-serif" font-size="13">\n'
        + "\n".join(elements(title, table))
        + "\n</svg>\n"
    )
