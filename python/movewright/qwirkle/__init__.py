"""Qwirkle: positions, games, bots, hints, and help at a real table."""

from typing import TYPE_CHECKING

from movewright.core.late import late_names
from movewright.qwirkle.game import Game
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.search import bot, hint
from movewright.qwirkle.tiles import Tile

__all__ = [
    "FollowedGame",
    "Game",
    "Move",
    "Position",
    "Tile",
    "Turn",
    "best_plays",
    "bot",
    "hint",
    "move_array",
    "review",
    "simulate",
    "solve",
]

if TYPE_CHECKING:
    from movewright.qwirkle.arrays import best_plays, move_array, simulate
    from movewright.qwirkle.endgame import solve
    from movewright.qwirkle.following import FollowedGame
    from movewright.qwirkle.reviews import review
else:
    __getattr__, __dir__ = late_names(
        __name__,
        {
            "FollowedGame": "following",
            "review": "reviews",
            "solve": "endgame",
            "best_plays": "arrays",
            "move_array": "arrays",
            "simulate": "arrays",
        },
    )
