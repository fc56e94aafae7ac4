"""The field and the deck, for a terminal."""

from collections.abc import Collection, Iterator, Mapping
from itertools import zip_longest
from textwrap import wrap

from movewright.ahrbol.deck.cards import Card, Thing
from movewright.ahrbol.deck.deck import Deck
from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position, state_of
from movewright.ahrbol.show import summary
from movewright.ahrbol.state import State
from movewright.ahrbol.wording import COLOURS
from movewright.core.language import in_language
from movewright.core.messages import joined
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Row, Span, padded, width_of

_TAGS = {
    "white": "black on bright_white",
    "green": "black on green",
    "yellow": "black on bright_yellow",
    "blue": "bright_white on blue",
    "purple": "bright_white on magenta",
    "red": "bright_white on red",
}

_BORDER_STYLES = {border: border for border in _TAGS} | {"purple": "magenta"}
_ROOM = 10
"""The columns for a card's pictures. Six cards with their tags then fit in 80."""
CARD_WIDTH = _ROOM + 3
_JOINER = "\u200d"


def draw(scene: Scene[Position], move: Move | None) -> Iterator[Row]:
    """In Pairs, with every card that has been seen."""
    view = state_of(scene.position)
    yield [Span(summary.heading(view), "bold")]
    yield [joined("   ", summary.standings(view, scene.names))]
    yield []
    yield from field_rows(view, view.cards, marked=[move.cell] if move and move.cell else [])
    yield from ([line] for line in summary.answers_so_far(view))
    if task := summary.task(view):
        yield [Span(task, "bold")]


def field_rows(
    view: State, shown: Mapping[str, Card], *, marked: Collection[str] = ()
) -> Iterator[Row]:
    """The cards that are not `shown` lie face down."""
    cells = [cell for cell, card in zip(view.cells, view.field, strict=True) if card is not None]
    faces = {cell: _face(view, shown.get(cell)) for cell in cells}
    for start in range(0, len(cells), view.columns):
        row = cells[start : start + view.columns]
        for index, lines in enumerate(zip_longest(*(faces[cell] for cell in row), fillvalue="")):
            spans = []
            for cell, line in zip(row, lines, strict=True):
                style = _TAGS[shown[cell].border] if cell in shown else "reverse dim"
                spans.append(Span("  " if index else cell, style))
                gap = " " * (_ROOM - width_of(line)) + (
                    "<" if cell in marked and not index else " "
                )
                spans += [Span(line), Span(gap, "bold" if cell in marked else "")]
            yield spans
        yield []


def _face(view: State, card: Card | None) -> list[str]:
    if card is None:
        return [" ........"]
    if view.game == "pairs":  # in words too, for whoever cannot tell the colours apart
        return [f" {in_language(view.language, COLOURS[card.border])}"]
    lines = [""]
    # The pictures come first, and leave the names that stand for others a line of their own.
    for label in sorted((_label(thing, view.language) for thing in card.things), key=width_of):
        if lines[-1] and width_of(lines[-1] + label) > _ROOM:
            lines.append("")
        first, *rest = wrap(label, _ROOM) if width_of(label) > _ROOM else [label]
        lines[-1:] = [lines[-1] + first, *rest]
    return lines


def _label(thing: Thing, language: str) -> str:
    """A terminal cannot be trusted to join emoji, and a letter needs room around it."""
    label = f"[{thing.name(language)}]" if _JOINER in thing.picture else thing.label(language)
    label = label.strip("[]") if len(label) > _ROOM else label
    return label + " " * (width_of(label) == 1)


def draw_deck(deck: Deck, language: str) -> Iterator[Row]:
    for card in deck.cards:
        things = ", ".join(_captioned(thing, language) for thing in card.things)
        border = Span(padded(COLOURS[card.border], 6), _BORDER_STYLES[card.border])
        yield [Span(f"{card.number:>3} ", "bold"), border, f" {things}"]


def _captioned(thing: Thing, language: str) -> str:
    return thing.label(language) if thing.is_image else f"{thing.picture} {thing.name(language)}"
