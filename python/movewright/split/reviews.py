"""The review of a Split record."""

from functools import partial

from movewright.core.review import Reviewer
from movewright.core.text import Source
from movewright.core.transcript import Transcript
from movewright.split.hints import search
from movewright.split.position import Position
from movewright.split.replay import Replay
from movewright.split.sheet import Sheet


def reviewer(sheet: Sheet | None) -> Reviewer:
    """`sheet` is for records that hold none."""
    # A game has some hundreds of moves, so each gets less than a turn of Qwirkle does.
    return Reviewer(partial(_transcribe, sheet), search, rollouts_a_turn=1_000)


def _transcribe(
    sheet: Sheet | None, source: Source
) -> tuple[tuple[str, ...], Transcript[Position]]:
    replay = Replay.read(source, sheet)
    return replay.names, replay.transcript(Position)


review = reviewer(None).review
