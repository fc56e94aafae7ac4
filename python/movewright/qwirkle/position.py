"""What one seat knows."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from movewright._engine import Refusal
from movewright._engine import qwirkle as engine
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.position import EnginePosition, History, link, native_of
from movewright.core.play.protocols import Json, Scene, holds_movers_hand
from movewright.core.text.names import default_names
from movewright.core.text.records import check_no_turn, is_record, read_record
from movewright.core.text.source import Source, StrPath
from movewright.qwirkle.moves import Itemised, Move, Moves, Turn, itemise, tiles_and_cells
from movewright.qwirkle.notation import Reader, read_move
from movewright.qwirkle.text.position_file import read_position, write_position
from movewright.qwirkle.text.refusals import illegal_move
from movewright.qwirkle.tiles import TILES, Cell, Tile, spell_cell, spell_tiles, tiles_of

if TYPE_CHECKING:
    from movewright.qwirkle.game import Game


class Position(EnginePosition[engine.Position, Turn]):
    """The board, the public facts and one seat's hand. Immutable; every list is by seat.

    Get one from `parse`, `read` or `Game.view`. `str` gives text that parses back.
    """

    __slots__ = ("_has_lettered_columns",)

    _NAME = "qwirkle"

    def __init__(
        self, native: engine.Position, history: History, /, *, has_lettered_columns: bool = False
    ) -> None:
        self._native = native
        self._history = history
        self._has_lettered_columns = has_lettered_columns

    if TYPE_CHECKING:

        def sample(self, seed: int | None = None) -> Game: ...

    @staticmethod
    def parse(text: str) -> "Position":
        """The position in `text`, or the last one of a record. Raises NotationError."""
        return read_scene(Source.from_text(text)).position

    @staticmethod
    def read(path: StrPath) -> "Position":
        """As `parse`, from a file."""
        return read_scene(Source.read(path)).position

    @staticmethod
    def from_dict(data: Mapping[str, object]) -> "Position":
        """The position whose `to_dict` gave `data`, less its history. Raises NotationError."""
        from movewright.core.play.facts import Facts, words

        facts = Facts(data)
        facts.copy("hand", "idle", "turns_left")
        facts.write("scores", facts.from_mover("scores"), "scores")
        facts.write("hands", facts.from_mover("hand_sizes"), "hand_sizes")
        cells = [words(cell).replace(" ", ",") for cell in facts.listed("standing")]
        facts.write("standing", cells, "standing")
        laid = [f"{tile}@{cell}" for cell, tile in facts.table("board").items()]
        facts.write("board", laid, "board")
        position = Position(read_position(facts.source, Reader()), None)
        return facts.confirmed(position, "is_over", "bag_size", "unseen")

    @property
    def hand(self) -> tuple[Tile, ...] | None:
        """The tiles of `seat`, sorted; None if they were not given."""
        hand = self._native.hand
        return None if hand is None else tiles_of(hand)

    @property
    def bag_size(self) -> int:
        return self._native.bag_size

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """Every copy that is neither on the board nor in `hand`, sorted."""
        return tiles_of(self._native.unseen)

    @property
    def board(self) -> Mapping[Cell, Tile]:
        """The tile on each `(x, y)`, row by row from the top left."""
        return MappingProxyType({cell: TILES[tile] for tile, cell in self._native.board})

    @property
    def standing(self) -> tuple[Cell, ...]:
        """The cells of tiles that were laid illegally and left there."""
        return tuple(self._native.standing)

    def moves(self) -> Sequence[Move]:
        """Every legal move once, most points first. Empty unless `hand` is the mover's."""
        return Moves(self._native.moves())

    def plays(self) -> Sequence[Move]:
        """The moves that lay tiles."""
        return Moves(self._native.plays())

    def best_play(self) -> Move | None:
        """The first of `plays()`, found without listing the rest."""
        raw = self._native.best_play()
        return raw and Move(raw)

    def move(self, move: Move | str, /) -> Move:
        """The move, checked and scored here. Raises IllegalMove, or NotationError."""
        if isinstance(move, str):
            tiles, cells = read_move(move, has_lettered_columns=self._has_lettered_columns)
        else:
            tiles, cells = tiles_and_cells(move)
        try:
            return Move((tiles, cells, self._native.score(tiles, cells)))
        except Refusal as refusal:
            raise illegal_move(refusal, self._native) from None

    def score(self, move: Move | str) -> int:
        """The points of a move. Without the mover's hand, any tiles off the board may be laid."""
        return self.move(move).score

    def itemise(self, move: Move | str) -> Itemised:
        """The lines and bonuses that make up `score(move)`."""
        return itemise(self._native, self.move(move))

    def evaluate(self, move: Move | str) -> float:
        """What the bot `fast` thinks a move is worth, in points."""
        move = self.move(move)
        if not holds_movers_hand(self):
            raise OptionError(msg("a move cannot be evaluated without the mover's hand"))
        return self._native.evaluate(*tiles_and_cells(move))

    def to_dict(self) -> Json:
        """Plain data, ready for JSON."""
        hand = self.hand
        return {
            "seat": self.seat,
            "to_move": self.to_move,
            "is_over": self.is_over,
            "hand": None if hand is None else [str(tile) for tile in hand],
            "scores": list(self.scores),
            "hand_sizes": list(self.hand_sizes),
            "bag_size": self.bag_size,
            "board": {spell_cell(cell): str(tile) for cell, tile in self.board.items()},
            "standing": [list(cell) for cell in self.standing],
            "unseen": [str(tile) for tile in self.unseen],
            "idle": self._native.idle,
            "turns_left": self._native.turns_left,
        }

    def _facts(self) -> tuple[object, ...]:
        native = self._native
        return (
            *(native.seat, native.to_move, native.hand, native.scores, native.hand_sizes),
            *(tuple(native.board), frozenset(native.standing), native.idle, native.turns_left),
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (str(self), self.history)

    def __str__(self) -> str:
        return write_position(self._native)

    def __repr__(self) -> str:
        hand = self._native.hand
        held = "no hand" if hand is None else f"hand {spell_tiles(hand) or 'empty'}"
        return (
            f"<qwirkle.Position of seat {self.seat}: {held}, "
            f"{len(self._native.board)} on the board, scores {self.scores}>"
        )


def read_scene(source: Source, turn: int | None = None) -> Scene[Position]:
    """A position file, or a record after `turn` moves (by default, all)."""
    if not is_record(source, "qwirkle"):
        check_no_turn(turn)
        reader = Reader()
        native = read_position(source, reader)
        position = Position(native, None, has_lettered_columns=reader.has_lettered_columns)
        return Scene(position, default_names(position.players))
    from movewright.qwirkle.text.replay import QwirkleReplay

    return QwirkleReplay(read_record(source, "qwirkle")).scene(Position, turn)


def _unpickle(text: str, turns: Sequence[Turn]) -> Position:
    return Position(native_of(Position.parse(text)), link(turns))
