"""Split drawn as SVG."""

from collections.abc import Sequence

from movewright.core.cards.pack import Card, plural
from movewright.core.messages import Say, joined, laid_out, listed, msg, sentences
from movewright.core.play.protocols import Scene
from movewright.core.show import svg
from movewright.split.moves import Move, grade
from movewright.split.position import Position
from movewright.split.sheet import MINUS, Marks
from movewright.split.show.layout import Shown, lay_out
from movewright.split.show.words import describe, name_row, seat_facts, seat_label, state_line
from movewright.split.text.refusals import GRADES

_WIDTH, _GUTTER = 760, 84
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 40, 56, 6
_INKS = {"red": "#c8102e", "black": "#1c1c22"}

# Paths and not characters, which some fonts lack and others turn into emoji.
_STEM = '<path d="M0 1Q-1 8-4 10H4Q1 8 0 1Z"/>'
_SUITS = {
    "clubs": '<circle cy="-5" r="4.8"/><circle cx="-5" cy="2" r="4.8"/>'
    f'<circle cx="5" cy="2" r="4.8"/><circle r="2.5"/>{_STEM}',
    "diamonds": '<path d="M0-11L8 0L0 11L-8 0Z"/>',
    "hearts": '<path d="M0 10C-16-2-7-14 0-5C7-14 16-2 0 10Z"/>',
    "spades": f'<path d="M0-11C-17 2-7 11 0 3C7 11 17 2 0-11Z"/>{_STEM}',
}


class _Page(svg.Page):
    def shelf(self, label: str, items: Sequence[Shown], notes: Sequence[str] = ()) -> None:
        """Cards or matches from left to right, with a note under each if there are notes."""
        if not items:
            return
        pitch = len(items[0][0]) * _CARD_WIDTH + _GAP
        a_line = (_WIDTH - svg.MARGIN - _GUTTER + _GAP) // pitch
        height = _CARD_HEIGHT + (26 if notes else 10)
        top = self.bottom + 12
        label, notes = self.say(label), list(map(self.say, notes))
        self.parts.append(svg.text(label, svg.MARGIN, top + _CARD_HEIGHT // 2 + 5, svg.FAINT))
        for n, (cards, is_marked) in enumerate(items):
            x, y = _GUTTER + n % a_line * pitch, top + n // a_line * height
            self.parts.append(_item(self.say, cards, x, y, is_marked))
            if notes:
                middle = x + (pitch - _GAP) // 2
                note = svg.text(notes[n], middle, y + _CARD_HEIGHT + 15, svg.FAINT, anchor="middle")
                self.parts.append(f'<g font-size="12">{note}</g>')
            self.bottom = y + height - 10


@laid_out
def picture(say: Say, scene: Scene[Position], move: Move | None) -> str:
    position = scene.position
    layout = lay_out(position, move)
    page = _Page(say, _WIDTH)
    page.write(state_line(scene))
    for seat, matches in enumerate(layout.tables):
        page.rule()
        is_mover = seat == position.to_move and not position.is_over
        heading = seat_label(scene, seat) + ": " + seat_facts(position, seat)
        page.write(heading, svg.ACCENT if is_mover else svg.INK)
        page.write(_marks_line(position.marks[seat]), svg.FAINT)
        page.shelf(msg("Table"), matches, [GRADES[grade(*cards) or ""] for cards, _ in matches])
        page.shelf(msg("Holds"), layout.known[seat])
        if seat == position.seat:
            page.shelf(msg("Hand"), layout.hand or ())
    if layout.row:
        page.rule()
        page.shelf(msg("Row"), layout.row, [f"take {n}" for n in range(len(layout.row), 0, -1)])
    if move is not None:
        page.rule()
        page.write(sentences([describe(position, move)]), svg.ACCENT)
    return page.document(msg("A Split position"))


def _marks_line(marks: Marks) -> str:
    rows = {row: name_row(row) if row == MINUS else plural(row) for row in marks}
    marked = joined(", ", (rows[row] + f" {n}" for row, n in marks.items() if n))
    return marked and msg("Boxes marked: {}", marked)


def _item(say: Say, cards: Sequence[Card], x: int, y: int, is_marked: bool) -> str:
    """One half, or two that are joined along a dotted seam."""
    face, edge, width = (
        (svg.MARKED_FACE, svg.MARKED_EDGE, 3) if is_marked else ("#fff", svg.EDGE, 1)
    )
    parts = [
        f"<title>{say(listed(card.name for card in cards))}</title>",
        f'<rect width="{len(cards) * _CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="6" '
        f'fill="{face}" stroke="{edge}" stroke-width="{width}"/>',
    ]
    for n, card in enumerate(cards):
        left, ink = n * _CARD_WIDTH, _INKS[card.colour]
        middle = left + _CARD_WIDTH // 2
        if n:
            seam = f"M{left} 4V{_CARD_HEIGHT - 4}"
            parts.append(f'<path d="{seam}" stroke="{svg.EDGE}" stroke-dasharray="3 3"/>')
        parts.append(svg.text(card.rank, middle, 22, ink, anchor="middle"))
        parts.append(f'<g transform="translate({middle},39)" fill="{ink}">{_SUITS[card.suit]}</g>')
    return (
        f'<g transform="translate({x},{y})" font-size="18" font-weight="bold">{"".join(parts)}</g>'
    )
