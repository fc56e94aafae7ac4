"""Moves, lists of moves, and what the table sees of a move."""

from collections.abc import Iterator, Sequence
from operator import index as as_index
from typing import Literal, NamedTuple, TypeAlias, overload

from movewright._engine import qwirkle as engine
from movewright.core.errors import NotationError
from movewright.core.play.protocols import Json
from movewright.qwirkle.notation import read_move
from movewright.qwirkle.tiles import TILES, Cell, Tile, spell_tiles, tiles_of

Kind: TypeAlias = Literal["play", "trade", "pass"]
RawMove: TypeAlias = tuple[bytes, tuple[Cell, ...], int]


class Move:
    """A legal move of some position. Two are equal when their tiles and cells are."""

    __slots__ = ("_raw",)

    def __init__(self, raw: RawMove, /) -> None:
        self._raw = raw

    @property
    def kind(self) -> Kind:
        tiles, cells, _ = self._raw
        return "play" if cells else "trade" if tiles else "pass"

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tiles_of(self._raw[0])

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Where each tile goes, from the top left. A trade has none."""
        return self._raw[1]

    @property
    def score(self) -> int:
        """The points, with the 6 for going out."""
        return self._raw[2]

    def to_dict(self) -> Json:
        return {
            "move": str(self),
            "kind": self.kind,
            "score": self.score,
            "tiles": [str(tile) for tile in self.tiles],
            "cells": [list(cell) for cell in self.cells],
        }

    def __str__(self) -> str:
        tiles, cells, _ = self._raw
        if cells:
            return " ".join(f"{TILES[t]}@{x},{y}" for t, (x, y) in zip(tiles, cells, strict=True))
        return f"trade {spell_tiles(tiles)}" if tiles else "pass"

    def __repr__(self) -> str:
        return f"<Move {self} = {self.score}>"

    def __eq__(self, other: object) -> bool:
        return self._raw[:2] == other._raw[:2] if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._raw[:2])

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self._raw,)


def tiles_and_cells(move: Move | str) -> tuple[bytes, tuple[Cell, ...]]:
    """A move as the engine takes it."""
    return move._raw[:2] if isinstance(move, Move) else read_move(move)


class Moves(Sequence[Move]):
    """Legal moves in their documented order. Each stays in Rust until it is asked for."""

    __slots__ = ("_native",)

    def __init__(self, native: engine.Moves, /) -> None:
        self._native = native

    def __len__(self) -> int:
        return len(self._native)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        indices = range(len(self._native))
        if isinstance(index, slice):
            return [Move(self._native.get(i)) for i in indices[index]]
        if not -len(indices) <= as_index(index) < len(indices):
            raise IndexError(f"there is no move {index} among {len(indices)}")
        return Move(self._native.get(indices[index]))

    def __iter__(self) -> Iterator[Move]:
        return map(Move, map(self._native.get, range(len(self._native))))

    def __contains__(self, move: object) -> bool:
        return self._find(move) is not None

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        found = self._find(value)
        if found is None or found not in range(len(self))[start:stop]:
            raise ValueError(f"{value} is not among these moves")
        return found

    def count(self, value: object) -> int:
        return int(value in self)

    def _find(self, move: object) -> int | None:
        if not isinstance(move, Move | str):
            return None
        try:
            return self._native.find(*tiles_and_cells(move))
        except NotationError:
            return None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moves | list | tuple):
            return NotImplemented
        return list(self) == list(other)

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (list(self),)

    def __repr__(self) -> str:
        shown = [str(move) for move in self[:3]] + ["..."] * (len(self) > 3)
        return f"<Moves ({len(self)}): {'; '.join(shown)}>"


class Turn:
    """What everyone saw of a move. Of a trade, that is only how many tiles it gave up."""

    __slots__ = ("_facts",)

    def __init__(self, seat: int, count: int, raw: RawMove, /) -> None:
        self._facts = (seat, count, raw if raw[1] else (b"", (), 0))

    @property
    def seat(self) -> int:
        return self._facts[0]

    @property
    def count(self) -> int:
        """The number of tiles laid or traded."""
        return self._facts[1]

    @property
    def kind(self) -> Kind:
        return "play" if self.cells else "trade" if self.count else "pass"

    @property
    def move(self) -> Move | None:
        """None for a trade."""
        return None if self.kind == "trade" else Move(self._facts[2])

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tiles_of(self._facts[2][0])

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self._facts[2][1]

    @property
    def score(self) -> int:
        return self._facts[2][2]

    def to_dict(self) -> Json:
        return {"seat": self.seat, "move": str(self), "score": self.score}

    def __str__(self) -> str:
        return str(self.move or f"trade {self.count}")

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {self} = {self.score}>"

    def __eq__(self, other: object) -> bool:
        return self._facts == other._facts if isinstance(other, Turn) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts)

    def __reduce__(self) -> tuple[object, ...]:
        return Turn, self._facts


def read_turn(data: Json) -> Turn:
    """The turn whose `to_dict` gave `data`."""
    kind, _, count = data["move"].partition(" ")
    if kind == "trade":
        return Turn(data["seat"], int(count), (b"", (), 0))
    tiles, cells = read_move(data["move"])
    return Turn(data["seat"], len(tiles), (tiles, cells, data.get("score", 0)))


class ScoredLine(NamedTuple):
    """A row or column that a play scores: its length, and a bonus if it is a Qwirkle."""

    tiles: tuple[Tile, ...]
    cells: tuple[Cell, ...]
    points: int
    bonus: int


class Itemised(NamedTuple):
    lines: tuple[ScoredLine, ...]
    going_out: int


def itemise(position: engine.Position, legal: Move) -> Itemised:
    lines, going_out = position.itemise(*tiles_and_cells(legal))
    board = {cell: TILES[tile] for tile, cell in position.board}
    board.update(zip(legal.cells, legal.tiles, strict=False))
    scored = (
        ScoredLine(tuple(board[cell] for cell in cells), cells, line["points"], line["bonus"])
        for line in lines
        if (cells := tuple(line["cells"]))
    )
    return Itemised(tuple(scored), going_out)
