"""Which moves a seat may make. All of it follows from what that seat knows."""

import re
from collections.abc import Iterator
from typing import Final

from movewright.ahrbol.deck.answers import first_letter
from movewright.ahrbol.moves import CELL, Move, to_clock
from movewright.ahrbol.rules.memory import named, pictured, things_on_field, wording
from movewright.ahrbol.rules.verdicts import right_answers
from movewright.ahrbol.state import Question, State
from movewright.ahrbol.wording import refusal

SAME_MOMENT: Final = 0.05
"""Of two calls within this many seconds, nobody can tell which was first."""

_KINDS = {
    "search": ("answer", "call", "pass"),
    "answer": ("answer", "pass"),
    "jury": ("yes", "no", "pass"),
    "settle": ("yes", "no"),
    "turn": ("turn",),
    "open": ("answer",),
    "name": ("answer", "pass"),
    "pick": ("pick",),
    "ask": ("ask", "guess", "dispute"),
    "reply": ("yes", "no", "pass"),
    "reveal": ("dispute", "pass"),
}
_ABOUT_PLACE = re.compile(
    rf"\b(?:{CELL}|columns?|kolom|(?:first|second|third|fourth|fifth|last|top|bottom|in) row"
    r"|(?:on|to) the (?:left|right)|(?:left|right|top|bottom|upper|lower) half"
    r"|at the (?:top|bottom)|(?:\w+[ds]t?e|in|op) rij"
    r"|links|rechts|bovenaan|onderaan|(?:linker|rechter)(?:helft|kant))\b",
    re.IGNORECASE,
)


def kinds_for(state: State, seat: int) -> tuple[str, ...]:
    if seat in state.awaited:
        return _KINDS[state.phase]
    if state.phase == "search" and seat in state.contenders:  # who gave up may yet see something
        return ("answer", "call")
    return ("dispute",) if state.phase == "ask" and seat != state.leader else ()


def checked(state: State, seat: int, move: Move, at: float) -> Move:
    """The move as the rules take it, without its delay. Raises IllegalMove."""
    language = state.language
    if state.phase == "over":
        raise refusal("game-over", language)
    if move.kind == "call" and state.phase == "answer" and seat in state.contenders:
        if seat != state.turn and to_clock(at - state.clock) <= SAME_MOMENT:
            return Move("call")
        raise refusal("too-late", language)
    kinds = kinds_for(state, seat)
    if not kinds:
        is_out = seat not in state.contenders
        raise refusal("out" if is_out else "not-your-turn", language)
    if move.kind not in kinds:
        raise refusal("wrong-phase", language, ", ".join(kinds))
    if move.cell and dict(zip(state.cells, state.field, strict=True)).get(move.cell) is None:
        raise refusal("no-card", language, move.cell, cells=[move.cell])
    if move.kind == "turn" and move.cell == state.turned:
        raise refusal("already-turned", language, state.turned or "", cells=[state.turned])
    if move.words and move.kind != "dispute" and not first_letter(move.words, language):
        raise refusal("no-word", language, move.words)
    if move.kind == "pick" and not pictured(state, move):
        raise refusal("not-pictured", language)
    if move.kind == "ask":
        return _checked_question(state, move)
    return _checked_dispute(state, move) if move.kind == "dispute" else move.delayed(0)


def legal_moves(state: State, seat: int) -> list[Move]:
    """Of moves with free words, those that the deck lists and does not call wrong."""
    moves = (move for kind in kinds_for(state, seat) for move in _of_kind(state, kind))
    return list(dict.fromkeys(moves))


def _of_kind(state: State, kind: str) -> Iterator[Move]:
    if kind == "answer":
        yield from (Move(kind, cell, word.text) for cell, word in right_answers(state))
    elif kind == "turn":
        yield from (Move(kind, cell) for cell in state.cells if cell != state.turned)
    elif kind in ("pick", "guess"):
        for cell, thing in things_on_field(state).values():
            yield Move(kind, cell if kind == "pick" else None, thing.name(state.language))
    elif kind == "ask":
        asked = {question.move for question in state.asked}
        questions = (Move(kind, None, key) for key in state.rules.deck.facts)
        yield from (move for move in questions if move not in asked)
    elif kind == "dispute":
        for number, question in enumerate(state.asked, 1):
            if not _bar_to_dispute(state, question):
                yield Move(kind, None, str(number))
    else:
        yield Move(kind)


def as_fact(state: State, move: Move) -> Move:
    """A question of the deck, given by its key or in full, goes by its key."""
    typed, facts = _plain(move.words or ""), state.rules.deck.facts
    keys = (key for key, fact in facts.items() if typed in map(_plain, (key, *fact.values())))
    return Move("ask", None, move.words if move.words in facts else next(keys, move.words))


def _checked_question(state: State, typed: Move) -> Move:
    move = as_fact(state, typed)
    if move.words not in state.rules.deck.facts and _ABOUT_PLACE.search(move.words or ""):
        raise refusal("about-place", state.language)
    if any(question.move == move for question in state.asked):
        raise refusal("asked-before", state.language, wording(state, move))
    return move


def _checked_dispute(state: State, move: Move) -> Move:
    number = int(move.words or len(state.asked))
    if not 1 <= number <= len(state.asked):
        raise refusal("no-such-answer", state.language, str(number))
    if reason := _bar_to_dispute(state, state.asked[number - 1]):
        raise refusal(reason, state.language)
    return Move("dispute", None, str(number))


def _bar_to_dispute(state: State, question: Question) -> str | None:
    """What the deck cannot settle takes a jury, which has to know the secret."""
    if question.was_disputed:
        return "disputed-before"
    move = question.move
    is_listed = move.words in state.rules.deck.facts if move.kind == "ask" else named(state, move)
    return None if is_listed or state.phase == "reveal" else "dispute-later"


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
