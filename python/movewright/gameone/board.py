"""The board, which is data: a ring of squares and their roles."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from movewright._engine import SetupError
from movewright._engine import gameone as engine
from movewright.core.caveats import Caveat
from movewright.core.errors import NOWHERE, NotationError
from movewright.core.messages import msg
from movewright.core.play.protocols import Json
from movewright.core.text.data_file import DataFile, Setting
from movewright.core.text.source import Source
from movewright.gameone.pieces import COLOURS
from movewright.gameone.points import Point, place_squares, read_points

_ROW = 5
_STAND_IN = msg("The board is a stand-in, not the published one.")


class _Squares(NamedTuple):
    """All of a board that the rules look at. Pairs are by colour."""

    size: int
    red: tuple[int, ...]
    starts: tuple[tuple[int, ...], ...]
    safe: tuple[tuple[int, ...], ...]
    homes: tuple[tuple[tuple[int, ...], ...], ...]


class Board(DataFile):
    """A ring of squares. Get one from `parse` or `read`. Pairs are by colour, white first."""

    __slots__ = ("_squares", "_toml", "_xy")

    _GAME = "gameone"
    _KIND = "board"
    _KEYS = ("squares", "red", *COLOURS)
    _OPTIONAL_KEYS = ("xy",)

    def __init__(self, squares: _Squares, xy: Mapping[int, Point], /) -> None:
        self._squares = squares
        self._xy = dict(sorted(xy.items()))
        self._toml = "".join(f"{line}\n" for line in self._lines())

    @property
    def squares(self) -> int:
        """How many there are. They count from 0, in the direction of play."""
        return self._squares.size

    @property
    def red(self) -> tuple[int, ...]:
        return self._squares.red

    @property
    def starts(self) -> tuple[tuple[int, ...], ...]:
        """Where an ace enters, and where a king does."""
        return self._squares.starts

    @property
    def safe(self) -> tuple[tuple[int, ...], ...]:
        """The safe squares besides `starts`."""
        return self._squares.safe

    @property
    def homes(self) -> tuple[tuple[tuple[int, ...], ...], ...]:
        """Two rows, each from its number 1 to its number 5."""
        return self._squares.homes

    @property
    def is_stand_in(self) -> bool:
        """Whether it has the squares of the built-in board, however it is drawn."""
        return self._squares == self.built_in()._squares

    def to_dict(self) -> Json:
        """The keys of its file, ready for JSON."""
        data: Json = {"squares": self.squares, "red": list(self.red)}
        for side, colour in enumerate(COLOURS):
            data[colour] = {
                "start": list(self.starts[side]),
                "safe": list(self.safe[side]),
                "home": list(map(list, self.homes[side])),
            }
        return data | {"xy": {str(square): list(point) for square, point in self._xy.items()}}

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        return (Caveat("stand_in", self.is_stand_in, _STAND_IN),)

    @classmethod
    def _from_settings(cls, settings: Mapping[str, Setting]) -> Self:
        size = settings["squares"].number(least=engine.LEAST_SQUARES, most=engine.MOST_SQUARES)
        reader = _SquareReader(size)
        red = reader.any_number(settings["red"])
        starts, safe, homes = [], [], []
        for colour in COLOURS:
            side = settings[colour].table(("start", "safe", "home"))
            starts.append(reader.squares(side["start"], range(2, 3)))
            safe.append(reader.any_number(side["safe"]))
            homes.append(tuple(map(reader.row, side["home"].items(range(2, 3), msg("two rows")))))
        squares = _Squares(size, red, tuple(starts), tuple(safe), tuple(homes))
        board = cls(squares, read_points(settings["xy"], size) if "xy" in settings else {})
        try:
            native_rules(board, first_row_wins=False, max_deals=1)
        except SetupError as error:
            raise reader.two_roles(error.args[1][0]) from None
        return board

    def _lines(self) -> Iterator[str]:
        for key, value in self.to_dict().items():
            if not isinstance(value, dict):
                yield f"{key} = {value}"
            elif value:
                yield f"[{key}]"
                yield from (f"{member} = {numbers}" for member, numbers in value.items())

    def _body(self) -> str:
        return self._toml

    def __repr__(self) -> str:
        return f"<gameone.Board: {self.squares} squares{', the stand-in' * self.is_stand_in}>"


def board_of(data: dict[str, object]) -> Board:
    """From `Board.to_dict`."""
    top = Setting(data, ("board",), Source([], NOWHERE))
    return Board._from_settings(top.table(Board._KEYS, Board._OPTIONAL_KEYS))


class _SquareReader:
    """Reads lists of squares, and remembers which keys named each."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._named: list[tuple[int, Setting]] = []

    def squares(self, setting: Setting, lengths: range) -> tuple[int, ...]:
        last = self._size - 1
        for item in setting.items(lengths):
            if type(item.value) is int and last < item.value < 10**9:
                cause = msg("has square {}, which is off the ring", item.value)
                advice = msg("the {} squares are numbered 0 to {}", self._size, last)
                raise item.fault(cause, advice)
        squares = setting.numbers(least=0, most=last, lengths=lengths)
        self._named += ((square, setting) for square in squares)
        return squares

    def any_number(self, setting: Setting) -> tuple[int, ...]:
        return tuple(sorted(self.squares(setting, range(self._size + 1))))

    def row(self, setting: Setting) -> tuple[int, ...]:
        if isinstance(setting.value, list) and len(setting.value) != _ROW:
            cause = msg("has a row of {}, and a row has five squares", len(setting.value))
            raise setting.fault(cause)
        return self.squares(setting, range(_ROW, _ROW + 1))

    def two_roles(self, square: int) -> NotationError:
        first, second, *_ = (setting for named, setting in self._named if named == square)
        other = ".".join(first.path)
        where = msg(" twice") if first.path == second.path else msg(", as {!r} does", other)
        cause = msg("has square {}{}", square, where)
        return second.fault(cause, msg("a square cannot have two roles"))


def points_of(board: Board) -> list[Point]:
    """Where each square lies in a picture, from 0,0 on and at least 1 apart."""
    return place_squares(board._xy, board.squares)


def native_rules(board: Board, *, first_row_wins: bool, max_deals: int) -> engine.Rules:
    return engine.Rules(
        size=board.squares,
        red=bytes(board.red),
        starts=list(map(bytes, board.starts)),
        safe=list(map(bytes, board.safe)),
        homes=[bytes(first + second) for first, second in board.homes],
        first_row_wins=first_row_wins,
        max_deals=max_deals,
    )
