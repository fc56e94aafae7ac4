"""Pairs: turn two cards, in search of equal borders."""

from collections.abc import Iterable

from movewright.ahrbol.moves import Move
from movewright.ahrbol.rules.variant import Variant
from movewright.ahrbol.state import State


def has_pair(state: State, cards: Iterable[int | None]) -> bool:
    borders = [state.rules.deck.cards[card - 1].border for card in cards if card]
    return len(set(borders)) < len(borders)


class Pairs(Variant):
    def begin(self) -> None:
        self.state.phase, self.state.turn = "turn", self.next_seat(self.state.leader)
        self.lay_field()
        self._ensure_a_pair()

    def make(self, seat: int, move: Move) -> None:
        state, cell, cards = self.state, move.cell, self.state.cards
        assert cell
        self.tell("turned", seat, cell=cell, words=cards[cell].border, card=cards[cell].number)
        state.seen = (*(other for other in state.seen if other != cell), cell)
        first, state.turned = state.turned, None if state.turned else cell
        if first is None:
            return
        if cards[first].border != cards[cell].border:
            self.tell("no_pair", seat)
            state.turn = self.next_seat(seat)
            return
        self.tell("pair", seat)
        self.take(first, cell)
        state.seen = tuple(other for other in state.seen if other not in (first, cell))
        if self.score(seat):
            self._ensure_a_pair()

    def _ensure_a_pair(self) -> None:
        state = self.state
        if has_pair(state, state.field):
            return
        self.tell("no_pair_left")
        state.seen = ()
        while not has_pair(state, state.field):
            self.lay_field(with_won=not has_pair(state, state.field + state.pile))
