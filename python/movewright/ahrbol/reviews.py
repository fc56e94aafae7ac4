"""A record looked at again: what breaks the rules, and what the players overlooked."""

import os
from itertools import pairwise
from typing import Final, NamedTuple

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.search.hints import advise
from movewright.ahrbol.text.replay import Replay, Stage, read_ahrbol_record
from movewright.core.play.protocols import Json
from movewright.core.replay.replay import Mistake
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Effort, Flag, Progress, poller
from movewright.core.text.source import Source, StrPath

_NODES_A_TURN: Final = 5_000
_SETBACKS: Final = {"gives_up", "no_answer", "time_up", "wrong_letter", "used", "rejected"}


class ReviewedTurn(NamedTuple):
    number: int
    """From 1."""
    line: int | None
    seat: int
    move: str
    score: int
    """The point, if this turn gave its own player one."""
    scores: tuple[int, ...]
    missed: Advice | None
    """A better move that was there to be seen."""


class Review(NamedTuple):
    names: tuple[str, ...]
    turns: tuple[ReviewedTurn, ...]
    problems: tuple[Mistake, ...]
    scores: tuple[int, ...]
    is_over: bool

    def to_dict(self) -> Json:
        return self._asdict() | {
            "turns": [
                t._asdict() | {"missed": t.missed and t.missed.to_dict()} for t in self.turns
            ],
            "problems": [mistake._asdict() for mistake in self.problems],
        }


def review(
    record: str | os.PathLike[str] | Source,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
    deck: Deck | StrPath | None = None,
) -> Review:
    """Check a record, given as its text or a `Path`. The options are `hint`'s, for each turn.

    An illegal move ends the review, as its problem.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=_NODES_A_TURN).amount
    replay, poll = Replay(read_ahrbol_record(Source.given(record)), deck), poller(progress, cancel)
    turns = []
    for number, (before, after) in enumerate(pairwise(replay.stages), 1):
        is_stopped = poll is not None and poll(number / (len(replay.stages) - 1))
        turns.append(_reviewed(number, before, after, None if is_stopped else effort))
    problems = []
    if replay.refusal:
        illegal, place = replay.refusal
        problems.append(Mistake(place.line, illegal.reason, illegal.message, False))
    end = replay.stages[-1].state
    return Review(replay.names, tuple(turns), tuple(problems), end.scores, end.phase == "over")


def _reviewed(number: int, before: Stage, after: Stage, effort: float | int | None) -> ReviewedTurn:
    assert after.history
    state, turn, move = before.state, after.history[0], after.step.move
    # In a chain, the time that runs out is one player's.
    seat = state.turn if move is None and state.game == "chain" else turn.seat
    score = sum((event.kind, event.seat) == ("point", seat) for event in turn.events)
    is_setback = any(event.kind in _SETBACKS for event in turn.events)
    missed = None
    if effort and (is_setback or state.phase in ("open", "name", "turn", "ask", "reply")):
        # The leader who sees the time run out may be out of the round.
        mover = seat if seat in state.awaited else state.awaited[0]
        advice = advise(state.seen_by(mover), mover, effort)
        best, played = advice[0], next((entry for entry in advice if entry.move == move), None)
        if state.phase == "ask":  # only its likeliest questions are ranked
            is_missed = played is not None and played.worth < best.worth
        elif state.phase == "turn":
            is_missed = best.worth == 1 and played is not None and played.worth < 1
        elif state.phase == "reply":
            is_missed = best.worth == 1 and played is None
        else:
            is_lost_win = best.win == 1 and played is not None and played.win != 1
            is_missed = best.move.kind == "answer" and (is_setback or is_lost_win)
        missed = best if is_missed else None
    return ReviewedTurn(
        number, after.place.line, seat, str(move or turn), score, after.state.scores, missed
    )
