"""The review of a Split record."""

from movewright.core.replay.review import Review, review_game
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.files import StrPath
from movewright.core.text.source import Source
from movewright.split.position import Position
from movewright.split.search import search
from movewright.split.sheet import Sheet
from movewright.split.text.replay import SplitReplay

# A game has some hundreds of moves, so each gets less than a turn of Qwirkle does.
_ROLLOUTS_A_TURN = 1_000


def review(
    record: StrPath | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
    sheet: Sheet | StrPath | None = None,
) -> Review:
    """Check a record, given as its text or a `Path`, and judge each turn whose hand is known.

    The options are `hint`'s, with the effort for each turn. By default that is a count, so a
    review repeats. An illegal move ends the review, as its last problem.
    `sheet` is for a record that holds none.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_ROLLOUTS_A_TURN)
    replay = SplitReplay.read(Source.given(record), Sheet._given(sheet))
    return review_game(replay, Position, search, effort, poller(progress, cancel))
