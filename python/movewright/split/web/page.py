"""Split for the browser."""

import re
from collections.abc import Sequence

from movewright.core.cards.pack import GLYPHS
from movewright.core.cards.page import CardPage, rank_sign
from movewright.core.params import Params
from movewright.core.spec import Json
from movewright.split.house_rules import PLAYERS
from movewright.split.moves import Move, Turn
from movewright.split.position import Position
from movewright.split.show import words

# After these words comes a name, and someone may be called Ad.
_BEFORE_A_NAME = r"(?i:penalizes?|gives|costs|saw|geeft?|kost|van|zag) "
_CARD = re.compile(rf"\b{_BEFORE_A_NAME}\w+|\b(10|[2-9JQKA])([cdhs])\b(?!'s)")


class SplitPage(CardPage):
    players = PLAYERS
    blank = "hand:\nrow:\n"

    def polish(self, text: str, language: str) -> str:
        def sign(card: re.Match[str]) -> str:
            return rank_sign(card[1], language) + GLYPHS[card[2]] if card[1] else card[0]

        return _CARD.sub(sign, text)

    def choices(self, position: Position, params: Params) -> list[Json]:
        choices = []
        for move in position.moves():
            taps = _taps(position, move)
            # Two things that are brought together may be tapped in either order.
            orders = [taps, taps[::-1]] if move.kind in ("match", "upgrade", "swap") else [taps]
            choices += [{"move": str(move), "taps": order} for order in orders]
        return choices

    def mark(self, position: Position, move: Move, params: Params) -> Json:
        return {"words": params.say(words.describe(position, move)), "taps": _taps(position, move)}

    def tell(self, turn: Turn, names: Sequence[str], params: Params) -> Json:
        return {"words": params.say(words.announce(turn, names)), "ends_round": turn.ends_round}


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
