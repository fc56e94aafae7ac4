"""Estimates with their error bars, as SVG."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from movewright.core.show.svg import ACCENT, FAINT, INK, RULE, document, text
from movewright.tournament.stats.intervals import Interval

_WIDTH, _MARGIN, _LETTER = 1000, 44, 8.5
_TOP, _ROW = 44, 28
_LONGEST_LABEL = 40
_TICKS = 6


class Estimate(NamedTuple):
    label: str
    value: float | None
    interval: Interval | None


def interval_plot(title: str, estimates: Sequence[Estimate], *, par: float, unit: str = "") -> str:
    """A dashed line marks `par`, where all would be if they were equal."""
    ends = [par, *(end for each in estimates for end in each.interval or ())]
    ends += [each.value for each in estimates if each.value is not None]
    step = _round_step((max(ends) - min(ends)) / _TICKS or 1)
    first, last = floor(min(ends) / step), ceil(max(ends) / step)
    bottom = _TOP + _ROW * len(estimates)

    left = _MARGIN + _LETTER * min(_LONGEST_LABEL, max(len(each.label) for each in estimates))
    span = _WIDTH - _MARGIN - left

    def x(value: float) -> float:
        return round(left + (value / step - first) / max(last - first, 1) * span, 1)

    parts = [text(title, 20, 28)]
    for tick in (number * step for number in range(first, last + 1)):
        parts.append(f'<path d="M{x(tick)} {_TOP}V{bottom}" stroke="{RULE}"/>')
        parts.append(text(f"{tick:g}{unit}", x(tick), bottom + 20, FAINT, anchor="middle"))
    parts.append(f'<path d="M{x(par)} {_TOP}V{bottom}" stroke="{INK}" stroke-dasharray="4"/>')
    for row, (label, value, interval) in enumerate(estimates):
        y = _TOP + _ROW * row + _ROW // 2
        if len(label) > _LONGEST_LABEL:
            label = f"…{label[1 - _LONGEST_LABEL :]}"
        parts.append(text(label, left - 16, y + 5, anchor="end"))
        if interval is not None:
            low, high = map(x, interval)
            bar = f"M{low} {y - 6}v12m0 -6H{high}m0 -6v12"
            parts.append(f'<path d="{bar}" stroke="{ACCENT}" stroke-width="2" fill="none"/>')
        if value is not None:
            parts.append(f'<circle cx="{x(value)}" cy="{y}" r="4" fill="{ACCENT}"/>')
    return document(title, _WIDTH, bottom + 36, parts)


def _round_step(rough: float) -> float:
    power = 10.0 ** floor(log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
