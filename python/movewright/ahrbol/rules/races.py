"""ABC and Speed, where all search at once and the first to call may answer."""

from abc import abstractmethod
from typing import Final

from movewright.ahrbol.moves import Move
from movewright.ahrbol.rules.variant import Variant
from movewright.ahrbol.state import TIMER_SECONDS
from movewright.core.play.seats import replaced

IDLE_ROLLS: Final = 6
"""A small field may hold nothing for any face, so it is replaced after this many rolls in vain."""


class Race(Variant):
    @abstractmethod
    def reward(self, seat: int, cell: str) -> None: ...

    @abstractmethod
    def nobody_finds(self) -> None: ...

    @abstractmethod
    def everyone_is_out(self) -> None: ...

    def make(self, seat: int, move: Move) -> None:
        state = self.state
        if move.kind == "answer":
            self.hear(seat, move)
        elif move.kind == "call" and state.phase == "answer":
            self.tell("call", seat)
            self.tell("together")
            self.roll()
        elif move.kind == "call":
            state.phase, state.turn = "answer", seat
            self.tell("call", seat)
        elif state.phase == "answer":
            self.tell("no_answer", seat)
            self.decide(move, is_accepted=False)
        else:
            state.passed |= {seat}
            self.tell("gives_up", seat)
            if not state.awaited:
                self.nobody_finds()

    def decide(self, claim: Move, *, is_accepted: bool) -> None:
        state = self.state
        if is_accepted:
            assert claim.cell
            self.reward(state.turn, claim.cell)
            return
        state.out |= {state.turn}
        self.tell("out", state.turn)
        if state.contenders:
            self.search()
        else:
            state.out = frozenset()
            self.tell("all_out")
            self.everyone_is_out()

    def roll(self) -> None:
        state = self.state
        state.letters = self.chance.roll(state.rules.deck.die(state.language))
        self.tell("roll", state.leader, words=state.letters)
        self.search()

    def search(self) -> None:
        self.state.phase, self.state.passed = "search", frozenset()


class Abc(Race):
    def begin(self) -> None:
        self.lay_field()
        self.roll()

    def reward(self, seat: int, cell: str) -> None:
        if self.state.is_tie_break:
            self.win(seat)
            return
        self.take(cell)
        self.state.idle_rolls = 0
        if self.score(seat):
            self.roll()

    def nobody_finds(self) -> None:
        self.tell("nobody")
        self.state.idle_rolls = (self.state.idle_rolls + 1) % IDLE_ROLLS
        if not self.state.idle_rolls:
            self.lay_field(with_won=False)
            self.tell("new_field")
        self.roll()

    def everyone_is_out(self) -> None:
        self.roll()


class Speed(Race):
    def begin(self) -> None:
        self.state.field = (None,) * self.state.players
        self._deal(range(1, len(self.state.rules.deck.cards) + 1))

    def reward(self, seat: int, cell: str) -> None:
        state = self.state
        state.stacks = replaced(state.stacks, seat, state.stacks[seat] + self._clear_table())
        if self.score(seat):
            self._turn_cards(with_roll=True)

    def nobody_finds(self) -> None:
        """There is no point in waiting for the timer."""
        self.tell("nobody")
        self._turn_cards(with_roll=False)

    def time_up(self) -> None:
        self.tell("time_up")
        self._turn_cards(with_roll=False)

    def everyone_is_out(self) -> None:
        self._turn_cards(with_roll=True)

    def search(self) -> None:
        super().search()
        self.state.timer = TIMER_SECONDS

    def _remaining(self) -> list[int]:
        return [seat for seat in range(self.state.players) if seat not in self.state.dropped]

    def _clear_table(self) -> tuple[int, ...]:
        state = self.state
        cards = (*state.covered, *filter(None, state.field))
        state.field, state.covered = (None,) * state.players, ()
        return cards

    def _deal(self, cards: range | tuple[int, ...]) -> None:
        state, seats, order = self.state, self._remaining(), self.chance.shuffled(cards)
        size = len(order) // len(seats)
        dealt = {seat: tuple(order[n * size : (n + 1) * size]) for n, seat in enumerate(seats)}
        state.stacks = tuple(dealt.get(seat, ()) for seat in range(state.players))
        state.pile += tuple(order[size * len(seats) :])
        state.out = frozenset()
        self._turn_cards(with_roll=True)

    def _turn_cards(self, *, with_roll: bool) -> None:
        state = self.state
        if not any(state.stacks):
            self.tell("table_dealt")
            self._deal(self._clear_table())
            return
        for seat in self._remaining():
            self._turn_card(seat)
        if len(remaining := self._remaining()) == 1:
            self.win(remaining[0])
            return
        self.tell("cards_turned")
        if not state.contenders:  # the last ones in the round have just dropped out
            state.out, with_roll = frozenset(), True
            self.tell("all_out")
        if with_roll:
            self.roll()
        else:
            self.search()

    def _turn_card(self, seat: int) -> None:
        state = self.state
        stack, top = state.stacks[seat], state.field[seat]
        if not stack:
            state.dropped |= {seat}
            self.tell("dropped", seat)
            return
        state.covered += (top,) if top else ()
        state.field = replaced(state.field, seat, stack[0])
        state.stacks = replaced(state.stacks, seat, stack[1:])
