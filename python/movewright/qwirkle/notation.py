"""Tiles, cells and moves, as people and other programs write them."""

import re

from movewright._engine import qwirkle as engine
from movewright.core.errors import NOWHERE, NotationError, Place
from movewright.core.messages import joined, msg, nearest, quote
from movewright.core.text.source import SEPARATORS, split_items, tidy
from movewright.qwirkle.tiles import CODES, COLOURS, SHAPES, TRAITS, Cell

GLYPHS = {"c": "●", "s": "■", "d": "◆", "x": "✖", "t": "★", "l": "♣"}

_OTHER_COLOUR_NAMES = {
    "R": "rood rode",
    "O": "oranje",
    "Y": "geel gele",
    "G": "groen groene",
    "B": "blauw blauwe",
    "P": "paars paarse violet",
}
_OTHER_SHAPE_NAMES = {
    "c": "cirkel rondje",
    "s": "vierkant",
    "d": "ruit diamant",
    "x": "kruis criss-cross crisscross",
    "t": "ster starburst sunburst",
    "l": "klaver klavertje club flower bloem",
}
_COLOUR_BY_NAME = {
    name: letter
    for letter, english in COLOURS.items()
    for name in (english, *_OTHER_COLOUR_NAMES[letter].split())
}
_SHAPE_BY_NAME = {
    name: letter
    for letter, english in SHAPES.items()
    for name in (english, GLYPHS[letter], *_OTHER_SHAPE_NAMES[letter].split())
}
_SHAPE_BY_DIGIT = dict(zip("123456", "cxdstl", strict=True))

_SPOKEN = r"(?i)\b(?:place|play|lay|put|and|leg|speel|en)\b"
_CELL = (
    r"\s*+\(?\s*+(?:([+-]?[0-9]{1,12})\s*+[,;\t]\s*+([+-]?[0-9]{1,12})|([A-Za-z])([0-9]{1,12}))"
    r"(?![0-9.])\s*+\)?"
)


def tile_words(text: str) -> list[str]:
    """Split a list into its items, keeping `red circle` together."""
    words: list[str] = []
    for word in split_items(text):
        if words and is_colour(words[-1]) and word[0] not in ".-_":
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


def is_colour(word: str) -> bool:
    return word.casefold() in _COLOUR_BY_NAME


def find_tile(word: str) -> int | None:
    """The code of the tile that `word` spells, if any."""
    folded = word.casefold()
    if len(folded) == 2:
        shape = _SHAPE_BY_DIGIT.get(folded[1]) or _SHAPE_BY_NAME.get(folded[1], folded[1])
        return CODES.get(folded[0].upper() + shape)
    for name, colour in _COLOUR_BY_NAME.items():
        rest = folded[len(name) :].lstrip(" _-") if folded.startswith(name) else ""
        if rest in _SHAPE_BY_NAME:
            return CODES[colour + _SHAPE_BY_NAME[rest]]
    return None


class Reader:
    """Reads the tiles of one text, which spells its shapes as letters or as digits throughout."""

    def __init__(self, *, has_lettered_columns: bool = False) -> None:
        self._first_by_is_digit: dict[bool, str] = {}
        self.has_lettered_columns = has_lettered_columns
        """Whether a grid has, so that `D1` could name its column first."""

    def tile(self, word: str, place: Place) -> int:
        code = find_tile(word)
        if code is None:
            raise NotationError(msg("{} is not a tile", quote(word)), place, _tile_advice(word))
        if len(word) == 2 and word.isascii():
            is_digit = word[1].isdigit()
            self._first_by_is_digit.setdefault(is_digit, word)
            if other := self._first_by_is_digit.get(not is_digit):
                cause = msg("{!r} and {!r} mix digits and letters for shapes", word, other)
                advice = msg("use one or the other, since 1 (circle) and l (clover) look alike")
                raise NotationError(cause, place, advice)
        return code

    def tiles(self, text: str, place: Place) -> bytes:
        """A hand, a trade or a draw, sorted."""
        words = tile_words(text.strip("[]" + SEPARATORS))
        return bytes(sorted(self.tile(word, place) for word in words))

    def placements(self, text: str, place: Place) -> list[tuple[int, Cell]]:
        """A list of `TILE@CELL`."""
        text = re.sub(_SPOKEN, " ", re.sub(r"(?i)\bat\b", "@", text))
        placements = []
        start = 0
        while (at := text.find("@", start)) >= 0:
            words = tile_words(text[start:at])
            if not words:
                cause = msg("an '@' has no tile before it")
                raise NotationError(cause, place, msg("write as in Rc@0,0"))
            self._refuse_unplaced(words[:-1], place)
            cell, start = self._cell(text, at + 1, place)
            placements.append((self.tile(words[-1], place), cell))
        self._refuse_unplaced(tile_words(text[start:]), place)
        return placements

    def cells(self, text: str, place: Place) -> list[Cell]:
        """A list of cells. A tile before one, as in `Rc@0,0`, is passed over."""
        cells = []
        start = 0
        lead = re.compile(r"[\s,;]*+(?:\w\w@)?")
        end = len(text.rstrip(SEPARATORS))
        while start < end and (skipped := lead.match(text, start)):
            cell, start = self._cell(text, skipped.end(), place)
            cells.append(cell)
        return cells

    def move(self, text: str, place: Place) -> tuple[bytes, tuple[Cell, ...]]:
        """The tiles and their cells from the top left. A trade has no cells, a pass no tiles."""
        verb, *rest = split_items(text) or [""]
        if verb.casefold() == "pass" and not rest:
            return b"", ()
        if verb.casefold() == "trade":
            if not rest or rest[0].isdigit():
                cause = msg("a trade names its tiles")
                raise NotationError(cause, place, msg("write as in 'trade Rc Gl'"))
            return self.tiles(" ".join(rest), place), ()
        if (
            not re.search(r"(?i)@|\bat\b", text)
            and find_tile((tile_words(text) or [""])[0]) is None
        ):
            near = nearest(verb, ("trade", "pass"))
            advice = msg("write 'Rd@2,0 Rx@3,0', 'trade Rc Gl' or 'pass'")
            if near and near != verb.casefold():
                advice = msg("did you mean {!r}?", near)
            raise NotationError(msg("{} is not a move", quote(text)), place, advice)
        placements = sorted(self.placements(text, place), key=lambda placed: placed[1][::-1])
        return bytes(tile for tile, _ in placements), tuple(cell for _, cell in placements)

    def respell(self, notation: str) -> str:
        """Our own notation with digits for shapes, if that is how this text spells them."""
        if True not in self._first_by_is_digit:
            return notation
        digits = {shape: digit for digit, shape in _SHAPE_BY_DIGIT.items()}
        return re.sub(r"(?<=\b[A-Z])[a-z]\b", lambda shape: digits[shape[0]], notation)

    def _cell(self, text: str, start: int, place: Place) -> tuple[Cell, int]:
        """The cell at `start`, and where it ends."""
        match = re.compile(_CELL).match(text, start)
        if not match:
            word = (text[start:].split(maxsplit=1) or [""])[0]
            advice = msg("write x,y as in 2,-1, or row and column as in N2")
            raise NotationError(msg("{} is not a cell", quote(word)), place, advice)
        if not match[3]:
            return checked_cell(int(match[1]), int(match[2]), place), match.end()
        letter, number = match[3].upper(), int(match[4])
        if self.has_lettered_columns:
            cause = msg(
                "{}{} is ambiguous, since the grid has letters for its columns", letter, number
            )
            advice = msg("write x,y, where column {} is x = {}", letter, letter_index(letter))
            raise NotationError(cause, place, advice)
        return checked_cell(number, letter_index(letter), place), match.end()

    def _refuse_unplaced(self, words: list[str], place: Place) -> None:
        if words:
            self.tile(words[0], place)
            cause = msg("{} has no cell", quote(words[0]))
            raise NotationError(cause, place, msg("write as in Rc@0,0"))


def read_move(text: str, *, has_lettered_columns: bool = False) -> tuple[bytes, tuple[Cell, ...]]:
    if not isinstance(text, str):
        raise TypeError(f"a move is a Move or its notation, not {type(text).__name__}")
    return Reader(has_lettered_columns=has_lettered_columns).move(tidy(text), NOWHERE)


def letter_index(letter: str) -> int:
    return ord(letter.upper()) - ord("A")


def checked_cell(x: int, y: int, place: Place) -> Cell:
    if max(abs(x), abs(y)) > engine.COORDINATE_LIMIT:
        limit = engine.COORDINATE_LIMIT
        cause = msg("the cell {},{} is too far out", x, y)
        raise NotationError(cause, place, msg("use -{} to {}", limit, limit))
    return x, y


def _tile_advice(word: str) -> str:
    if len(word) == 2:
        if find_tile(word[::-1]) is not None:
            return msg("the colour comes first: did you mean {!r}?", word[::-1].capitalize())
        if word[0] == "0" and find_tile(f"O{word[1]}") is not None:
            return msg("did you mean 'O{}', with the letter O?", word[1])
    elif near := nearest(word, (f"{c} {s}" for c in _COLOUR_BY_NAME for s in _SHAPE_BY_NAME)):
        return msg("did you mean {!r}?", near)
    elif near := nearest(word, _COLOUR_BY_NAME):
        return msg("did you mean {!r} and a shape?", near)
    shapes = joined(", ", (f"{letter} " + TRAITS[name] for letter, name in SHAPES.items()))
    return msg("write a colour ({}) and a shape ({})", " ".join(COLOURS), shapes)
