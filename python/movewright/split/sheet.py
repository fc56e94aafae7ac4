"""The score sheet, and the marks that a player has on it."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Self, TypeAlias

from movewright._engine import split as engine
from movewright.core.cards.pack import RANKS, find_rank
from movewright.core.errors import NOWHERE, NotationError, OptionError, Place
from movewright.core.messages import msg, quote
from movewright.core.options import whole_number
from movewright.core.text.data_file import DataFile, Setting
from movewright.core.text.source import Source, read_number, split_items, tidy

Marks: TypeAlias = Mapping[str, int]
"""How many boxes are marked in each row."""

MINUS = "minus"
ROWS = (*RANKS, MINUS)
MOST_MARKS = 65_535

_THE_ROWS = msg("the rows are 2 to 10, J, Q, K, A and minus")


class Sheet(DataFile):
    """What each row is worth with 0, 1, 2, ... boxes marked. Get one from `parse` or `read`."""

    __slots__ = ("_native", "_rows", "_toml")

    _GAME = "split"
    _KIND = "sheet"
    _KEYS = ("rows",)

    def __init__(self, rows: Sequence[tuple[int, ...]], /) -> None:
        self._rows = dict(zip(ROWS, rows, strict=True))
        self._native = engine.Rules(sheet=rows, rounds=1, half_to_row=False)
        self._toml = "[rows]\n" + "".join(f"{row} = {list(v)}\n" for row, v in self._rows.items())

    @property
    def rows(self) -> Mapping[str, tuple[int, ...]]:
        """The values of the rows "2" to "A", and of "minus"."""
        return MappingProxyType(self._rows)

    def values(self, marks: Marks | str) -> dict[str, int]:
        """Each row's value with these marks, such as `{"7": 2}` or `"7=2 minus=3"`."""
        return by_row(self._native.values(counts_of(marks)))

    def total(self, marks: Marks | str) -> int:
        """The rank rows less the minus row."""
        return self._native.total(counts_of(marks))

    @classmethod
    def _from_settings(cls, settings: Mapping[str, Setting]) -> Self:
        rows: dict[int, tuple[int, ...]] = {}
        for key, setting in settings["rows"].members().items():
            row = _find_row(key)
            if row is None:
                raise setting.fault(msg("is not a row"), _THE_ROWS)
            if row in rows:
                raise setting.fault(msg("gives the row {} a second time", ROWS[row]))
            lengths = range(1, engine.MOST_BOXES + 1)
            rows[row] = setting.numbers(least=0, most=engine.MOST_POINTS, lengths=lengths)
        for row, name in enumerate(ROWS):
            if row not in rows:
                raise settings["rows"].lacks(name)
        return cls([rows[row] for row in sorted(rows)])

    def _body(self) -> str:
        return self._toml

    def __repr__(self) -> str:
        return f"<split.Sheet: {'built in' if self == self.built_in() else 'not the built-in one'}>"


def by_row(numbers: Sequence[int]) -> dict[str, int]:
    return dict(zip(ROWS, numbers, strict=True))


def sheet_of(rows: dict[str, object]) -> Sheet:
    """From `Sheet.rows` as JSON holds it."""
    return Sheet._from_settings({"rows": Setting(rows, ("sheet",), Source([], NOWHERE))})


def counts_of(marks: Marks | str) -> list[int]:
    """A caller's marks as the engine takes them."""
    if isinstance(marks, str):
        return read_marks(tidy(marks))
    if not isinstance(marks, Mapping):
        raise OptionError(msg("marks must be like {} or '7=2 minus=3'", {"7": 2, "minus": 3}))
    counts = [0] * len(ROWS)
    for name, count in marks.items():
        row = _find_row(str(name))
        if row is None:
            raise OptionError(msg("{} is not a row; {}", quote(str(name)), _THE_ROWS))
        counts[row] = whole_number(msg("the marks of row {}", ROWS[row]), count, 0, MOST_MARKS)
    return counts


def read_marks(text: str, place: Place = NOWHERE, before: Sequence[int] = ()) -> list[int]:
    """`7=2 K=1 minus=3`. A rank alone adds one mark to `before`, so `7 7 K` will do as well."""
    counts = list(before) or [0] * len(ROWS)
    is_counted: dict[int, bool] = {}
    for word in split_items(re.sub(r" ?[=:] ?", "=", " ".join(text.split()))):
        name, equals, count = word.partition("=")
        row = _find_row(name)
        if row is None or (ROWS[row] == MINUS and not equals):
            advice = msg("write ROW=BOXES, as in '7=2 K=1 minus=3'; {}", _THE_ROWS)
            raise NotationError(msg("{} is not a row with its marks", quote(word)), place, advice)
        if row in is_counted and (equals or is_counted[row]):
            raise NotationError(msg("the marks of row {} are given twice", ROWS[row]), place)
        is_counted[row] = bool(equals)
        counts[row] = (
            read_number(count, place, least=0, most=MOST_MARKS) if equals else counts[row] + 1
        )
    if max(counts) > MOST_MARKS:
        raise NotationError(msg("a row takes at most {:,} marks", MOST_MARKS), place)
    return counts


def spell_marks(counts: Sequence[int]) -> str:
    return " ".join(f"{row}={count}" for row, count in by_row(counts).items() if count)


def _find_row(name: str) -> int | None:
    return len(RANKS) if name.casefold() in (MINUS, "min", "-") else find_rank(name)
