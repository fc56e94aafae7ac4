"""What the five games share: the leader, the points, the field and the jury."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from movewright.ahrbol.moves import Event, Move
from movewright.ahrbol.rules.chance import Chance
from movewright.ahrbol.rules.verdicts import judge
from movewright.ahrbol.state import State
from movewright.core.play.seats import replaced


class Variant(ABC):
    """One turn's work on a state. It is given only moves that `legality` has passed."""

    def __init__(self, state: State, chance: Chance, events: list[Event]) -> None:
        self.state, self.chance, self.events = state, chance, events

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def make(self, seat: int, move: Move) -> None: ...

    def time_up(self) -> None:
        """For the games that have a timer."""
        raise NotImplementedError

    def decide(self, claim: Move, *, is_accepted: bool) -> None:
        """For the games that have answers: go on from the verdict of the deck or the jury."""
        raise NotImplementedError

    def tell(self, kind: str, seat: int | None = None, **facts: Any) -> None:
        self.events.append(Event(kind, seat, **facts))

    def next_seat(self, seat: int, *, skipping: Iterable[int] = ()) -> int:
        players, skipped = self.state.players, set(skipping)
        following = ((seat + step) % players for step in range(1, players + 1))
        return next(other for other in following if other not in skipped)

    def score(self, seat: int) -> bool:
        """Give a point, and say whether the game goes on."""
        state = self.state
        state.points = replaced(state.points, seat, state.points[seat] + 1)
        state.leader, state.out = seat, frozenset()
        self.tell("point", seat)
        if state.game == "memory" or state.points[seat] >= state.rules.target:
            self.win(seat)
        return state.winner is None

    def win(self, seat: int) -> None:
        self.state.phase, self.state.winner, self.state.timer = "over", seat, None
        if not self.state.is_tie_break:
            self.tell("wins", seat, words=self.state.game)

    def lay_field(self, *, with_won: bool = True) -> None:
        state = self.state
        kept = () if with_won else state.won
        numbers = range(1, len(state.rules.deck.cards) + 1)
        cards, cells = self.chance.shuffled(set(numbers).difference(kept)), state.rules.cells
        state.field, state.pile, state.won = tuple(cards[:cells]), tuple(cards[cells:]), kept

    def take(self, *cells: str) -> None:
        """Win the cards of `cells`, and fill the gaps."""
        state = self.state
        state.won += tuple(state.cards[cell].number for cell in cells)
        if len(state.pile) < len(cells):
            state.pile, state.won = tuple(self.chance.shuffled(state.pile + state.won)), ()
            self.tell("new_pile")
        for cell in cells:
            state.field = replaced(state.field, state.cells.index(cell), state.pile[0])
            state.pile = state.pile[1:]

    def hear(self, seat: int, answer: Move) -> None:
        self.state.turn = seat
        self.tell("answer", seat, cell=answer.cell, words=answer.words)
        verdict = judge(self.state, answer).kind
        self.tell(verdict, seat, words=answer.words)
        if verdict == "jury":
            self.summon_jury(answer)
        else:
            self.decide(answer, is_accepted=verdict == "right")

    def summon_jury(self, claim: Move) -> None:
        self.state.phase, self.state.claim, self.state.passed = "jury", claim, frozenset()

    def vote(self, seat: int, move: Move) -> None:
        state = self.state
        self.tell(f"vote_{move.kind}", seat)
        if state.phase == "settle":
            self._close_jury(is_accepted=move.kind == "yes")
            return
        box = {"yes": "ayes", "no": "noes", "pass": "passed"}[move.kind]
        setattr(state, box, getattr(state, box) | {seat})
        if state.awaited:
            return
        if len(state.ayes) == len(state.noes) and state.claimant != state.leader:
            state.phase = "settle"
            self.tell("split_jury", state.leader)
        else:
            self._close_jury(is_accepted=len(state.ayes) > len(state.noes))

    def _close_jury(self, *, is_accepted: bool) -> None:
        state, claim = self.state, self.state.claim
        assert claim
        state.claim, state.ayes, state.noes, state.passed = None, *[frozenset[int]()] * 3
        self.tell("accepted" if is_accepted else "rejected", state.claimant)
        self.decide(claim, is_accepted=is_accepted)
