"""The files that a bot reads beside it, so that games with other contents are never mixed."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from hashlib import file_digest
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import movewright
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.search.guests.modules import library_folders

Digests: TypeAlias = dict[str, dict[str, str | None]]
"""By a bot's name and a file's path."""

_MISSING = ""
_watching: list[Callable[[Any, bool], None]] = []


class Read(NamedTuple):
    bot: str
    path: str
    """From the bot's folder."""
    digest: str | None
    """None for a file that the bot writes, such as a cache, which may therefore change."""


class Watcher:
    """It sees what goes through Python's own `open` and `import`."""

    def __init__(self, bot: str, folder: Path, own_file: Path | None) -> None:
        self._bot, self._folder, self._own_file = bot, folder, own_file
        self._opened: set[tuple[str, bool]] = set()
        _listen()

    @contextmanager
    def watching(self) -> Iterator[None]:
        _watching.append(self._note)
        try:
            yield
        finally:
            _watching.remove(self._note)

    def news(self) -> list[Read]:
        """Since the last call. It reads the files, so it is not for while a clock runs."""
        opened, self._opened = self._opened, set()
        found = [
            (path, None if is_written else digest_of(self._folder / path))
            for name, is_written in opened
            if (path := self._from_folder(Path(name)))
        ]
        self._opened = set()
        return [Read(self._bot, path, digest) for path, digest in found]

    def _note(self, name: Any, is_written: bool) -> None:
        if isinstance(name, str | bytes | os.PathLike):
            with suppress(OSError):
                self._opened.add((os.path.abspath(os.fsdecode(name)), is_written))  # noqa: PTH100

    def _from_folder(self, path: Path) -> str | None:
        if path.parent.name == "__pycache__":
            if path.suffix != ".pyc":
                return None
            with suppress(ValueError):
                path = Path(source_from_cache(path))
        installed = [*library_folders(), *movewright.__path__]
        is_beside = path.is_relative_to(self._folder) and path != self._own_file
        if not is_beside or any(map(path.is_relative_to, installed)):
            return None
        return path.relative_to(self._folder).as_posix()


@cache
def _listen() -> None:
    def hear(event: str, facts: tuple[Any, ...]) -> None:
        if event == "open" and _watching:
            _watching[-1](facts[0], bool(facts[2] & (os.O_WRONLY | os.O_RDWR)))
        elif event == "os.rename" and _watching:
            _watching[-1](facts[1], True)
        elif event in ("ctypes.dlopen", "import") and _watching:
            _watching[-1](facts[event == "import"], False)

    sys.addaudithook(hear)


def digest_of(path: Path) -> str:
    try:
        facts = path.stat()
        return _digest(path, facts.st_mtime_ns, facts.st_size) if path.is_file() else _MISSING
    except (OSError, ValueError):
        return _MISSING


@lru_cache(1024)
def _digest(path: Path, modified: int, size: int) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


class Ledger:
    """What each file held when a bot first read it. `folders` are by bot, on this machine."""

    def __init__(self, folders: Mapping[str, str]) -> None:
        self.digests: Digests = {}
        self._folders = folders
        self._written: set[tuple[str, str]] = set()

    def add(self, reads: Iterable[Read]) -> bool:
        """Whether `digests` changed. Raises OptionError for a file that is not what it was."""
        has_changed = False
        for bot, path, digest in sorted(reads, key=lambda read: read.digest is not None):
            known = self.digests.get(bot, {})
            if digest is None:
                self._written.add((bot, path))
                if path not in known:
                    continue
            if (bot, path) in self._written:
                first = None
            elif path in known:
                first = known[path]
            else:
                # A cluster's worker must have the file that is here.
                first = digest_of(Path(self._folders[bot], path)) or digest
            if first not in (None, digest):
                cause = msg("the bot {!r} reads {}, which has been edited or differs on a worker")
                advice = msg("; restore it, or start a new tournament")
                raise OptionError(cause.format(bot, path) + advice)
            has_changed |= (path, first) not in known.items()
            self.digests.setdefault(bot, known)[path] = first
        return has_changed
