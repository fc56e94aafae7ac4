"""The tables, each in a file of its own that is written whole after every change."""

import json
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from operator import index
from pathlib import Path
from time import time

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.messages import msg
from movewright.core.page import Params, Table
from movewright.core.play.protocols import Json
from movewright.core.text.source import write_text
from movewright.service import limits
from movewright.service.errors import Declined
from movewright.service.games import ServedGame

_FORMAT = "movewright table"
_VERSION = 1
_ID = re.compile(r"[0-9a-f]{16}")


class StoredTable:
    """A table and its file."""

    def __init__(
        self, path: Path, game: ServedGame, mode: str, table: Table, revision: int
    ) -> None:
        self.path, self.game, self.mode, self.table = path, game, mode, table
        self.revision = revision
        self.is_saved = True
        self._state = table.dump()
        self._stamp = _stamp(path)

    @property
    def is_stale(self) -> bool:
        """Whether another server on the same folder has written the file since."""
        return self.is_saved and self._stamp != _stamp(self.path)

    def keep(self) -> None:
        """Store any change. A full disk stops no game: it goes on in memory, and tries again."""
        state = self.table.dump()
        if state != self._state:
            self._state, self.is_saved = state, False
            self.revision += 1
        if not self.is_saved:
            with suppress(OSError):
                self.write()

    def write(self) -> None:
        facts = {"format": _FORMAT, "version": _VERSION, "game": self.game.name, "mode": self.mode}
        facts |= {"revision": self.revision, "changed": time(), "summary": self.table.summary()}
        write_text(self.path, json.dumps(facts | {"state": self._state}, indent=1) + "\n")
        self.is_saved, self._stamp = True, _stamp(self.path)


class Store:
    def __init__(self, folder: Path, games: Mapping[str, ServedGame]) -> None:
        # The files hold every hand, so they are the user's alone.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder, self._games = folder, games
        self._open: dict[str, StoredTable] = {}

    def add(self, game: ServedGame, mode: str, table: Table) -> str:
        if len(self._ids()) >= limits.TABLES:
            cause = msg("there are {} games already; delete one first", limits.TABLES)
            raise Declined("conflict", cause)
        key = secrets.token_hex(8)
        kept = StoredTable(self._path(key), game, mode, table, 0)
        kept.write()
        self._open[key] = kept
        return key

    def open(self, key: str) -> StoredTable:
        if key not in self._open or self._open[key].is_stale:
            self._open[key] = self._load(key)
        return self._open[key]

    def delete(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)
        self._open.pop(key, None)

    def listing(self) -> list[Json]:
        """The latest first. A file that cannot be read has only its `id`, and is left alone."""
        entries: list[Json] = []
        for key in self._ids():
            try:
                entries.append({"id": key, **self._summary(key)})
            except (MovewrightError, OSError, LookupError, TypeError, ValueError):
                entries.append({"id": key})
        return sorted(entries, key=lambda entry: -entry.get("changed", 0))

    def _summary(self, key: str) -> Json:
        stored = self._read(key)
        game = stored.choice("game", self._games)
        mode, changed = stored.choice("mode", self._games[game].modes), stored.data["changed"]
        names, scores, is_over = (stored.data["summary"][k] for k in ("names", "scores", "is_over"))
        has_lists = isinstance(names, list) and isinstance(scores, list)
        if not (
            has_lists and all(isinstance(name, str) for name in names) and 0 <= changed < 2**40
        ):
            raise ValueError("the page could not show it")
        summary = {"changed": float(changed), "game": game, "mode": mode, "names": names}
        summary |= {"scores": [*map(index, scores)], "is_over": bool(is_over)}
        "".join(names).encode()  # Half of a surrogate pair would fail the whole answer.
        return summary

    def _ids(self) -> list[str]:
        return [path.stem for path in self._folder.glob("*.json") if _ID.fullmatch(path.stem)]

    def _path(self, key: str) -> Path:
        if not _ID.fullmatch(key):
            raise _no_such_table()
        return self._folder / f"{key}.json"

    def _read(self, key: str) -> Params:
        try:
            stored = json.loads(self._path(key).read_bytes())
        except FileNotFoundError:
            raise _no_such_table() from None
        except (ValueError, RecursionError):
            stored = None
        if not isinstance(stored, dict) or stored.get("format") != _FORMAT:
            raise OptionError(msg("this game's file is damaged"))
        if stored.get("version") != _VERSION:
            raise OptionError(msg("this game was saved by a newer Movewright"))
        return Params(stored)

    def _load(self, key: str) -> StoredTable:
        stored = self._read(key)
        game = self._games[stored.choice("game", self._games)]
        mode = stored.choice("mode", game.modes)
        if not isinstance(state := stored.data.get("state"), dict):
            raise OptionError(msg("this game's file is damaged"))
        table = game.modes[mode].restore(Params(state))
        return StoredTable(self._path(key), game, mode, table, stored.number("revision", 0, 2**53))


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def _no_such_table() -> Declined:
    return Declined("not-found", msg("there is no such game"))
