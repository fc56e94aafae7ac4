"""The state of a game, with the moves that its players mean to make and when."""

from copy import copy
from typing import NamedTuple, Self

from movewright.ahrbol.moves import Move, Turn, to_clock
from movewright.ahrbol.rules.legality import SAME_MOMENT
from movewright.ahrbol.state import State

_ASIDES = {"gives_up", "agrees", "vote_yes", "vote_no", "vote_pass"}
"""Events that leave the other players with the same thing to decide."""


class Plan(NamedTuple):
    at: float
    seat: int
    move: Move | None
    """None is the timer."""


class Schedule:
    """A plan is its player's own: no position and no record holds it until it is carried out."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._plans: tuple[Plan, ...] = ()

    @property
    def undecided(self) -> list[int]:
        if self.state.phase == "answer" and self._plans:  # another call may yet undo this one
            return []
        decided = {plan.seat for plan in self._plans}
        return [seat for seat in self.state.awaited if seat not in decided]

    @property
    def to_move(self) -> int:
        return (self.undecided or self.state.awaited or [self.state.leader])[0]

    @property
    def is_over(self) -> bool:
        return self.state.phase == "over"

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    def add(self, plan: Plan) -> None:
        self._plans += (plan,)

    def next_due(self) -> Plan | None:
        """The timer beats a move of the same moment."""
        deadline = self.state.deadline
        timer = [] if deadline is None else [Plan(deadline, self.state.leader, None)]
        first = min([*timer, *self._plans], key=lambda plan: plan.at, default=None)
        if first and self._is_call(first) and self._rivals(first):
            return first._replace(move=Move("call"))
        return first

    def advance(self, state: State, turn: Turn) -> None:
        kept = []
        if all(event.kind in _ASIDES for event in turn.events):
            kept = [plan for plan in self._plans if plan.seat != turn.seat]
        elif state.phase == "answer":
            rivals = self._rivals(Plan(turn.at, turn.seat, turn.move))
            kept = [plan._replace(move=Move("call")) for plan in rivals]
        self.state, self._plans = state, tuple(kept)

    def copy(self) -> Self:
        return copy(self)

    def _is_call(self, plan: Plan) -> bool:
        """During a search, an answer is a call too."""
        return self.state.phase == "search" and bool(plan.move and plan.move.kind != "pass")

    def _rivals(self, first: Plan) -> list[Plan]:
        calls = (plan for plan in self._plans if self._is_call(plan) and plan.seat != first.seat)
        return [plan for plan in calls if to_clock(plan.at - first.at) <= SAME_MOMENT]
