"""The private extension. Users import the package, never this."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias, TypeVar

from . import gameone as gameone
from . import qwirkle as qwirkle
from . import split as split

__all__ = [
    "BUILD_PROFILE",
    "VERSION",
    "Refusal",
    "SetupError",
    "derive_seed",
    "gameone", "qwirkle",
    "simd",
    "split",
]

_MoveT = TypeVar("_MoveT")
_Policy: TypeAlias = Literal["random", "easy", "medium", "greedy", "fast"]
# A move; its worth to `fast`; its chance to win, and that chance's 95% interval; its final spread,
# and half the width of that interval; its rollouts; whether the spread is proven; and the means of
# two notes that the game takes in each rollout.
_Verdict: TypeAlias = tuple[
    _MoveT, float, float, tuple[float, float], float, float, int, bool, float, float
]
# Told about twenty times a second what share of the effort is spent. A true result stops the
# search, which then gives what it has; an exception stops it and is passed on, as Ctrl-C is.
_Poll: TypeAlias = Callable[[float], object]

VERSION: Final[str]
BUILD_PROFILE: Final[Literal["release", "debug"]]

class Refusal(Exception):
    """An illegal move. `args` holds the reason code, then the game's own facts about it."""

class SetupError(Exception):
    """An impossible position. `args` holds the reason code, then the game's own facts."""

def simd() -> str:
    """The vector instructions in use. `MOVEWRIGHT_SIMD=baseline` turns off run-time choice."""

def derive_seed(seed: int, purpose: str, index: int, /) -> int:
    """A 64-bit seed that does not reveal the 64-bit seed it came from."""
