"""From a file as someone saved it to clean, numbered lines, and from text to a file."""

import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import sleep
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, Self, TypeAlias

from movewright.core.errors import NotationError, OptionError, Place
from movewright.core.messages import msg, quote, vocabulary

# A command that only reads starts quicker without pathlib.
if TYPE_CHECKING:
    from pathlib import Path

StrPath: TypeAlias = str | os.PathLike[str]

SIZE_LIMIT = 1_000_000
FORMAT_VERSION = 1
LINE_LIMIT = 50_000

FENCE = "```"

SEPARATORS = " \t,;"
"""What may stand between the items of a list, and what spreadsheets pad a row with."""

_COMMENTS_KEPT = 500
# Windows refuses to replace a file while anyone has it open, such as a virus scanner.
_PAUSES_FOR_A_READER = (0.01, 0.1, 0.5)
# With this line, a CSV file tells Excel its delimiter.
_SEPARATOR_LINE = re.compile(r'"?sep=[,;|\t]"?[ \t,;]*', re.IGNORECASE)
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Suits and box drawing look messy to the library. At its usual 0.2, more UTF-16 is misread.
_MOST_MESS = 0.5
_COLOURS = "\x1b\\[[0-9;]*m"
_LOOK_ALIKES = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212\u2500\u2501\u2550",  # dashes, minus, rules
    '"': "\u201c\u201d\u201e",
    "|": "\u2502\u2503\u2551",
    "+": "┌┬┐├┼┤└┴┘",
    ".": "\u00b7\u2022",
    "\n": "\u2028\u2029",
    "": "\ufeff\u200b\u200e\u200f\u2060\u00ad\ufe0e\ufe0f",  # invisible
}
_TO_PLAIN = {ord(odd): plain for plain, odds in _LOOK_ALIKES.items() for odd in odds}
_ANSWERS = {
    True: ("yes", "y", "true", "on", "1", "ja", "waar"),
    False: ("no", "n", "false", "off", "0", "nee", "onwaar"),
}
_KINDS = vocabulary("position", "record")
_HEADER = re.compile(
    r'[ \t,;"]*movewright[ \t,;"]+(\w+)[ \t,;"]+(position|record)(?:[ \t,;"]+([^\s,;"#]+))?'
    r'[ \t,;"]*(?:#.*)?',
    re.IGNORECASE,
)


def check_size(size: int, name: str | None) -> None:
    if size > SIZE_LIMIT:
        advice = msg("a position or a record takes a few kB, so check that this is the right file")
        raise NotationError(msg("the input is over the limit of 1 MB"), Place(name), advice)


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(SIZE_LIMIT + 1)
    check_size(len(data), name)
    return data


def read_bytes(path: StrPath) -> bytes:
    name = os.fspath(path)
    with open(name, "rb") as stream:  # noqa: PTH123
        check_size(os.fstat(stream.fileno()).st_size, name)
        return read_stream(stream, name)


def write_text(path: StrPath, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: StrPath, data: bytes) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old file intact."""
    from pathlib import Path

    target = Path(path)
    with errors_naming(path):
        if target.exists() and not target.is_file():
            # A pipe or a device must be written to, never replaced.
            target.write_bytes(data)
        else:
            _replace(target.resolve(), data)


def write_record_file(path: StrPath, text: str) -> None:
    """Only what can be read again."""
    if len(text.encode()) > SIZE_LIMIT or text.count("\n") > LINE_LIMIT:
        cause = msg("this record is over 1 MB or {:,} lines, so it could not be loaded", LINE_LIMIT)
        raise OptionError(cause)
    write_text(path, text)


def check_writable(path: StrPath) -> None:
    """Raises the OSError that `write_text` would, as far as that can be told beforehand."""
    from errno import EISDIR
    from pathlib import Path

    target = Path(path)
    with errors_naming(path):
        if target.is_dir():
            raise OSError(EISDIR, os.strerror(EISDIR))
        if target.is_file() or not target.exists():
            # Not `tempfile`, which on Windows tries name after name in a folder that refuses all.
            draft = _draft_of(target.resolve())
            draft.touch(exist_ok=False)
            draft.unlink()


@contextmanager
def errors_naming(path: StrPath) -> Iterator[None]:
    """A failed write would name no file, or a draft that the user never asked for."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


@contextmanager
def replacing(target: "Path", draft: "Path") -> Iterator[None]:
    """Puts `draft` in the place of `target` if the block succeeds, and never leaves it behind."""
    try:
        yield
        for pause in _PAUSES_FOR_A_READER:
            try:
                draft.replace(target)
                return
            except PermissionError:
                sleep(pause)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _draft_of(target: "Path") -> "Path":
    return target.with_name(f".movewright-{os.urandom(6).hex()}")


def _replace(target: "Path", data: bytes) -> None:
    draft = _draft_of(target)
    with replacing(target, draft):
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))


class OwnFile:
    """A file that is saved again and again, but never over what someone else has put there."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._held = self._read()

    def write(self, text: str) -> None:
        if self._read() not in (self._held, None):
            raise OptionError(msg("{} has changed on disk, and is left as it is", self.path))
        write_record_file(self.path, text)
        self._held = text.encode()

    def _read(self) -> bytes | None:
        return read_bytes(self.path) if os.path.isfile(self.path) else None  # noqa: PTH113


class Line(NamedTuple):
    text: str
    place: Place


class Source(NamedTuple):
    """The lines of a file, a string or a fenced part of either, less blank and comment lines."""

    lines: list[Line]
    place: Place
    comments: Sequence[Line] = ()
    """The first of those that were left out, for a reader that may have meant to get them."""

    @classmethod
    def read(cls, path: StrPath) -> Self:
        return cls.from_bytes(read_bytes(path), os.fspath(path))

    @classmethod
    def given(cls, record: "str | os.PathLike[str] | Source") -> "Source":
        """A string is the text itself, and only a `Path` names a file."""
        if isinstance(record, Source):
            return record
        return cls.read(record) if isinstance(record, os.PathLike) else cls.from_text(record)

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self:
        return cls.from_text(decode(data, name), name)

    @classmethod
    def from_text(cls, text: str, name: str | None = None) -> Self:
        if not isinstance(text, str):
            raise TypeError(f"expected text, not {type(text).__name__}")
        check_size(len(text), name)
        rows = split_rows(tidy(text))
        lines: list[Line] = []
        comments: list[Line] = []
        for number, row in enumerate(rows, 1):
            start = row.lstrip(" ")[:1]
            if start == "#" and len(comments) < _COMMENTS_KEPT:
                comments.append(Line(row, Place(name, number)))
            if start in ("", "#") or (number == 1 and _SEPARATOR_LINE.fullmatch(row)):
                continue
            lines.append(Line(row, Place(name, number)))
            if len(lines) > LINE_LIMIT:
                cause = msg("the input is over the limit of {:,} lines", LINE_LIMIT)
                raise NotationError(cause, lines[-1].place)
        return cls(lines, Place(name), comments)


def split_rows(text: str) -> list[str]:
    """The rows that line numbers count."""
    return re.split(r"\r\n|[\r\n\u2028\u2029]", text.rstrip("\x1a"))


def tidy(text: str) -> str:
    """Undo what word processors and phones do to punctuation, and drop a terminal's colours."""
    if "\x1b" in text:
        text = re.sub(_COLOURS, "", text)
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFKC", text).translate(_TO_PLAIN)


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    data = re.sub(_COLOURS.encode(), b"", data)
    best = from_bytes(
        data, steps=1, chunk_size=SIZE_LIMIT, threshold=_MOST_MESS, cp_isolation=_ENCODINGS
    ).best()
    if best is None and b"\0" not in data:
        cause = msg("the encoding of this file is unclear")
        raise NotationError(cause, Place(name), msg("save it as UTF-8"))
    if best is None or "\0" in str(best) or data.startswith((b"PK\3\4", b"%PDF", b"{\\rtf")):
        cause = msg("this is not a text file")
        raise NotationError(cause, Place(name), msg("save it as plain text or CSV"))
    if best.encoding != "cp1252":
        return str(best)
    # One stray byte makes UTF-8 pass for Windows-1252, in which `Zoë` reads as `ZoÃ«`.
    from ftfy import fix_encoding

    return fix_encoding(str(best))


def header(game: str, kind: str) -> str:
    """The first line of a file that we write. `kind` is `position` or `record`."""
    return f"movewright {game} {kind} {FORMAT_VERSION}"


def read_header(line: Line, game: str) -> str | None:
    """The kind of file that `line` announces, if it is a header. Refuses a foreign one."""
    match = _HEADER.fullmatch(line.text)
    if not match:
        return None
    named, kind, version = match[1].casefold(), match[2].casefold(), match[3]
    if named != game:
        cause = msg("this is a {} of {}, not of {}", _KINDS[kind], quote(named), game)
        raise NotationError(cause, line.place)
    if version not in (None, str(FORMAT_VERSION)):
        words = msg("this {} has version {}, and only {} is known here")
        cause = words.format(_KINDS[kind], quote(version), FORMAT_VERSION)
        raise NotationError(cause, line.place, msg("a newer Movewright may read it"))
    return kind


def announced(source: Source) -> str | None:
    """What its header calls a file, as in "a record of 'split'"."""
    match = _HEADER.fullmatch(source.lines[0].text) if source.lines else None
    return match and msg("a {} of {}", _KINDS[match[2].casefold()], quote(match[1].casefold()))


def split_items(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def read_number(word: str, place: Place, *, least: int, most: int) -> int:
    """A whole number. Spreadsheets may write it as `12.0`."""
    match = re.fullmatch(r"([+-]?[0-9]{1,20})(?:\.0{1,2})?", word)
    if not match:
        raise NotationError(msg("{} is not a whole number", quote(word)), place)
    number = int(match[1])
    if not least <= number <= most:
        cause = msg("{} is out of range", number)
        raise NotationError(cause, place, msg("use {} to {}", least, most))
    return number


def read_yes_or_no(word: str, place: Place) -> bool:
    for answer, spellings in _ANSWERS.items():
        if word.casefold().removesuffix(".0") in spellings:
            return answer
    raise NotationError(msg("{} is neither yes nor no", quote(word)), place)
