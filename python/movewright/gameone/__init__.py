"""GameOne: positions, games, boards, bots and hints."""

from typing import TYPE_CHECKING

from movewright.core.late import late_names
from movewright.gameone.board import Board
from movewright.gameone.game import Game
from movewright.gameone.moves import Move, Turn
from movewright.gameone.position import Position
from movewright.gameone.search import bot, hint

__all__ = [
    "Board",
    "Game",
    "Move",
    "Position",
    "Turn",
    "bot",
    "hint",
    "move_array",
    "review",
    "simulate",
]

if TYPE_CHECKING:
    from movewright.gameone.arrays import move_array, simulate
    from movewright.gameone.reviews import review
else:
    __getattr__, __dir__ = late_names(
        __name__,
        {"review": "reviews", "move_array": "arrays", "simulate": "arrays"},
    )
