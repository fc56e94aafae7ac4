"""Lists by seat."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def rotated(values: Sequence[T], first: int) -> list[T]:
    """In turn order from seat `first`. Rotating by `-first` undoes it."""
    return [*values[first:], *values[:first]]


def replaced(values: Sequence[T], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
