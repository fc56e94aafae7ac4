"""Split: positions, games, score sheets, bots and hints."""

from typing import TYPE_CHECKING

from movewright.core.cards.pack import Card
from movewright.core.imports import late_names
from movewright.split.game import Game
from movewright.split.moves import Move, Turn, grade
from movewright.split.position import Position
from movewright.split.search import bot, hint, solve
from movewright.split.sheet import Sheet

__all__ = [
    "Analysis",
    "Card",
    "FollowedGame",
    "Game",
    "Move",
    "Position",
    "Sheet",
    "Turn",
    "bot",
    "grade",
    "hint",
    "move_array",
    "puzzles",
    "review",
    "review_games",
    "simulate",
    "solve",
]

if TYPE_CHECKING:
    from movewright.split.bulk import ENCODING as ENCODING
    from movewright.split.bulk import move_array, simulate
    from movewright.split.coach import Analysis, puzzles, review, review_games
    from movewright.split.following import FollowedGame
else:
    __getattr__, __dir__ = late_names(
        __name__,
        bulk=["ENCODING", "move_array", "simulate"],
        coach=["Analysis", "puzzles", "review", "review_games"],
        following=["FollowedGame"],
    )
