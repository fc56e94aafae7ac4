"""The private extension. Users import the package, never this."""

from typing import Final, Literal

from . import qwirkle as qwirkle

__all__ = ["BUILD_PROFILE", "VERSION", "Refusal", "SetupError", "derive_seed", "qwirkle", "simd"]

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
