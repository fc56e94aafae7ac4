"""`games.csv`: a line for each game, in order. It is only ever added to."""

import json
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg
from movewright.tournament.output.spreadsheet import text_cell
from movewright.tournament.running.batch import LUCK, NO_FORFEIT, Batch, row_type
from movewright.tournament.running.loop import Fault
from movewright.tournament.running.plan import Plan

_ONCE = ("game", "deal", "seed", "opener", "forfeit", "timed")
_BY_SEAT = ("bot", "score", "win", "decisions", "nanoseconds")
_TEXTS = ("reason", "moves")
_BYTES_A_READ = 1 << 20

_FOREIGN = msg("these are not the columns that were written, so another program has saved it")


class GamesFile:
    def __init__(self, path: Path, plan: Plan) -> None:
        self.path = path
        self._plan = plan
        self._names = np.array([text_cell(bot.name) for bot in plan.entrants], object)
        self._row_type = row_type(plan.setup.players, plan.luck)
        self._by_seat = _BY_SEAT + (LUCK if plan.luck else ())
        by_seat = (f"{name}_{seat}" for name in self._by_seat for seat in range(plan.setup.players))
        self._columns = [*_ONCE, *by_seat, *_TEXTS]
        self.heading = (",".join(self._columns) + "\n").encode()
        self.whole_bytes = 0
        """How much of the file `batches` has found to be whole lines."""

    def lines(self, batch: Batch) -> bytes:
        rows, schedule = batch.rows, self._plan.schedule
        games = rows["game"]
        texts = np.full((len(_TEXTS), len(games)), "", object)
        for game, moves in batch.moves.items():
            reason = text_cell(batch.faults[game].reason) if game in batch.faults else ""
            texts[:, game - games[0]] = reason, text_cell(json.dumps(moves))
        columns = [
            games,
            games // schedule.replays,
            *(rows[name] for name in _ONCE[2:]),
            *self._names[schedule.seating(games).T],
            *(seat for name in self._by_seat[1:] for seat in rows[name].T),
            *texts,
        ]
        # Not `csv`, which quotes a name only at need: DuckDB goes by the quotes in the first lines.
        line = ",".join(["%s"] * len(columns)) + "\n"
        cells = zip(*(column.tolist() for column in columns), strict=True)
        return "".join(line % game for game in cells).encode()

    def batches(self) -> Iterator[Batch]:
        """Every game. A last line that was cut off is left out."""
        with self.path.open("rb") as file:
            heading = file.readline()
            # Version control and editors may change the line ends, or add a byte order mark.
            if heading.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n") != self.heading:
                if self.heading.startswith(heading):
                    return
                advice = msg("restore the file, or delete it to play its games again")
                raise NotationError(_FOREIGN, Place(str(self.path), 1), advice)
            self.whole_bytes, game = len(heading), 0
            while lines := [line for line in file.readlines(_BYTES_A_READ) if line[-1:] == b"\n"]:
                yield self._read(lines, game)
                self.whole_bytes += sum(map(len, lines))
                game += len(lines)

    def game(self, number: int) -> Batch | None:
        with self.path.open("rb") as file:
            line = next(islice(file, number + 1, None), b"")
        return self._read([line], number) if line.endswith(b"\n") else None

    def _read(self, lines: Sequence[bytes], first: int) -> Batch:
        try:
            return self._parse(lines, first)
        except (ValueError, OverflowError):
            if len(lines) > 1:
                for index, line in enumerate(lines):
                    self._read([line], first + index)
            raise self._damaged(first) from None

    def _parse(self, lines: Sequence[bytes], first: int) -> Batch:
        wanted = [
            n for n, name in enumerate(self._columns[:-2]) if name[:4] not in ("deal", "bot_")
        ]
        rows = _load(lines, self._row_type, wanted)
        players = self._plan.setup.players
        if not (
            np.array_equal(rows["game"], np.arange(first, first + len(lines)))
            and np.isin(rows["opener"], range(players)).all()
            and np.isin(rows["forfeit"], range(NO_FORFEIT, players)).all()
            and ((rows["win"] >= 0) & (rows["win"] <= 1)).all()
        ):
            raise ValueError("a game is out of order, or a figure out of range")
        batch = Batch(rows, _StoredMoves(lines, first, self._damaged), {})
        for index in np.flatnonzero(rows["forfeit"] != NO_FORFEIT).tolist():
            reason, moves = _load([lines[index]], object, [-2, -1])
            batch.moves[first + index] = json.loads(moves)
            batch.faults[first + index] = Fault(int(rows["forfeit"][index]), reason)
        return batch

    def _damaged(self, game: int) -> NotationError:
        advice = msg("delete it and the lines below, and run the tournament again to replace them")
        cause = msg("this line is not as it was written")
        return NotationError(cause, Place(str(self.path), game + 2), advice)


class _StoredMoves(dict[int, list[str]]):
    """Few games' moves are ever wanted, so each is read when it is asked for."""

    def __init__(
        self, lines: Sequence[bytes], first: int, damaged: Callable[[int], NotationError]
    ) -> None:
        self._lines, self._first, self._damaged = lines, first, damaged

    def __missing__(self, game: int) -> list[str]:
        try:
            [text] = _load([self._lines[game - self._first]], object, [-1])
            moves = json.loads(text) if text else None
        except ValueError:
            raise self._damaged(game) from None
        if moves is None:
            raise KeyError(game)
        if not (isinstance(moves, list) and all(isinstance(move, str) for move in moves)):
            raise self._damaged(game)
        return moves


def _load(lines: Sequence[bytes], kind: DTypeLike, columns: Sequence[int]) -> Any:
    texts = [line.decode() if line.strip() else "blank" for line in lines]
    return np.loadtxt(
        texts, kind, comments=None, delimiter=",", usecols=columns, ndmin=1, quotechar='"'
    )
