"""The review of a Split record."""

from functools import partial

from movewright.core.replay.review import Reviewer
from movewright.core.replay.transcript import Transcript
from movewright.core.text.source import Source
from movewright.split.position import Position
from movewright.split.search import search
from movewright.split.sheet import Sheet
from movewright.split.text.replay import Replay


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
