"""What a seat has not seen: what it may be, and one way to fill it in."""

from collections.abc import Iterator

from movewright.ahrbol.rules.chance import Chance
from movewright.ahrbol.rules.memory import named, things_on_field
from movewright.ahrbol.state import UNKNOWN, State


def unseen_cards(view: State) -> list[int]:
    seen = {*view.field, *view.won, *view.covered}
    return [card.number for card in view.rules.deck.cards if card.number not in seen]


def suspects(view: State, *, recall: int | None = None) -> list[str]:
    """The things that best fit every wrong guess and the last `recall` answers.

    A leader who is a person may differ from the deck, so this is never empty.
    """
    things, facts = things_on_field(view), view.rules.deck.facts
    answered = [question for question in view.asked if question.answer is not None]
    misfits = dict.fromkeys(things, 0)
    for question in answered:
        if question.move.kind == "guess":
            for key in {word.thing.key for word in named(view, question.move)} & things.keys():
                misfits[key] += len(answered)  # outweighs all the questions
    heeded = [question for question in answered if question.move.kind == "ask"]
    for question in heeded[-recall:] if recall else heeded:
        if question.move.words in facts:
            for key, (_, thing) in things.items():
                misfits[key] += (question.move.words in thing.facts) != question.answer
    fewest = min(misfits.values())
    return [key for key, count in misfits.items() if count == fewest]


def filled_in(view: State, chance: Chance) -> State:
    """One shuffle of the unseen cards goes to the field, then to the stacks, then to the pile."""
    state = view.copy()
    cards: Iterator[int] = iter(chance.shuffled(unseen_cards(view)))
    state.field = tuple(next(cards) if card == UNKNOWN else card for card in view.field)
    state.stacks = tuple(tuple(next(cards) for _ in stack) for stack in view.stacks)
    state.pile = tuple(cards)
    return state
