"""The review of a GameOne record."""

from functools import partial

from movewright.core.replay.review import Reviewer
from movewright.core.replay.transcript import Transcript
from movewright.core.text.source import Source
from movewright.gameone.board import Board
from movewright.gameone.position import Position
from movewright.gameone.search import search
from movewright.gameone.text.replay import Replay


def reviewer(board: Board | None) -> Reviewer:
    """`board` is for records that hold none."""
    # A game has several hundred turns, and a rollout plays out a whole deal.
    return Reviewer(partial(_transcribe, board), search, rollouts_a_turn=500)


def _transcribe(
    board: Board | None, source: Source
) -> tuple[tuple[str, ...], Transcript[Position]]:
    replay = Replay.read(source, board)
    return replay.names, replay.transcript(Position)


review = reviewer(None).review
