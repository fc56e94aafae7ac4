"""Moves as people write them."""

import re

from movewright.core.cards.moves import RawMove, tidy_move
from movewright.core.cards.pack import read_ranks
from movewright.core.errors import NOWHERE, NotationError, Place
from movewright.core.messages import msg, nearest, quote
from movewright.core.text.source import SEPARATORS
from movewright.gameone.pieces import CARDS

_HOW = msg("write it like '7 12-19', '5 3-4 20-24', 'A enter', 'J 8-30', 'fold' or 'redraw'")
_KIND_BY_WORD = {
    **dict.fromkeys(("fold", "folds"), "fold"),
    **dict.fromkeys(("redraw", "redraws", "pechhand", "bad hand"), "redraw"),
}
_CARDLESS = re.compile(rf"({'|'.join(_KIND_BY_WORD)})\b:?(.*)", re.IGNORECASE)
_STEP = re.compile(
    r"(?<![^\s,;:(+&])([0-9]{1,3}) ?(?:<?-+>?|[>→↔]|to|naar) ?([0-9]{1,3})(?![^\s,;)+&])",
    re.IGNORECASE,
)
_ENTER = re.compile(r"\benters?\b", re.IGNORECASE)
_FILLER = re.compile(r"[\s,;:()+&]|\b(?:and|then|en)\b", re.IGNORECASE)
_LARGEST_BYTE = 255


def read_move(text: str, place: Place = NOWHERE) -> RawMove:
    move, cards = read_move_and_cards(text, place)
    if cards:
        cause = msg("{} does not belong after {!r}", quote(cards), move[0])
        raise NotationError(cause, place, msg("only a record names those cards"))
    return move


def read_move_and_cards(text: str, place: Place) -> tuple[RawMove, str]:
    """A move, and the text after a fold or a redraw, where a record may name cards."""
    text = tidy_move(text, place)
    if cardless := _CARDLESS.fullmatch(text):
        return (_KIND_BY_WORD[cardless[1].casefold()], 0, b""), cardless[2].strip(SEPARATORS)
    squares = [int(square) for step in _STEP.findall(text) for square in step]
    rest, entries = _ENTER.subn(" ", _STEP.sub(" ", text))
    rest = _FILLER.sub(" ", rest).strip()
    is_whole = (entries, len(squares)) in ((1, 0), (0, 2), (0, 4)) and "-" not in rest
    cards = read_ranks(rest, place) if is_whole else b""
    if len(cards) != 1:
        near = nearest(text, _KIND_BY_WORD.values())
        cause = msg("{} is not a move", quote(text)) if text else msg("the move is missing")
        if is_whole and not cards:
            cause = msg("{} names no card", quote(text))
        raise NotationError(cause, place, msg("did you mean {!r}?", near) if near else _HOW)
    if max(squares, default=0) > _LARGEST_BYTE:
        raise NotationError(msg("no board has a square {}", max(squares)), place)
    kind = "enter" if entries else "swap" if (CARDS[cards[0]], len(squares)) == ("J", 2) else "go"
    return (kind, cards[0], bytes(squares)), ""
