"""Split for the browser."""

import re
from collections.abc import Iterable, Sequence
from typing import cast

from movewright.core.cards.pack import GLYPHS
from movewright.core.cards.position import with_names
from movewright.core.language import Language
from movewright.core.page import TurnPage
from movewright.core.play.position import native_of
from movewright.core.play.protocols import Json, holds_movers_hand
from movewright.core.replay.following import AnyFollowedGame, replay_of
from movewright.split.house_rules import PLAYERS
from movewright.split.moves import Move, Turn
from movewright.split.position import Position
from movewright.split.sheet import by_row
from movewright.split.show import words
from movewright.split.text.replay import SplitReplay

_CARD = re.compile(r"(10|[2-9JQKA])([cdhs])")


class SplitPage(TurnPage[Position, Move, Turn]):
    players = PLAYERS
    blank = "hand:\nrow:\n"
    follows_positions = False

    def polish(self, notation: str, language: Language) -> str:
        return _CARD.sub(lambda card: language.form(card[1], "sign") + GLYPHS[card[2]], notation)

    def choices(self, position: Position) -> list[Json]:
        return _choices(position, position.moves())

    def at_table(self, game: AnyFollowedGame, position: Position) -> Json:
        replay = cast(SplitReplay, replay_of(game))
        marked = replay.marked()
        return {
            "awaits_deal": replay.awaits_deal,
            "choices": [] if replay.awaits_deal else _choices(position, _seen_moves(position)),
            "sheets": {"marks": [*map(by_row, marked.marks)], "scores": marked.scores},
        }

    def mark(self, position: Position, move: Move) -> Json:
        return {"words": words.describe(position, move), "taps": _taps(position, move)}

    def tell(self, turn: Turn, names: Sequence[str]) -> Json:
        return {"words": words.announce(turn, names), "ends_round": turn.ends_round}

    def named(self, position: Position, names: Sequence[str]) -> Position:
        return with_names(position, names)


def _choices(position: Position, moves: Iterable[Move]) -> list[Json]:
    choices = []
    for move in moves:
        taps = _taps(position, move)
        # Two things that are brought together may be tapped in either order.
        orders = [taps, taps[::-1]] if move.kind in ("match", "upgrade", "swap") else [taps]
        choices += [{"move": str(move), "taps": order} for order in orders]
    return choices


def _seen_moves(position: Position) -> list[Move]:
    """What the mover may be seen to do next, also past a draw or a bonus that goes unsaid."""
    native, is_known = native_of(position), holds_movers_hand(position)
    moves = native.moves() if is_known else native.possible_moves()
    skip, draw = ("skip", 0, b""), ("draw", 0, b"")
    if position.bonus == "perfect":
        moves.append(skip)
    elif position.bonus or (position.phase == "take" and not is_known):
        after, hand = native.after(skip if position.bonus else draw)
        moves += after.seen_by(position.seat, hand).moves() if is_known else after.possible_moves()
    return [*map(Move, moves)]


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
