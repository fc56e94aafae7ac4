"""A part of a game that its owner may replace, such as a score sheet or a board. It is TOML."""

import re
import sys
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast

from movewright.core.caveats import Caveat
from movewright.core.errors import NotationError, OptionError, Place
from movewright.core.messages import counted, joined, msg, quote, suggest, vocabulary
from movewright.core.registry import GAMES, load_spec
from movewright.core.text.source import FENCE, FORMAT_VERSION, Source, StrPath, announced

# The name of each kind is a message too.
vocabulary("sheet", "board", "deck")
_NUMBERS = msg("numbers")
_MOST_DOTS = 16
_TEXTS = r""""(?:\\.|[^"\\])*+"?|'[^']*+'?|#.*"""


class Setting(NamedTuple):
    """A value in a TOML file. It knows its key and its line, and so do its errors."""

    value: Any
    path: tuple[str, ...]
    source: Source

    def fault(self, cause: str, advice: str | None = None) -> NotationError:
        subject = quote(".".join(self.path)) if self.path else msg("the file")
        return NotationError(joined(" ", (subject, cause)), self._place(), advice)

    def members(self) -> dict[str, "Setting"]:
        """The keys of a table, as they are written."""
        if not isinstance(self.value, dict):
            raise self.fault(msg("must be a table of keys, not {}", self._shown()))
        return {k: Setting(v, (*self.path, k), self.source) for k, v in self.value.items()}

    def table(self, keys: Collection[str], optional: Collection[str] = ()) -> dict[str, "Setting"]:
        """A table that has all of `keys`, and no others but `optional`, in any letter case."""
        found: dict[str, Setting] = {}
        for written, member in self.members().items():
            key = written.casefold()
            if key not in keys and key not in optional:
                raise member.fault(msg("is not a key here"), suggest(key, [*keys, *optional]))
            if found.setdefault(key, member) is not member:
                raise member.fault(msg("is given twice"))
        for key in keys:
            if key not in found:
                raise self.lacks(key)
        return found

    def lacks(self, key: str) -> NotationError:
        cause = msg("{} is missing", quote(".".join((*self.path, key))))
        advice = msg("--template prints a whole file to start from")
        return NotationError(cause, self._place(), advice)

    def number(self, *, least: int, most: int) -> int:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r" *[0-9]{1,18} *", value):
            value = int(value)
        if type(value) not in (int, float) or not (least <= value <= most and value == int(value)):
            cause = msg("has {}", self._shown())
            raise self.fault(cause, msg("use a whole number from {} to {}", least, most))
        return int(value)

    def numbers(self, *, least: int, most: int, lengths: range) -> tuple[int, ...]:
        return tuple(item.number(least=least, most=most) for item in self.items(lengths))

    def fraction(self, *, least: int, most: int) -> float:
        if type(self.value) not in (int, float) or not least <= self.value <= most:
            cause = msg("has {}", self._shown())
            raise self.fault(cause, msg("use a number from {} to {}", least, most))
        return float(self.value)

    def items(self, lengths: range, of: str = _NUMBERS) -> list["Setting"]:
        if not isinstance(self.value, list):
            raise self.fault(msg("must be a list of {} in [ ], not {}", of, self._shown()))
        if len(self.value) not in lengths:
            wanted = msg("{} to {}", lengths[0], lengths[-1]) if len(lengths) > 1 else lengths[0]
            cause = msg("has {}, and must have {}", counted(len(self.value), "value"), wanted)
            raise self.fault(cause)
        return [self._replace(value=value) for value in self.value]

    def _shown(self) -> str:
        match self.value:
            case str(text):
                return msg("the text {}", quote(text))
            case list():
                return msg("a list")
            case dict():
                return msg("a table")
            case int(number) if number.bit_length() > 64:
                return msg("a huge number")
        return str(self.value).casefold()

    def _place(self) -> Place:
        """The parser keeps no lines, so each key of the path is looked for below the last."""
        place, lines = self.source.place, self.source.lines
        for depth, key in enumerate(self.path):
            # A key at the top opens its line. Further along, the same word belongs to another.
            start = r"(?:^|[\[{,.])" if depth else r"^\s*\[{0,2}"
            written = re.compile(rf"""{start}\s*["']?{re.escape(key[:60])}["']?\s*[=.\]]""")
            at = next((n for n, line in enumerate(lines) if written.search(line.text[:400])), None)
            if at is not None:
                place, lines = lines[at].place, lines[at:]
        return place


class DataFile(ABC):
    """Immutable. `str` gives TOML that parses back, and two are equal when that is."""

    __slots__ = ()

    _GAME: ClassVar[str]
    _KIND: ClassVar[str]
    """Names its option, its verb, its fence, and the built-in file beside the subclass."""
    _KEYS: ClassVar[tuple[str, ...]]
    _OPTIONAL_KEYS: ClassVar[tuple[str, ...]] = ()

    @classmethod
    @abstractmethod
    def _from_settings(cls, settings: Mapping[str, Setting]) -> Self: ...

    @abstractmethod
    def _body(self) -> str:
        """The TOML that follows the version."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises NotationError, which names the key and the cause."""
        return read_data(cls, Source.from_text(text))

    @classmethod
    def read(cls, path: StrPath) -> Self:
        """As `parse`, from a file."""
        return read_data(cls, Source.read(path))

    @classmethod
    def template(cls) -> str:
        """The built-in file, with its comments."""
        module = Path(sys.modules[cls.__module__].__file__ or "")
        return module.with_name(f"{cls._KIND}.toml").read_text("utf-8")

    @classmethod
    def built_in(cls) -> Self:
        return cast("Self", _built_in(cls))

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        return ()

    def _repr_svg_(self) -> str | None:
        data_file = load_spec(self._GAME).data_file
        return data_file.picture(self) if data_file else None

    def __str__(self) -> str:
        return f"version = {FORMAT_VERSION}\n{self._body()}"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self is other or self._body() == other._body()

    def __hash__(self) -> int:
        return hash(self._body())

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).parse, (str(self),)


DataT = TypeVar("DataT", bound=DataFile)


def read_data(kind: type[DataT], source: Source) -> DataT:
    try:
        return _read_data(kind, source)
    except NotationError:
        if other := announced(source) or data_kind_of(source, but=kind):
            cause = msg("this is {}, not a {}", other, msg(kind._KIND))
            raise NotationError(cause, source.place) from None
        raise


def data_kind_of(source: Source, *, but: type[DataFile] | None = None) -> str | None:
    """What its keys make a TOML file, as in "a sheet of 'split'", unless it may be a `but`."""
    try:
        keys = {key.casefold() for key in _parse_toml(source)}
    except NotationError:
        return None
    if but and keys.intersection(but._KEYS):
        return None
    for game in GAMES:
        data_file = load_spec(game).data_file
        if data_file and keys.issuperset(data_file.kind._KEYS):
            return msg("a {} of {}", data_file.word, quote(game))
    return None


def _read_data(kind: type[DataT], source: Source) -> DataT:
    lines = [line for line in source.lines if not line.text.lstrip().startswith(FENCE)]
    source = source._replace(lines=lines)
    top = Setting(_parse_toml(source), (), source)
    # A later version may have other keys, so the version is judged first.
    for key, version in top.members().items():
        if key.casefold() == "version" and version.number(least=0, most=999) != FORMAT_VERSION:
            cause = msg("is {}, and only {} is known here", version.value, FORMAT_VERSION)
            raise version.fault(cause)
    return kind._from_settings(top.table(("version", *kind._KEYS), kind._OPTIONAL_KEYS))


def in_force(
    kind: type[DataT], given: DataT | StrPath | None, blocks: Mapping[str, Source] | None = None
) -> DataT:
    """The one that a position or a record holds, or else a caller's, or else the built-in one."""
    name = kind._KIND
    if isinstance(given, str | PathLike):
        given = kind.read(given)
    elif not (given is None or isinstance(given, kind)):
        raise OptionError(msg("{} must be a {} or the path of a TOML file", name, kind.__name__))
    if not blocks or name not in blocks:
        return given or kind.built_in()
    held = read_data(kind, blocks[name])
    if given not in (None, held):
        cause = msg("this file holds a {} of its own, and another one was given", msg(name))
        raise NotationError(cause, blocks[name].place, msg("leave one of them out"))
    return held


def blocks_of(data: DataFile, *, even_built_in: bool = False) -> dict[str, Source]:
    """What a position or a record holds of it."""
    is_held = even_built_in or data != data.built_in()
    return {data._KIND: Source.from_text(str(data))} if is_held else {}


@cache
def _built_in(kind: type[DataFile]) -> DataFile:
    return kind.parse(kind.template())


def _parse_toml(source: Source) -> dict[str, Any]:
    for text, place in source.lines:
        # The parser's memory grows as the square of a key's parts.
        if any(part.count(".") > _MOST_DOTS for part in re.sub(_TEXTS, "", text).split(",")):
            raise NotationError(msg("a key is nested too deeply"), place)
    try:
        return tomllib.loads("\n".join(line.text for line in source.lines))
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).partition(" (at ")
        number = re.match(r"line (\d+)", where)
        line = source.lines[int(number[1]) - 1 if number else -1]
        why = cause[:1].lower() + cause[1:80]
        cause = msg("{} is not TOML here: {}", quote(line.text.strip()), why)
        advice = msg("each key is given once, as in 'key = [1, 2]'")
        raise NotationError(cause, line.place, advice) from None
    except (RecursionError, ValueError):
        cause = msg("a value is too long, or nested too deeply")
        raise NotationError(cause, source.place) from None
