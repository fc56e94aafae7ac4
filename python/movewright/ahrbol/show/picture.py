"""A position as SVG."""

from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position, state_of
from movewright.ahrbol.show import summary
from movewright.ahrbol.show.deck_drawing import CARD_SIZE, card_picture
from movewright.core.messages import Say, joined, laid_out, msg
from movewright.core.play.protocols import Scene
from movewright.core.show import svg

_GAP, _LABEL = 14, 22
_NARROWEST = 4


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
