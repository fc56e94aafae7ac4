"""The review of a Qwirkle record."""

import os

from movewright.core.effort import Effort, Flag, Progress, poller
from movewright.core.records import read_record
from movewright.core.review import Review, review_game
from movewright.core.text import Source
from movewright.qwirkle.hints import search
from movewright.qwirkle.transcripts import transcribe

_ROLLOUTS_A_TURN = 10_000


def review(
    record: str | os.PathLike[str] | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> Review:
    """Check a record, given as its text or as a `Path`, and judge each turn whose hand is known.

    The options are `hint`'s, with the effort for each turn. By default that is a count, so a
    review repeats. An illegal move ends the review, as its last problem.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_ROLLOUTS_A_TURN)
    if not isinstance(record, Source):
        record = (
            Source.read(record) if isinstance(record, os.PathLike) else Source.from_text(record)
        )
    read = read_record(record, "qwirkle")
    return review_game(read.names, transcribe(read), search, effort, poller(progress, cancel))
