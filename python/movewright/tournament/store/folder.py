"""A tournament's folder: its settings, its games, and what is made from them."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from movewright._engine import VERSION
from movewright.core.errors import MovewrightError, NotationError, OptionError, Place
from movewright.core.messages import listed, msg, quote
from movewright.core.play.protocols import Json
from movewright.core.search.bot_specs import describe_fault
from movewright.core.text.source import StrPath, write_text
from movewright.tournament.results import Forfeit, Results
from movewright.tournament.running.batch import Batch
from movewright.tournament.running.plan import Plan
from movewright.tournament.store.games_file import GamesFile

FORMAT = 1
SETTINGS, GAMES, REPORT, FORFEITS = "tournament.json", "games.csv", "report.html", "forfeits"
_RESULTS, _STANDINGS = "results.json", "standings.csv"


class Folder:
    """Held by one run at a time. The system drops the lock however that run ends."""

    def __init__(self, path: StrPath, plan: Plan) -> None:
        self._path = Path(path)
        self._games = GamesFile(self._path / GAMES, plan)
        if self._path.is_file():
            raise OptionError(msg("{} is a file, and a tournament is kept in a folder", self._path))
        self._path.mkdir(parents=True, exist_ok=True)
        self._check_is_ours()
        self._file = self._games.path.open("ab", buffering=0)
        try:
            self._lock()
            self._agree(plan)
        except BaseException:
            self.close()
            raise

    def stored(self) -> Iterator[Batch]:
        """The games so far. Once they are read, the file is ready for more."""
        yield from self._games.batches()
        with self._naming_the_file():
            self._file.truncate(self._games.whole_bytes)
        if not self._games.whole_bytes:
            self._append(self._games.heading)

    def add(self, batch: Batch) -> None:
        self._append(self._games.lines(batch))

    def finish(self, results: Results) -> None:
        with self._naming_the_file():
            os.fsync(self._file.fileno())
        write_text(self._path / _RESULTS, json.dumps(results.to_dict(), indent=2) + "\n")
        write_text(self._path / _STANDINGS, results.to_csv())
        write_text(self._path / REPORT, results.to_html())
        for forfeit in results.faults:
            save_forfeit(self._path / FORFEITS, forfeit)

    def close(self) -> None:
        self._file.close()

    def _check_is_ours(self) -> None:
        if not (self._path / SETTINGS).exists():
            for name in (GAMES, REPORT, _RESULTS, _STANDINGS):
                if (self._path / name).exists() and (self._path / name).stat().st_size:
                    cause = msg("{} has a {} of its own; use another folder", self._path, name)
                    raise OptionError(cause)

    def _lock(self) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OptionError(msg("another tournament is running in {}", self._path)) from None

    def _agree(self, plan: Plan) -> None:
        text = json.dumps({"format": FORMAT, "version": VERSION, **plan.to_dict()}, indent=2)
        if not (self._path / SETTINGS).exists():
            write_text(self._path / SETTINGS, text + "\n")
            return
        stored, version = read_plan(self._path)
        then, now = (json.loads(json.dumps(each.to_dict())) for each in (stored, plan))
        differences = list(_differences(then | {"version": version}, now | {"version": VERSION}))
        if differences:
            words = msg("{} holds another tournament: {}; use a new folder")
            raise OptionError(words.format(self._path, listed(differences)))

    def _append(self, data: bytes) -> None:
        """All of it or none, even on a full disk."""
        size, rest = os.fstat(self._file.fileno()).st_size, memoryview(data)
        try:
            with self._naming_the_file():
                while rest:
                    rest = rest[self._file.write(rest) :]
        except BaseException:
            with suppress(OSError):
                self._file.truncate(size)
            raise

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self._games.path)) from None


def read_plan(folder: Path) -> tuple[Plan, str]:
    """With the version of the engine that played."""
    path = folder / SETTINGS
    if not path.is_file():
        raise OptionError(msg("{} holds no tournament: it has no {}", folder, SETTINGS))
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] == FORMAT:
            return Plan.from_dict(stored), str(stored["version"])
    except (ValueError, LookupError, TypeError, MovewrightError) as error:
        cause = msg("these are not a tournament's settings ({})", describe_fault(error))
        raise NotationError(cause, Place(str(path))) from None
    cause = msg("this has format {!r}, and only {} is known here", stored["format"], FORMAT)
    raise NotationError(cause, Place(str(path)), msg("upgrade Movewright"))


def save_forfeit(folder: Path, forfeit: Forfeit) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"game-{forfeit.game}.txt"
    write_text(path, forfeit.record)
    return path


def _differences(then: Json, now: Json) -> Iterator[str]:
    for key, new in now.items():
        old = then.get(key)
        if old == new:
            continue
        if key == "bots":
            yield from _changed_bots(old or [], new)
        elif key == "rules":
            yield from _differences(old or {}, new) if then["game"] == now["game"] else ()
        elif "\n" in str(new):
            yield msg("it has another {}", key)
        else:
            yield msg("its {} is {}, not {}", key, json.dumps(old), json.dumps(new))


def _changed_bots(then: list[Json], now: list[Json]) -> Iterator[str]:
    if [(bot["name"], bot["spec"]) for bot in then] != [(bot["name"], bot["spec"]) for bot in now]:
        yield msg("its bots are {}", listed(quote(bot["spec"] or bot["name"]) for bot in then))
        return
    for old, new in zip(then, now, strict=True):
        if old != new:
            yield msg("the bot {!r} has been edited since", new["name"])
