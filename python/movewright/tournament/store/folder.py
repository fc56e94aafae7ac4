"""A tournament's folder: its settings, its games, and what is made from them."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, Self

from movewright._engine import VERSION
from movewright.core.errors import MovewrightError, NotationError, OptionError, Place
from movewright.core.messages import listed, msg, quote
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Json
from movewright.core.search.bot_specs import describe_fault
from movewright.core.text.source import StrPath, check_writable, errors_naming, write_text
from movewright.tournament.replays import replayed
from movewright.tournament.results import Forfeit, Results
from movewright.tournament.running.batch import Batch
from movewright.tournament.running.fingerprint import engine_fingerprint
from movewright.tournament.running.plan import Plan
from movewright.tournament.running.reads import Digests
from movewright.tournament.store.games_file import GamesFile

SETTINGS, GAMES, REPORT, FORFEITS = "tournament.json", "games.csv", "report.html", "forfeits"
COMPARED = "compared"
_RESULTS, _STANDINGS, _LOCK = "results.json", "standings.csv", "tournament.lock"
_FORMATS = (1, 2)


class Stored(NamedTuple):
    """A folder, for reading."""

    path: Path
    plan: Plan
    version: str
    engine: str | None
    """The fingerprint of the engine that played."""
    files: Digests

    @classmethod
    def read(cls, folder: StrPath) -> Self:
        path = Path(folder, SETTINGS)
        if not path.is_file():
            raise OptionError(msg("{} holds no tournament: it has no {}", folder, SETTINGS))
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] in _FORMATS:
                plan, version = Plan.from_dict(stored), str(stored["version"])
                files = {bot: dict(files) for bot, files in dict(stored.get("files", ())).items()}
                return cls(Path(folder), plan, version, stored.get("engine"), files)
        except (ValueError, LookupError, TypeError, MovewrightError) as error:
            cause = msg("these are not a tournament's settings ({})", describe_fault(error))
            raise NotationError(cause, Place(str(path))) from None
        known = listed(map(str, _FORMATS), "or")
        cause = msg("this has format {!r}, and only {} is known here", stored["format"], known)
        raise NotationError(cause, Place(str(path)), msg("upgrade Movewright"))

    @property
    def games(self) -> GamesFile:
        return GamesFile(self.path / GAMES, self.plan)

    @property
    def is_own_engine(self) -> bool:
        return self.engine == engine_fingerprint(self.plan.setup.game)

    def check_game(self, game: str) -> None:
        if self.plan.setup.game != game:
            raise OptionError(msg("{} holds a tournament of {}", self.path, self.plan.setup.game))

    def replay(self, batch: Batch, index: int = 0) -> AnyGame:
        try:
            return replayed(self.plan, batch, index, is_own_engine=self.is_own_engine)
        except MovewrightError as error:
            words = msg("game {} of {} does not replay; it was played by Movewright {}")
            failure = words.format(batch.rows["game"][index], self.path, self.version)
            raise OptionError(msg("{} ({})", failure, error)) from error


class Folder:
    """Held by one run at a time. The system drops the lock however that run ends."""

    def __init__(self, path: Path, plan: Plan) -> None:
        self.path = path
        self.files: Digests = {}
        """What the bots have read, for `save_settings`."""
        self._plan, self._games = plan, GamesFile(path / GAMES, plan)
        if path.is_file():
            raise OptionError(msg("{} is a file, and a tournament is kept in a folder", path))
        path.mkdir(parents=True, exist_ok=True)
        self._check_is_ours()
        for name in (_RESULTS, _STANDINGS, REPORT):
            check_writable(path / name)
        if (path / FORFEITS).exists():
            check_writable(path / FORFEITS / "game-0.txt")
        with ExitStack() as stack:
            self._lock(stack)
            self._file = stack.enter_context(self._games.path.open("ab", buffering=0))
            self._agree()
            self._stack = stack.pop_all()

    def save_settings(self) -> None:
        # The first release would misread another schedule, or more columns.
        head = {"format": _FORMATS[self._plan.twins or self._plan.luck], **self._identity()}
        text = json.dumps({**head, **self._plan.to_dict(), "files": self.files}, indent=2)
        write_text(self.path / SETTINGS, text + "\n")

    def stored(self) -> Iterator[Batch]:
        """The games so far. Once they are read, the file is ready for more."""
        yield from self._games.batches()
        with errors_naming(self._games.path):
            self._file.truncate(self._games.whole_bytes)
        if not self._games.whole_bytes:
            self._append(self._games.heading)

    def add(self, batch: Batch) -> None:
        self._append(self._games.lines(batch))

    def finish(self, results: Results) -> None:
        with errors_naming(self._games.path):
            os.fsync(self._file.fileno())
        write_text(self.path / _RESULTS, json.dumps(results.to_dict(), indent=2) + "\n")
        write_text(self.path / _STANDINGS, results.to_csv())
        write_text(self.path / REPORT, results.to_html())
        for forfeit in results.faults:
            save_forfeit(self.path / FORFEITS, forfeit)

    def close(self) -> None:
        self._stack.close()

    def _check_is_ours(self) -> None:
        if not (self.path / SETTINGS).exists():
            for name in (GAMES, REPORT, _RESULTS, _STANDINGS):
                if (self.path / name).exists() and (self.path / name).stat().st_size:
                    cause = msg("{} has a {} of its own; use another folder", self.path, name)
                    raise OptionError(cause)

    def _lock(self, stack: ExitStack) -> None:
        """A file of its own, since an SMB mount lets nobody else read one that is locked."""
        from filelock import FileLock, Timeout

        try:
            stack.enter_context(FileLock(self.path / _LOCK, blocking=False))
        except Timeout:
            raise OptionError(msg("another tournament is running in {}", self.path)) from None

    def _identity(self) -> Json:
        return {"version": VERSION, "engine": engine_fingerprint(self._plan.setup.game)}

    def _agree(self) -> None:
        if not (self.path / SETTINGS).exists():
            self.save_settings()
            return
        stored = Stored.read(self.path)
        then, now = (json.loads(json.dumps(each.to_dict())) for each in (stored.plan, self._plan))
        has_games = self._games.path.stat().st_size > len(self._games.heading)
        if not has_games:
            # A bot that failed to start may have been mended since.
            for old, new in zip(then["bots"], now["bots"], strict=False):
                old["fingerprint"] = new["fingerprint"]
        then |= {"version": stored.version, "engine": stored.engine}
        differences = list(_differences(then, now | self._identity()))
        if differences:
            words = msg("{} holds another tournament: {}; use a new folder")
            raise OptionError(words.format(self.path, listed(differences)))
        if has_games:
            self.files = stored.files
        else:
            self.save_settings()

    def _append(self, data: bytes) -> None:
        """All of it or none, even on a full disk."""
        size, rest = os.fstat(self._file.fileno()).st_size, memoryview(data)
        try:
            with errors_naming(self._games.path):
                while rest:
                    rest = rest[self._file.write(rest) :]
        except BaseException:
            with suppress(OSError):
                self._file.truncate(size)
            raise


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
        elif key == "engine":
            yield msg("it was played by another engine, or with other weights")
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
