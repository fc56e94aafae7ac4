"""A whole game of Qwirkle, hidden tiles and all."""

from collections.abc import Mapping, Sequence
from typing import Self, TypeAlias

from movewright._engine import Refusal, derive_seed
from movewright._engine import qwirkle as engine
from movewright.core.errors import NotationError
from movewright.core.messages import msg
from movewright.core.options import seed_or_random, shortened
from movewright.core.play.game import TurnGame
from movewright.core.play.position import History, native_of
from movewright.core.text.names import default_names, seat_names
from movewright.core.text.records import HandLine, MoveLine, Record
from movewright.core.text.source import Source
from movewright.qwirkle.house_rules import First, HouseRules
from movewright.qwirkle.moves import Move, RawMove, Turn, tiles_and_cells
from movewright.qwirkle.position import Position
from movewright.qwirkle.text.position_file import write_position
from movewright.qwirkle.text.refusals import illegal_move
from movewright.qwirkle.tiles import spell_tiles

# The move and the tiles drawn after it.
_Step: TypeAlias = tuple[RawMove, bytes]

_USE_A_POSITION = msg("Position.read gives what such a record does tell")


class Game(TurnGame[engine.Game, Position, Move, Turn, _Step]):
    """A game for two to four players. Give bots a `view` of it, never the game itself.

    The house rules: `rounds` stops the game after that many turns each; `head_start` is the
    points that each seat starts with; `first` opens, and is "longest", "random" or a seat.
    """

    _NAME = "qwirkle"
    _rules: HouseRules | None
    """None if the game began from a position, and not with a deal."""

    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        rounds: int | None = None,
        head_start: Sequence[int] | Mapping[int, int] | None = None,
        first: First = "longest",
    ) -> None:
        names = seat_names(players, names, range(2, 5))
        self._rules = HouseRules.checked(
            len(names), head_start=head_start, first=first, rounds=rounds
        )
        seed = seed_or_random(seed)
        self._begin(self._rules.deal(seed), names, seed)

    @classmethod
    def _sampled(cls, position: Position, seed: int, past: History) -> Self:
        start, draws = native_of(position).sample(seed), shortened(derive_seed(seed, "draws", 0))
        return cls._begun(start, default_names(position.players), draws, None, past)

    def _view(self, seat: int) -> Position:
        return Position(self._state.view(seat), self._history)

    def _advance(self, move: Move | str) -> tuple[Turn, _Step]:
        (tiles, cells), state = tiles_and_cells(move), self._state
        seat = state.to_move
        try:
            points, draws = state.play(tiles, cells)
        except Refusal as refusal:
            raise illegal_move(refusal, state.view(seat)) from None
        raw = (tiles, cells, points)
        return Turn(seat, len(tiles), raw), (raw, draws)

    def _repeat(self, step: _Step) -> Turn:
        (tiles, cells, _), draws = step
        seat = self._state.to_move
        points, _ = self._state.play(tiles, cells, draws)
        return Turn(seat, len(tiles), (tiles, cells, points))

    def _to_record(self, seat: int | None) -> Record:
        shown = range(self.players) if seat is None else (seat,)
        start = self._start
        entries: list[HandLine | MoveLine] = [
            HandLine(holder, spell_tiles(start.hands[holder])) for holder in shown
        ]
        turns = self.history[len(self.history) - len(self._steps) :]
        for turn, (raw, draws) in zip(turns, self._steps, strict=True):
            points = turn.score if turn.cells else None
            if turn.seat in shown:
                entries.append(MoveLine(turn.seat, str(Move(raw)), points, spell_tiles(draws)))
            else:
                entries.append(MoveLine(turn.seat, str(turn), points))
        blocks = {}
        if self._is_from_position:
            public = start.view(0).seen_by(start.to_move, None)
            blocks["position"] = Source.from_text(write_position(public))
        return Record(
            names=self.names,
            rules=self._rules.written() if self._rules else {},
            seed=self.seed if seat is None else None,
            opener=None if self._steps or blocks else start.to_move,
            blocks=blocks,
            entries=entries,
            places={},
        )

    @classmethod
    def _from_record(cls, record: Record) -> Self:
        from movewright.qwirkle.text.replay import QwirkleReplay

        replay = QwirkleReplay(record).by_the_rules()
        start = replay.stages[0]
        hands = []
        for name, hand in zip(record.names, start.hands, strict=True):
            if hand is None:
                cause = msg("a game needs every hand, and the first of {} is not given", name)
                raise NotationError(cause, record.places["names"], _USE_A_POSITION)
            hands.append(hand)
        seed, rules = record.seed or 0, None if record.blocks else replay.rules
        game = cls._begun(engine.Game(start.public, hands, seed), record.names, seed, rules, None)
        game._is_from_position = bool(record.blocks)
        for step in replay.steps:
            place, move, draws = step.line.place, step.move, step.draws
            if move is None or draws is None:
                cause = msg(
                    "a game needs every tile that is traded or drawn, and this line lacks some"
                )
                raise NotationError(cause, place, _USE_A_POSITION)
            try:
                game._redo(((*tiles_and_cells(move), move.score), draws))
            except ValueError:
                cause = msg("the bag does not hold {}", spell_tiles(draws))
                raise NotationError(cause, place) from None
        return game
