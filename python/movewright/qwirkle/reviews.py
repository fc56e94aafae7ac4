"""The review of a Qwirkle record."""

from movewright.core.replay.review import Review, review_game
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.files import StrPath
from movewright.core.text.records import read_record
from movewright.core.text.source import Source
from movewright.qwirkle.position import Position
from movewright.qwirkle.search import search
from movewright.qwirkle.text.replay import QwirkleReplay

_ROLLOUTS_A_TURN = 10_000


def review(
    record: StrPath | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> Review:
    """Check a record, given as its text or a `Path`, and judge each turn whose hand is known.

    The options are `hint`'s, with the effort for each turn. By default that is a count, so a
    review repeats. An illegal move ends the review, as its last problem.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_ROLLOUTS_A_TURN)
    replay = QwirkleReplay(read_record(Source.given(record), "qwirkle"))
    return review_game(replay, Position, search, effort, poller(progress, cancel))
