"""Checks on the values that callers pass as options."""

import os
from collections.abc import Collection
from operator import index

from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote, suggest

MAX_SEED = 2**64 - 1
SHORT_SEED_BITS = 53
"""Of a seed that we make and may print. JavaScript and jq round a larger number."""
MOST_SECONDS = 1_000_000


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """`value` as an int within bounds. NumPy's integers count; booleans do not."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = index(value)
        if least <= number and (most is None or number <= most):
            return number
    bounds = msg("of at least {}", least) if most is None else msg("from {} to {}", least, most)
    raise OptionError(msg("{} must be a whole number {}, not {!r}", name, bounds, value))


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return shortened(int.from_bytes(os.urandom(8)))
    return whole_number("seed", seed, 0, MAX_SEED)


def shortened(seed: int) -> int:
    return seed % (1 << SHORT_SEED_BITS)


def check_choice(given: object, choices: Collection[str], complaint: str) -> None:
    """`complaint` is a message with two blanks: for what was given, and for a way out."""
    if not (isinstance(given, str) and given in choices):
        raise OptionError(complaint.format(quote(str(given)), suggest(str(given), choices)))


def check_duration(name: str, seconds: float) -> None:
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if not (is_number and 0 < seconds <= MOST_SECONDS):
        words = msg("{} must be a number above 0 and at most {}, not {!r}")
        raise OptionError(words.format(name, MOST_SECONDS, seconds))
