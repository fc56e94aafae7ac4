"""Split drawn in characters. Without colour or suit symbols, a card is its notation."""

from collections.abc import Iterator, Sequence

from movewright.core.cards.pack import GLYPHS, RANKS, SUIT_NAMES, SUITS, Card
from movewright.core.messages import about, counted, msg
from movewright.core.play.protocols import Scene
from movewright.core.show.styled import Row, Span, padded, table
from movewright.split.moves import Effect, Move
from movewright.split.position import Position
from movewright.split.sheet import ROWS
from movewright.split.show.layout import Shown, lay_out
from movewright.split.show.words import BONUSES, name_row, seat_facts, seat_label, state_line
from movewright.split.text.refusals import GRADES

_INKS = {"red": "#c8102e", "black": "#1c1c22"}
_FACE, _MARKED_FACE = "#f7f3e8", "#ffd966"
_GUTTER = 9
_CARDS_A_LINE = 14


def draw(scene: Scene[Position], move: Move | None) -> Iterator[Row]:
    position, names = scene
    layout = lay_out(position, move)
    yield [Span(state_line(scene), "bold")]
    yield []
    for seat in range(position.players):
        is_mover = seat == position.to_move and not position.is_over
        label = Span(("> " if is_mover else "  ") + seat_label(scene, seat), "bold")
        yield [label, Span("  " + seat_facts(position, seat), "dim")]
        yield from _shelf("  " + msg("table"), layout.tables[seat], _CARDS_A_LINE // 2)
        yield from _shelf("  " + msg("holds"), layout.known[seat], _CARDS_A_LINE)
    if any(any(marks.values()) for marks in position.marks):
        cells = (
            [name, *(str(count or ".") for count in marks.values()), str(score)]
            for name, marks, score in zip(names, position.marks, position.scores, strict=True)
        )
        yield []
        headings = [msg("Marks"), *map(name_row, ROWS), msg("total")]
        yield from table(headings, cells, align="<" + ">" * (len(ROWS) + 1))
    if position.is_over:
        return
    yield []
    yield from _row(layout.row)
    if position.seat != position.to_move and layout.hand is not None:
        yield [Span(about(names[position.seat], "As {name} sees it:", "As I see it:"), "dim")]
    if layout.hand:
        yield from _shelf(msg("Hand"), layout.hand, _CARDS_A_LINE)
    else:
        state = msg("not given") if layout.hand is None else msg("empty")
        yield [padded(msg("Hand"), _GUTTER), state]


def effect_rows(position: Position, move: Move, effect: Effect) -> Iterator[Row]:
    if effect.grade:
        yield [msg("A {} match. Its bonus: {}.", GRADES[effect.grade], BONUSES[effect.grade])]
    for name, gain in zip(position.names, effect.gains, strict=True):
        if gain:
            yield [f"{gain:>+5}  ", msg("on the sheet of {}", name)]
    points = counted(effect.gains[position.to_move], "point")
    yield [Span(msg("{} is legal, and worth {} on the sheet", move, points), "bold")]


def unseen_rows(position: Position) -> Iterator[Row]:
    """The copies of each card, by suit and rank."""
    unseen, pile = position.unseen, position.pile_size
    total = counted(len(unseen), "unseen card")
    yield [msg("{}: {} in the pile, {} in hands", total, pile, len(unseen) - pile)]
    cells = (
        [SUIT_NAMES[name], *(str(unseen.count(rank + suit) or ".") for rank in RANKS)]
        for suit, name in SUITS.items()
    )
    yield from table(["", *RANKS], cells, align="<" + ">" * len(RANKS))


def _row(row: Sequence[Shown]) -> Iterator[Row]:
    """The discards, each above the number that takes it."""
    if not row:
        yield [padded(msg("Row"), _GUTTER), msg("empty")]
    for n, line in enumerate(_shelf(msg("Row"), row, _CARDS_A_LINE)):
        part = list(enumerate(row))[n * _CARDS_A_LINE : (n + 1) * _CARDS_A_LINE]
        counts = "".join(f"{len(row) - at:>{len(card) + 1}}  " for at, ((card,), _) in part)
        yield line
        yield [Span(padded("" if n else "  take", _GUTTER - 1) + counts, "dim")]


def _shelf(label: str, items: Sequence[Shown], a_line: int) -> Iterator[Row]:
    for start in range(0, len(items), a_line):
        line: list[Span | str] = [padded("" if start else label, _GUTTER - 1)]
        for cards, is_marked in items[start : start + a_line]:
            line += [*_item(cards, is_marked), " "]
        yield line


def _item(cards: Sequence[Card], is_marked: bool) -> Iterator[Span]:
    face = _MARKED_FACE if is_marked else _FACE
    plain = f"{_INKS['black']} on {face}"
    for n, card in enumerate(cards):
        yield Span("+" if n else "[" if is_marked else " ", plain)
        yield Span(str(card), f"bold {_INKS[card.colour]} on {face}", card.rank + GLYPHS[card[-1]])
    yield Span("]" if is_marked else " ", plain)
