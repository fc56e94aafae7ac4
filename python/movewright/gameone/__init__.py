"""GameOne: positions, games, boards, bots and hints."""

from typing import TYPE_CHECKING

from movewright.core.imports import late_names
from movewright.gameone.board import Board
from movewright.gameone.game import Game
from movewright.gameone.moves import Move, Turn
from movewright.gameone.position import Position
from movewright.gameone.search import bot, hint

__all__ = [
    "Analysis",
    "Board",
    "FollowedGame",
    "Game",
    "Move",
    "Position",
    "Turn",
    "bot",
    "hint",
    "move_array",
    "puzzles",
    "review",
    "review_games",
    "simulate",
]

if TYPE_CHECKING:
    from movewright.gameone.bulk import ENCODING as ENCODING
    from movewright.gameone.bulk import move_array, simulate
    from movewright.gameone.coach import Analysis, puzzles, review, review_games
    from movewright.gameone.following import FollowedGame
else:
    __getattr__, __dir__ = late_names(
        __name__,
        bulk=["ENCODING", "move_array", "simulate"],
        coach=["Analysis", "puzzles", "review", "review_games"],
        following=["FollowedGame"],
    )
