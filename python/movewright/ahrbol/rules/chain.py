"""Word chain: each word starts with the last letter of the one before."""

from movewright.ahrbol.moves import Move
from movewright.ahrbol.rules.variant import Variant
from movewright.ahrbol.rules.verdicts import judge, wanted_letters
from movewright.ahrbol.state import TIMER_SECONDS


class Chain(Variant):
    def begin(self) -> None:
        state = self.state
        state.phase, state.turn, state.chain, state.timer = "open", state.leader, (), None
        self.lay_field()
        self.tell("new_chain", state.leader)

    def make(self, seat: int, move: Move) -> None:
        if move.kind == "pass":
            self.tell("gives_up", seat)
            self._put_out()
        else:
            self.hear(seat, move)

    def time_up(self) -> None:
        self.tell("time_up")
        self._put_out()

    def decide(self, claim: Move, *, is_accepted: bool) -> None:
        state = self.state
        if is_accepted:
            state.chain += (judge(state, claim).link,)
            self._pass_on()
        else:
            state.phase = "name" if state.chain else "open"

    def _put_out(self) -> None:
        state = self.state
        state.out |= {state.turn}
        self.tell("out", state.turn)
        if len(state.contenders) > 1:
            self._pass_on()
        elif self.score(state.contenders[0]):
            self.begin()

    def _pass_on(self) -> None:
        state = self.state
        state.turn = self.next_seat(state.turn, skipping=state.out)
        state.phase, state.timer = "name", TIMER_SECONDS
        self.tell("letter", state.turn, words=wanted_letters(state))
