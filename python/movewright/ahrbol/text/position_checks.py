"""Refuses a written position from which no game could go on."""

from collections import Counter
from collections.abc import Iterator, Mapping

from movewright.ahrbol.rules.hidden import unseen_cards
from movewright.ahrbol.rules.memory import truth
from movewright.ahrbol.state import TIMER_SECONDS, State
from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg


def check_position(state: State, places: Mapping[str, Place]) -> None:
    for key, cause in _faults(state):
        raise NotationError(cause, places.get(key, places["field"]))


def _faults(state: State) -> Iterator[tuple[str, str]]:
    """Each with the key to look at."""
    for card, count in Counter(filter(None, (*state.field, *state.won, *state.covered))).items():
        if count > 1:
            yield "field", msg("card {} is there twice", card)
    if sum(map(len, state.stacks)) + state.field.count(0) > len(unseen_cards(state)):
        yield "stacks", msg("the deck has too few cards for this position")
    if state.is_tie_break and state.rules.variant != "olympiad":
        yield "tie_break", msg("only the Olympiad has a tie-break")
    if state.phase == "over":
        return
    if state.winner is not None or max(state.points) >= state.rules.target:
        yield "points", msg("this game has been won, so it needs 'phase: over'")
    if (state.timer or 0) > TIMER_SECONDS:
        yield "timer", msg("the timer runs for {:g} seconds", TIMER_SECONDS)
    if not state.awaited or len(state.contenders) < (2 if state.game == "chain" else 1):
        yield "out", msg("too few players are left to go on")
    if state.phase in ("answer", "name", "jury", "settle") and state.turn not in state.contenders:
        yield "turn", msg("seat {} has the turn, and is out", state.turn)
    yield from _jury_faults(state)
    if state.game in ("abc", "speed") and not state.letters:
        yield "roll", msg("the position has no 'roll:', such as AGMT")
    if state.game == "chain" and state.phase == ("open" if state.chain else "name"):
        yield "phase", msg("a chain is 'open' before its first word, and 'name' after it")
    if state.game == "speed":
        yield from _speed_faults(state)
    if state.game == "memory":
        yield from _memory_faults(state)


def _jury_faults(state: State) -> Iterator[tuple[str, str]]:
    claim = state.claim
    if (claim is not None) != (state.phase in ("jury", "settle")):
        yield "claim", msg("a 'claim:' goes with 'phase: jury' or 'phase: settle'")
    is_on_a_card = claim and claim.kind == "answer" and claim.cell in state.cards
    if claim and state.game != "memory" and not is_on_a_card:
        yield "claim", msg("the claim must be an answer on a card of the field")


def _speed_faults(state: State) -> Iterator[tuple[str, str]]:
    if state.players - len(state.dropped) < 2:
        yield "dropped", msg("too few players are left to go on")
    for seat, (card, stack) in enumerate(zip(state.field, state.stacks, strict=True)):
        if seat in state.dropped and stack:
            yield "stacks", msg("seat {} has dropped out, and cannot have a stack", seat)
        if seat not in state.dropped and card is None:
            yield "field", msg("seat {} is in the game, and must have a card on the table", seat)


def _memory_faults(state: State) -> Iterator[tuple[str, str]]:
    answers = [question.answer for question in state.asked]
    if state.turn == state.leader:
        yield "turn", msg("the leader does not ask")
    if None in answers[:-1] or (answers[-1:] == [None]) != (state.phase == "reply"):
        yield "asked", msg("the last question is 'open' in 'phase: reply', and no other ever is")
    if state.chances < 0 or (state.chances == 0) != (state.phase in ("reveal", "jury")):
        yield "asked", msg("after the 25th no, and only then, comes 'phase: reveal'")
    if state.phase == "pick" and (state.secret or state.asked):
        yield "phase", msg("nothing is secret or asked before the leader picks")
    if state.phase in ("reveal", "jury") and not state.secret:
        yield "phase", msg("the position has no 'secret:' to reveal")
    for question in state.asked:
        move = question.move
        is_found = question.answer or (state.secret and truth(state, move, state.secret))
        if move.kind == "guess" and is_found:
            yield "asked", msg("a right guess ends the game, so it needs 'phase: over'")
