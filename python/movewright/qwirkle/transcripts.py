"""A Qwirkle record, for following and for reviewing."""

from collections.abc import Iterator, Sequence

from movewright._engine import Refusal
from movewright.core.play.history import unlink
from movewright.core.replay.transcript import Mistake, Played, Transcript
from movewright.core.text.records import Record
from movewright.qwirkle.moves import Move
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.miscounts import explain_miscount
from movewright.qwirkle.text.replay import Replay, Step


def transcribe(record: Record) -> Transcript[Position]:
    replay = Replay(record)
    last = replay.stages[-1]
    turns = []
    for number, (step, turn) in enumerate(zip(replay.steps, unlink(last.history), strict=True)):
        move = _as_move(step)
        is_judged = move and step.before.hand is not None and _is_legal(step)
        turns.append(
            Played(
                line=step.line.place.line,
                turn=turn,
                notation=str(move or turn),
                points=turn.score,
                written=step.line.points,
                position=Position(step.before, replay.stages[number].history),
                move=move if is_judged else None,
                scores=replay.stages[number + 1].public.scores,
            )
        )
    mistakes = [*_miscounts(replay.steps, record.names), *replay.mistakes]
    return Transcript(
        turns,
        [Position(last.seen_by(seat), last.history) for seat in range(len(record.names))],
        sorted(mistakes, key=lambda mistake: mistake.line or 0),
        replay.refusal,
        replay.reader.respell,
    )


def _as_move(step: Step) -> Move | None:
    return None if step.tiles is None else Move((step.tiles, step.cells, step.points))


def _is_legal(step: Step) -> bool:
    try:
        step.before.score(step.tiles or b"", step.cells)
    except Refusal:
        return False
    return True


def _miscounts(steps: Sequence[Step], names: Sequence[str]) -> Iterator[Mistake]:
    for step in steps:
        line, move = step.line, _as_move(step)
        if line.points is None or line.points == step.points:
            continue
        message = (
            f"{line.points} is written for {names[line.seat]}, "
            f"but {move or 'a trade'} scores {step.points}"
        )
        if move and _is_legal(step):
            items = Position(step.before, None).itemise(move)
            if cause := explain_miscount(move, items, line.points):
                message += f"; {cause}"
        yield Mistake(line.place.line, "wrong-score", message, line.stands)
