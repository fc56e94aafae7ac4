"""Checks on the values that callers pass as options."""

import os
from math import isfinite
from operator import index
from typing import Any

from movewright.core.errors import OptionError

MAX_SEED = 2**64 - 1


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int within bounds. NumPy's integers count; booleans do not."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = index(value)
        if least <= number and (most is None or number <= most):
            return number
    bounds = f"of at least {least}" if most is None else f"from {least} to {most}"
    raise OptionError(f"{name} must be a whole number {bounds}, not {value!r}")


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8))
    return whole_number("seed", seed, 0, MAX_SEED)


def check_duration(name: str, seconds: float) -> None:
    if not (isinstance(seconds, int | float) and isfinite(seconds) and seconds > 0):
        raise OptionError(f"{name} must be a number above 0, not {seconds!r}")


def check_effort(
    *, seconds: float | None, rollouts: int | None, seed: int | None, threads: int | None
) -> None:
    """Refuse settings that no search could follow."""
    if seconds is not None and rollouts is not None:
        raise OptionError("give seconds or rollouts, not both")
    if seconds is not None:
        check_duration("seconds", seconds)
    if rollouts is not None:
        whole_number("rollouts", rollouts, 1)
    if seed is not None:
        whole_number("seed", seed, 0, MAX_SEED)
    if threads is not None:
        whole_number("threads", threads, 1)
