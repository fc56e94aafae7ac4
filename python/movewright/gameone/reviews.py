"""The review of a GameOne record."""

from movewright.core.replay.review import Review, review_game
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.files import StrPath
from movewright.core.text.source import Source
from movewright.gameone.board import Board
from movewright.gameone.position import Position
from movewright.gameone.search import search
from movewright.gameone.text.replay import GameOneReplay

# A game has several hundred turns, and a rollout plays out a whole deal.
_ROLLOUTS_A_TURN = 500


def review(
    record: StrPath | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
    board: Board | StrPath | None = None,
) -> Review:
    """Check a record, given as its text or a `Path`, and judge each turn whose hand is known.

    The options are `hint`'s, with the effort for each turn. By default that is a count, so a
    review repeats. An illegal move ends the review, as its last problem.
    `board` is for a record that holds none.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_ROLLOUTS_A_TURN)
    replay = GameOneReplay.read(Source.given(record), Board._given(board))
    return review_game(replay, Position, search, effort, poller(progress, cancel))
