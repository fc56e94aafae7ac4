"""The review of a Split record."""

from functools import partial

from movewright.core.history import unlink
from movewright.core.review import Reviewer
from movewright.core.text import Source
from movewright.core.transcript import Played, Transcript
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
    rules, names, stages = replay.rules, replay.names, replay.stages
    last = stages[-1]
    turns = [
        Played(
            line=step.line.place.line,
            turn=turn,
            notation=str(turn),
            points=step.points,
            written=step.line.points,
            position=Position(step.before, rules, names, stages[number].history),
            move=None if step.before.hand is None else turn.move,
            scores=stages[number + 1].public.scores,
        )
        for number, (step, turn) in enumerate(zip(replay.steps, unlink(last.history), strict=True))
    ]
    views = [Position(last.seen_by(seat), rules, names, last.history) for seat in range(len(names))]
    return names, Transcript(turns, views, replay.mistakes, replay.refusal)


review = reviewer(None).review
