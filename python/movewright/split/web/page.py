"""Split for the browser."""

import re
from collections.abc import Sequence

from movewright.core.cards.pack import GLYPHS
from movewright.core.cards.position import with_names
from movewright.core.language import Language
from movewright.core.page import TurnPage
from movewright.core.play.protocols import Json
from movewright.split.house_rules import PLAYERS
from movewright.split.moves import Move, Turn
from movewright.split.position import Position
from movewright.split.show import words

_CARD = re.compile(r"(10|[2-9JQKA])([cdhs])")


class SplitPage(TurnPage[Position, Move, Turn]):
    players = PLAYERS
    blank = "hand:\nrow:\n"

    def polish(self, notation: str, language: Language) -> str:
        return _CARD.sub(lambda card: language.form(card[1], "sign") + GLYPHS[card[2]], notation)

    def choices(self, position: Position) -> list[Json]:
        choices = []
        for move in position.moves():
            taps = _taps(position, move)
            # Two things that are brought together may be tapped in either order.
            orders = [taps, taps[::-1]] if move.kind in ("match", "upgrade", "swap") else [taps]
            choices += [{"move": str(move), "taps": order} for order in orders]
        return choices

    def mark(self, position: Position, move: Move) -> Json:
        return {"words": words.describe(position, move), "taps": _taps(position, move)}

    def tell(self, turn: Turn, names: Sequence[str]) -> Json:
        return {"words": words.announce(turn, names), "ends_round": turn.ends_round}

    def named(self, position: Position, names: Sequence[str]) -> Position:
        return with_names(position, names)


def _taps(position: Position, move: Move) -> list[str]:
    """The things on the page that make the move, as `static/table.js` names them."""
    cards, mover = move.cards, position.to_move
    other = (mover + (move.player or 0)) % position.players
    match move.kind:
        case "draw" | "bonus-draw":
            return ["pile"]
        case "take":
            return [f"row {move.count}"]
        case "match":
            return [f"hand {card}" for card in cards]
        case "upgrade":
            return [f"hand {cards[2]}", f"match {other} {'+'.join(cards[:2])}"]
        case "penalize":
            return [f"penalize {other}"]
        case "swap":
            return [f"match {mover} {'+'.join(cards[:2])}", f"match {other} {'+'.join(cards[2:])}"]
        case "skip":
            return ["skip"]
    return [f"hand {cards[0]}", "discard"]
