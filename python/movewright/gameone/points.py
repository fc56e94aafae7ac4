"""Where the squares of a board lie in a picture."""

from collections.abc import Mapping
from itertools import combinations, pairwise
from math import cos, dist, pi, sin
from typing import TypeAlias

from movewright.core.messages import msg
from movewright.core.text.data_file import Setting

Point: TypeAlias = tuple[float, float]

_FARTHEST = 100_000
# In widths of a square. A picture of a wider board could not be read.
_WIDEST = 150
_CORNER_RADIUS = 2.5
_ASPECT = 1.3


def read_points(table: Setting, size: int) -> dict[int, Point]:
    """The points that a board's `xy` gives, by square."""
    given: dict[int, Point] = {}
    for key, setting in table.members().items():
        if key not in map(str, range(size)):
            raise setting.fault(msg("is not a square of the ring"), msg("use 0 to {}", size - 1))
        x, y = (n.fraction(least=-_FARTHEST, most=_FARTHEST) for n in setting.items(range(2, 3)))
        given[int(key)] = x, y
    if not given:
        return given
    if len(given) < 3:
        cause = msg("must place at least three squares")
        raise table.fault(cause, msg("give every corner of the ring"))
    points = _filled_in(given, size)
    one, other = _closest_pair(points)
    if dist(points[one], points[other]) * _WIDEST <= max(extent(points)):
        cause = msg("puts squares {} and {} on top of each other", one, other)
        raise table.fault(cause, msg("give every corner of the ring"))
    return given


def place_squares(given: Mapping[int, Point], size: int) -> list[Point]:
    """A point for each square, from 0,0 on and at least 1 apart."""
    points = _filled_in(given, size) if given else _rounded_rectangle(size)
    unit = dist(*(points[square] for square in _closest_pair(points)))
    left, top = map(min, zip(*points, strict=True))
    return [((x - left) / unit, (y - top) / unit) for x, y in points]


def extent(points: list[Point]) -> Point:
    width, height = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    return width, height


def _closest_pair(points: list[Point]) -> tuple[int, int]:
    return min(combinations(range(len(points)), 2), key=lambda p: dist(points[p[0]], points[p[1]]))


def _filled_in(given: Mapping[int, Point], size: int) -> list[Point]:
    """The squares between two given ones are spaced evenly along a straight line."""
    points = {}
    for first, last in pairwise([*sorted(given), min(given) + size]):
        (x, y), (end_x, end_y) = given[first], given[last % size]
        for square in range(first, last):
            share = (square - first) / (last - first)
            points[square % size] = x + share * (end_x - x), y + share * (end_y - y)
    return [points[square] for square in range(size)]


def _rounded_rectangle(size: int) -> list[Point]:
    """Clockwise from the top left, with one unit of the outline for each square."""
    bend = pi / 2 * _CORNER_RADIUS
    down = (size / 2 - 2 * bend) / (1 + _ASPECT)
    across = down * _ASPECT
    # The centre of the corner that each side leads to, and that side's length.
    sides = [(across, 0, across), (across, down, down), (0, down, across), (0, 0, down)]
    points: list[Point] = []
    walked = 0.0
    for quarter, (x, y, length) in enumerate(sides):
        heading, walked = quarter * pi / 2, walked + length
        while len(points) < min(walked + bend, size):
            past = len(points) - walked
            angle, short = heading + max(past, 0) / _CORNER_RADIUS, min(past, 0)
            points.append(
                (
                    x + _CORNER_RADIUS * sin(angle) + short * cos(heading),
                    y - _CORNER_RADIUS * cos(angle) + short * sin(heading),
                )
            )
        walked += bend
    return points
