"""Tells whether the engine, a program, a class or an object has changed between two sittings."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

from movewright._engine import FINGERPRINT
from movewright.core.registry import GAMES
from movewright.core.search.guests.program import find_program
from movewright.tournament.running.reads import digest_of

_SCRIPTS = {
    ".py",
    ".js",
    ".mjs",
    ".ts",
    ".jar",
    ".dll",
    ".wasm",
    ".sh",
    ".rb",
    ".pl",
    ".lua",
    ".jl",
}
_PICKLE_PROTOCOL = 4
# Python keeps its own books in these.
_NOT_BEHAVIOUR = {"__dict__", "__firstlineno__", "__slotnames__", "__weakref__", "_abc_impl"}


def engine_fingerprint(game: str) -> str:
    """The same on every machine that has the same source and weights."""
    if GAMES[game].has_engine:
        return FINGERPRINT
    [folder] = import_module(GAMES[game].package).__path__
    paths = sorted(path for kind in ("py", "toml") for path in Path(folder).rglob(f"*.{kind}"))
    return fingerprint([FINGERPRINT, *map(digest_of, paths)])[: len(FINGERPRINT)]


def program_fingerprint(words: Sequence[str], folder: Path) -> str:
    """Of its scripts, or else of the executable. Other arguments may be files that it writes."""
    program, *arguments = words
    paths = [folder / word for word in arguments if Path(word).suffix in _SCRIPTS]
    is_installed = Path(program).name == program or Path(program).is_absolute()
    if not (paths and is_installed):
        paths.append(Path(find_program(program, folder) or ""))
    return fingerprint([*map(digest_of, paths)])


def fingerprint(value: object) -> str:
    """A pickle will not do: it holds a random id for each class, and a notebook's cell number."""
    return _digest(value, {}).hex()


def _digest(value: object, known: dict[int, tuple[object, bytes]]) -> bytes:
    """`known` ends cycles. It keeps each value alive, so that no id is used twice."""
    if isinstance(value, bytes):
        return sha256(value).digest()
    if value is None or isinstance(value, str | int | float):
        return sha256(repr(value).encode()).digest()
    if id(value) not in known:
        known[id(value)] = value, b""
        digests = [_digest(part, known) for part in _parts(value)]
        if isinstance(value, set | frozenset):
            digests.sort()
        known[id(value)] = value, sha256(b"".join(digests)).digest()
    return known[id(value)][1]


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, list | tuple | set | frozenset):
        yield from value
    elif isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, ModuleType):
        yield value.__name__
    elif isinstance(value, CodeType):
        yield from (value.co_code, value.co_consts, value.co_names)
    elif isinstance(value, type | FunctionType):
        yield from _definition(value)
    elif isinstance(value, staticmethod | classmethod | property):
        yield value.fget if isinstance(value, property) else value.__func__
    else:
        yield type(value)
        # What cannot be taken apart counts by its type alone.
        with suppress(TypeError):
            for part in value.__reduce_ex__(_PICKLE_PROTOCOL):
                yield list(part) if isinstance(part, Iterator) else part


def _definition(value: type | FunctionType) -> Iterator[object]:
    """The file that it is imported from, or else its own code and all that this names."""
    yield value.__qualname__
    module = sys.modules.get(value.__module__)
    if module and value.__module__ != "__main__" and "<" not in value.__qualname__:
        path = Path(getattr(module, "__file__", None) or "")
        yield path.read_bytes() if path.is_file() else None
    elif isinstance(value, type):
        yield value.__bases__
        yield {key: part for key, part in vars(value).items() if key not in _NOT_BEHAVIOUR}
    else:
        yield from (value.__code__, value.__defaults__, value.__kwdefaults__)
        yield [cell.cell_contents for cell in value.__closure__ or ()]
        yield [value.__globals__.get(name) for name in _names_in(value.__code__)]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
