"""Qwirkle: positions, games, bots, hints, and help at a real table."""

from typing import TYPE_CHECKING

from movewright.core.imports import late_names
from movewright.qwirkle.game import Game
from movewright.qwirkle.moves import Move, Turn
from movewright.qwirkle.position import Position
from movewright.qwirkle.tiles import Tile

__all__ = [
    "Analysis",
    "Doubt",
    "FollowedGame",
    "Game",
    "Move",
    "Position",
    "RackScan",
    "Scan",
    "Tile",
    "Turn",
    "best_plays",
    "bot",
    "hint",
    "move_array",
    "move_worths",
    "playouts",
    "puzzles",
    "review",
    "review_games",
    "scan",
    "scan_rack",
    "simulate",
    "solve",
]

if TYPE_CHECKING:
    from movewright.qwirkle.bulk import ENCODING as ENCODING
    from movewright.qwirkle.bulk import best_plays, move_array, move_worths, playouts, simulate
    from movewright.qwirkle.coach import Analysis, puzzles, review, review_games
    from movewright.qwirkle.following import FollowedGame
    from movewright.qwirkle.photo import Doubt, RackScan, Scan, scan, scan_rack
    from movewright.qwirkle.search import bot, hint, solve
else:
    __getattr__, __dir__ = late_names(
        __name__,
        bulk=["ENCODING", "best_plays", "move_array", "move_worths", "playouts", "simulate"],
        coach=["Analysis", "puzzles", "review", "review_games"],
        following=["FollowedGame"],
        photo=["Doubt", "RackScan", "Scan", "scan", "scan_rack"],
        search=["bot", "hint", "solve"],
    )
