"""GameOne for the browser."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from movewright.core.cards.moves import raw_of
from movewright.core.cards.position import with_names
from movewright.core.errors import IllegalMove
from movewright.core.language import Language
from movewright.core.page import Mode, TurnPage
from movewright.core.play.position import native_of
from movewright.core.play.protocols import Json, holds_movers_hand
from movewright.core.replay.following import AnyFollowedGame
from movewright.core.spec import AnySpec
from movewright.core.text.source import Source
from movewright.gameone.board import Board, points_of
from movewright.gameone.house_rules import PLAYERS
from movewright.gameone.moves import Move, Turn
from movewright.gameone.pieces import COLOURS
from movewright.gameone.position import Position
from movewright.gameone.show import words
from movewright.gameone.show.layout import board_squares, marked_steps
from movewright.gameone.web.editor import BoardTable


class GameOnePage(TurnPage[Position, Move, Turn]):
    players = PLAYERS
    blank = "white:\n"
    follows_positions = False

    def __init__(self, spec: AnySpec) -> None:
        super().__init__(spec)
        self.own_modes = [Mode("board", partial(BoardTable.start, self), BoardTable.restore)]

    def set_up(self, spec: AnySpec) -> str:
        """With pawns on the start squares, wherever this board has them."""
        starts = Position.parse(super().set_up(spec)).board.starts
        rows = [f"{colour}: {a} {b}" for colour, (a, b) in zip(COLOURS, starts, strict=True)]
        return str(spec.read(Source.from_text("\n".join(rows)), None).position)

    def polish(self, notation: str, language: Language) -> str:
        signs = re.sub(r"[A-Za-z]+", lambda word: language.form(word[0], "sign"), notation)
        return signs.replace("X", "joker").replace("-", "→")

    def scenery(self, position: Position) -> Json:
        last = marked_steps(position, None)
        return {"squares": _squares(position.board), "last_steps": last}

    def choices(self, position: Position) -> list[Json]:
        return _choices(position, position.moves())

    def at_table(self, game: AnyFollowedGame, position: Position) -> Json:
        native = native_of(position)
        moves = native.moves() if holds_movers_hand(position) else native.possible_moves()
        return {"choices": _choices(position, map(Move, moves))}

    def mark(self, position: Position, move: Move) -> Json:
        describe = words.describe_plan if holds_movers_hand(position) else words.describe
        said = describe(position, move)
        return {"words": said, "taps": _taps(move), "steps": marked_steps(position, move)}

    def tell(self, turn: Turn, names: Sequence[str]) -> Json:
        return {"words": words.announce(turn, names, spell_entry=True), "card": turn.move.card}

    def named(self, position: Position, names: Sequence[str]) -> Position:
        return with_names(position, names)


def _choices(position: Position, moves: Iterable[Move]) -> list[Json]:
    return [
        {
            "move": str(move),
            "taps": _taps(move),
            "words": words.describe(position, move),
            "is_listed": move == listed,
        }
        for listed in moves
        for move in _spellings(position, listed)
    ]


def _taps(move: Move) -> list[str]:
    """The things on the page that make the move, as `static/ring.js` names them."""
    if move.card is None:
        return [move.kind]
    squares = [f"square {square}" for step in move.steps for square in step]
    return [f"hand {move.card}", *(squares or ["reserve"])]


def _spellings(position: Position, move: Move) -> Iterator[Move]:
    """A split 5 is listed once, but its pawns may be tapped in either order."""
    yield move
    kind, card, squares = raw_of(move)
    if len(move.steps) == 2:
        reverse = Move((kind, card, squares[2:] + squares[:2]))
        with suppress(IllegalMove):
            if position.move(reverse) == move:
                yield reverse


@lru_cache(maxsize=8)
def _squares(board: Board) -> list[Json]:
    points = points_of(board)
    return [
        {"x": round(x, 2), "y": round(y, 2), "role": s.role, "owner": s.owner, "sign": s.sign}
        for s, (x, y) in zip(board_squares(board), points, strict=True)
    ]
