"""A folder of self-play: what made it, and shards that NumPy maps without loading them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.format import dtype_to_descr, write_array_header_1_0
from numpy.typing import NDArray

from movewright.core.bulk.encoding import Encoding
from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg
from movewright.core.play.protocols import Json
from movewright.core.text.source import StrPath, errors_naming, replacing
from movewright.rl.task import encoding

MANIFEST = "self-play.json"
FORMAT = {"format": "movewright self-play", "version": 1}

_LISTED, _LONGEST_MOVE = 4, 7


def row_type(encoding: Encoding, *, afterstates: bool) -> np.dtype[np.void]:
    """As the engine writes it."""
    observed = ("observation", "afterstate") if afterstates else ("observation",)
    fields: list[Any] = [
        *((name, "<i2", (encoding.observation_size,)) for name in observed),
        ("moves", "<i2", (_LISTED, _LONGEST_MOVE)),
        ("values", "<f4", (_LISTED,)),
        ("chances", "<f4", (_LISTED,)),
        *(("seat", "<i4"), ("game", "<u4"), ("win", "<f4"), ("spread", "<f4")),
    ]
    return np.dtype(fields)


def shard_path(folder: Path, first_game: int) -> Path:
    return folder / f"shard-{first_game:010}.npy"


def read_shard(path: Path) -> NDArray[np.void]:
    try:
        rows: NDArray[np.void] = np.load(path, mmap_mode="r")
        rows["game"][-1]
    except (ValueError, EOFError, IndexError):
        advice = msg("run the same self-play again to mend it")
        raise NotationError(msg("this shard is damaged"), Place(str(path)), advice) from None
    return rows


def write_shard(path: Path, row: np.dtype[np.void], games: Iterable[NDArray[np.int16]]) -> None:
    """Writes each game as it comes, while it is still in the processor's cache."""
    draft = path.with_name(f".{path.stem}.draft")
    header = {"descr": dtype_to_descr(row), "fortran_order": False, "shape": (0,)}
    with errors_naming(path), replacing(path, draft), draft.open("wb") as stream:
        write_array_header_1_0(stream, header)
        size = sum(stream.write(words.data) for words in games)
        stream.seek(0)  # NumPy pads a header so that its shape can grow in place.
        write_array_header_1_0(stream, header | {"shape": (size // row.itemsize,)})


class DataSet:
    """Iterating gives each shard in the order of its games, as a read-only structured array."""

    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)
        path = self.folder / MANIFEST
        try:
            self.settings: Json = json.loads(path.read_bytes())
            is_known = {key: self.settings[key] for key in FORMAT} == FORMAT
            name, _ = self.settings["encoding"], self.settings["seed"]
        except (ValueError, LookupError, TypeError, RecursionError):
            is_known = False
        if not is_known:
            cause = msg("this is damaged, or was written by a newer Movewright")
            raise NotationError(cause, Place(str(path)))
        self.encoding = encoding(name)

    @property
    def paths(self) -> list[Path]:
        return sorted(self.folder.glob("shard-*.npy"))

    @property
    def games(self) -> int:
        return sum(int(rows["game"][-1] - rows["game"][0]) + 1 for rows in self)

    @property
    def rows(self) -> int:
        return sum(map(len, self))

    def __iter__(self) -> Iterator[NDArray[np.void]]:
        return map(read_shard, self.paths)

    def to_dict(self) -> Json:
        sizes = {"games": self.games, "rows": self.rows, "shards": len(self.paths)}
        return {"folder": str(self.folder), **self.settings, **sizes}

    def __repr__(self) -> str:
        return f"<DataSet {self.encoding.name}: {self.games} games in {self.folder}>"
