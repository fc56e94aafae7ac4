"""Qwirkle: positions, games, bots, hints, and help at a real table."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from movewright.qwirkle.bots import bot
from movewright.qwirkle.game import Game
from movewright.qwirkle.hints import hint
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import Tile

__all__ = [
    "FollowedGame",
    "Game",
    "Move",
    "Position",
    "Tile",
    "Turn",
    "bot",
    "hint",
    "review",
    "solve",
]

# Loaded when first named, which keeps the start of the command line quick.
_LATE = {"FollowedGame": "following", "review": "reviews", "solve": "endgame"}

if TYPE_CHECKING:
    from movewright.qwirkle.endgame import solve
    from movewright.qwirkle.following import FollowedGame
    from movewright.qwirkle.reviews import review
else:

    def __getattr__(name: str) -> Any:
        if name in _LATE:
            return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *_LATE]
