"""Memory: find the leader's secret thing by questions, before 25 of them get a no."""

from movewright.ahrbol.deck.answers import Word, match
from movewright.ahrbol.deck.cards import Thing
from movewright.ahrbol.moves import Move
from movewright.ahrbol.rules.variant import Variant
from movewright.ahrbol.state import Question, State


def things_on_field(state: State) -> dict[str, tuple[str, Thing]]:
    """What the secret may be, by key, each with a cell that shows it."""
    found: dict[str, tuple[str, Thing]] = {}
    for cell, card in state.cards.items():
        for thing in card.things:
            found.setdefault(thing.key, (cell, thing))
    return found


def named(state: State, move: Move) -> list[Word]:
    """What the words of a pick or a guess name on the field, a thing's own first name first."""
    cards = [card for cell, card in state.cards.items() if move.cell in (None, cell)]
    listed = match(move.words or "", cards, state.language)
    return sorted(listed, key=lambda word: word.text != word.thing.name(state.language))


def pictured(state: State, move: Move) -> list[str]:
    """The keys of the whole things among them."""
    return [word.thing.key for word in named(state, move) if word.thing is word.whole]


def truth(state: State, move: Move, secret: str) -> bool | None:
    """The deck's answer to a question or a guess, if it has one."""
    deck = state.rules.deck
    if move.kind == "ask":
        return move.words in deck.things[secret].facts if move.words in deck.facts else None
    listed = named(state, move)
    return any(word.thing.key == secret for word in listed) if listed else None


def wording(state: State, move: Move) -> str:
    fact = state.rules.deck.facts.get(move.words or "") if move.kind == "ask" else None
    return fact[state.language] if fact else move.words or ""


class Memory(Variant):
    def begin(self) -> None:
        state = self.state
        state.phase, state.secret, state.asked, state.passed = "pick", None, (), frozenset()
        state.turn = self.next_seat(state.leader)
        self.lay_field()
        self.tell("to_pick", state.leader)

    def make(self, seat: int, move: Move) -> None:
        state = self.state
        if move.kind == "pick":
            state.phase, state.secret = "ask", pictured(state, move)[0]
            self.tell("picked", seat)
        elif move.kind == "dispute":
            self._dispute(seat, move)
        elif state.phase == "ask":
            self._ask(seat, move)
        elif state.phase == "reply":
            self.tell(f"reply_{move.kind}", seat)
            self._reply({"yes": True, "no": False}.get(move.kind))
        else:
            state.passed |= {seat}
            self.tell("agrees", seat)
            if not state.awaited:
                self.score(state.leader)

    def decide(self, claim: Move, *, is_accepted: bool) -> None:
        """What was judged is the leader's answer. In a jury's time, `turn` holds the disputer."""
        if is_accepted:
            self.tell("answer_stands", self.state.leader)
            self.state.phase = "reveal"
        else:
            self._depose(self.state.turn)

    def _ask(self, seat: int, move: Move) -> None:
        state = self.state
        assert state.secret
        state.phase, state.asked = "reply", (*state.asked, Question(move))
        self.tell(move.kind, seat, words=wording(state, move))
        if move.kind == "guess":
            is_right = truth(state, move, state.secret)
            if is_right is None:
                self.tell("unlisted_guess", state.leader, words=move.words)
            else:
                self.tell("right" if is_right else "wrong_guess", seat, words=move.words)
                self._reply(is_right)

    def _reply(self, answer: bool | None) -> None:
        state = self.state
        *earlier, question = state.asked
        kept = [] if answer is None else [question._replace(answer=answer)]
        state.phase, state.asked = "ask", (*earlier, *kept)
        if answer and question.move.kind == "guess":
            self._reveal()
            self.score(state.turn)
        elif answer is False:
            self.tell("chances", words=str(state.chances))
            state.turn = self.next_seat(state.turn, skipping=[state.leader])
            if not state.chances:
                state.phase = "reveal"
                self._reveal()

    def _dispute(self, seat: int, move: Move) -> None:
        state, index = self.state, int(move.words or 0) - 1
        question = state.asked[index]
        assert state.secret
        disputed = question._replace(was_disputed=True)
        state.asked = (*state.asked[:index], disputed, *state.asked[index + 1 :])
        self.tell("dispute", seat, words=wording(state, question.move))
        right_answer = truth(state, question.move, state.secret)
        if right_answer is None:
            state.turn = seat
            self.tell("dispute_jury", state.leader)
            self.summon_jury(move)
        elif right_answer == question.answer:
            self.tell("answer_stands", state.leader)
        else:
            self._depose(seat)

    def _depose(self, disputer: int) -> None:
        self.tell("leader_wrong", self.state.leader)
        if self.state.chances:
            self._reveal()
        self.state.leader = disputer
        self.begin()

    def _reveal(self) -> None:
        cell, thing = things_on_field(self.state)[self.state.secret or ""]
        self.tell("reveal", self.state.leader, cell=cell, words=thing.name(self.state.language))
