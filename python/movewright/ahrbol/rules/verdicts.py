"""What the deck has to say about an answer."""

from collections.abc import Iterator
from typing import NamedTuple

from movewright.ahrbol.deck.answers import Word, first_letter, last_letter, match, words
from movewright.ahrbol.deck.cards import Card, Thing
from movewright.ahrbol.moves import Move
from movewright.ahrbol.state import Link, State

_UNLISTED = "?"


class Verdict(NamedTuple):
    kind: str
    """`right`, `jury`, or why it is wrong: `wrong_letter` or `used`."""
    link: Link


def wanted_letters(state: State) -> str:
    """What an answer may start with. Empty when any letter will do."""
    return last_letter(state.chain[-1].text, state.language) if state.chain else state.letters


def unused_words(state: State) -> Iterator[tuple[str, Word]]:
    """What the deck lists on the field and no chain holds, with its cell."""
    used = {link.thing for link in state.chain}
    for cell, card in state.cards.items():
        listed = words([card], state.language)
        yield from ((cell, word) for word in listed if word.thing.key not in used)


def right_answers(state: State) -> Iterator[tuple[str, Word]]:
    letters = wanted_letters(state)
    return (found for found in unused_words(state) if not letters or found[1].first in letters)


def judge(state: State, answer: Move) -> Verdict:
    assert answer.cell
    assert answer.words
    language, letters = state.language, wanted_letters(state)
    used = {link.thing for link in state.chain}
    listed = match(answer.words, [state.cards[answer.cell]], language)
    links = [Link(answer.cell, word.text, word.thing.key) for word in listed]
    link = next((link for link in links if link.thing not in used), None)
    if link is None:
        link = links[0] if links else Link(answer.cell, answer.words, _UNLISTED + answer.words)
    if letters and first_letter(link.text, language) not in letters:
        return Verdict("wrong_letter", link)
    if link.thing in used or (not listed and _was_said(state, answer.words)):
        return Verdict("used", link)
    return Verdict("right" if listed else "jury", link)


def _was_said(state: State, text: str) -> bool:
    """Only the chain can tell whether a word that the deck does not list is new."""
    names = {state.language: tuple(link.text for link in state.chain)}
    said = Card(0, "", (Thing("", "", names, (), frozenset(), 1),))
    return bool(state.chain and match(text, [said], state.language))
