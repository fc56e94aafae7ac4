"""A position and a deck as SVG."""

from html import escape
from math import ceil, sqrt

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.cards import Card, Thing
from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position, state_of
from movewright.ahrbol.show import summary
from movewright.core.messages import Say, joined, laid_out, msg
from movewright.core.play.protocols import Scene
from movewright.core.show import svg

_GAP, _LABEL = 14, 22
_NARROWEST = 4
CARD_SIZE = 150
BORDER_COLOURS = {
    "white": "#ffffff",
    "green": "#3a9d4f",
    "yellow": "#f2c62c",
    "blue": "#2f6fd0",
    "purple": "#8a4fbf",
    "red": "#d8382e",
}

_BORDER, _DECK_GAP, _CARDS_A_ROW = 9, 12, 6
_EMOJI_FONTS = "Apple Color Emoji, Segoe UI Emoji, Noto Color Emoji, sans-serif"


@laid_out
def picture(say: Say, scene: Scene[Position], move: Move | None) -> str:
    view = state_of(scene.position)
    across, down, cards = CARD_SIZE + _GAP, CARD_SIZE + _GAP + _LABEL, view.cards
    page = svg.Page(say, 2 * svg.MARGIN + max(view.columns, _NARROWEST) * across - _GAP)
    page.write(summary.heading(view), svg.ACCENT)
    page.write(joined("; ", summary.standings(view, scene.names)))
    top = page.bottom + _GAP + _LABEL
    for index, (cell, number) in enumerate(zip(view.cells, view.field, strict=True)):
        row, column = divmod(index, view.columns)
        x, y = svg.MARGIN + column * across, top + row * down
        page.bottom = y + CARD_SIZE
        if number is None:
            continue
        page.parts.append(svg.text(cell, x, y - 8, svg.FAINT))
        if move and move.cell == cell:
            page.parts.append(_square(x - 5, y - 5, CARD_SIZE + 10, svg.MARKED_EDGE))
        page.parts.append(
            card_picture(cards[cell], view.language, x, y)
            if number
            else _square(x, y, CARD_SIZE, svg.EDGE)
        )
    for line in (*summary.answers_so_far(view), summary.task(view), str(move or "")):
        page.write(line)
    return page.document(msg("An Ahrbol position"))


def _square(x: int, y: int, size: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{size}" height="{size}" rx="14" fill="{colour}"/>'


@laid_out
def deck_picture(say: Say, deck: Deck, language: str | None = None) -> str:
    language, step = language or deck.languages[0], CARD_SIZE + _DECK_GAP
    page = svg.Page(say, 2 * svg.MARGIN + _CARDS_A_ROW * step - _DECK_GAP)
    page.write(msg("Ahrbol: {} cards. Die: {}", len(deck.cards), "  ".join(deck.die(language))))
    top = page.bottom + 16
    for index, card in enumerate(deck.cards):
        row, column = divmod(index, _CARDS_A_ROW)
        page.parts.append(
            card_picture(card, language, svg.MARGIN + column * step, top + row * step)
        )
        page.bottom = top + row * step + CARD_SIZE
    return page.document(msg("An Ahrbol deck"))


def card_picture(card: Card, language: str, x: int, y: int) -> str:
    """A square of `CARD_SIZE`, with its top left corner at `x`, `y`."""
    inner = CARD_SIZE - 2 * _BORDER
    parts = [
        f'<rect width="{CARD_SIZE}" height="{CARD_SIZE}" rx="12" '
        f'fill="{BORDER_COLOURS[card.border]}" stroke="{svg.EDGE}"/>',
        f'<rect x="{_BORDER}" y="{_BORDER}" width="{inner}" height="{inner}" rx="6" '
        f'fill="#fffdf7" stroke="{svg.RULE}"/>',
    ]
    spots, size = picture_spots(len(card.things))
    for thing, (across, down) in zip(card.things, spots, strict=True):
        centre = round(_BORDER + across * inner), round(_BORDER + down * inner)
        parts.append(_thing_picture(thing, language, *centre, round(size * inner)))
    return f'<g transform="translate({x},{y})">{"".join(parts)}</g>'


def picture_spots(count: int) -> tuple[list[tuple[float, float]], float]:
    """The centres of `count` pictures and their size, as shares of the card."""
    if count == 5:  # as on a die, which leaves them larger than rows would
        return [(0.2, 0.2), (0.8, 0.2), (0.5, 0.5), (0.2, 0.8), (0.8, 0.8)], 0.34
    columns = ceil(sqrt(count))
    rows = ceil(count / columns)
    spots = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = (columns - min(columns, count - row * columns)) / 2
        spots.append(((indent + column + 0.5) / columns, (row + 0.5) / rows))
    return spots, 0.8 / columns


def _thing_picture(thing: Thing, language: str, x: int, y: int, size: int) -> str:
    title = f"<title>{escape(thing.name(language))}</title>"
    if thing.is_image:
        # A browser runs no script and fetches nothing for an SVG file shown as an image.
        box = f'x="{x - size // 2}" y="{y - size // 2}" width="{size}" height="{size}"'
        return f'<image {box} href="{thing.picture}">{title}</image>'
    return (
        f'<g>{title}<text x="{x}" y="{y + round(size * 0.3)}" font-size="{round(size * 0.84)}" '
        f'font-family="{_EMOJI_FONTS}" text-anchor="middle">{escape(thing.picture)}</text></g>'
    )
