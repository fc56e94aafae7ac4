"""A whole game of GameOne, hidden cards and all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from movewright._engine import derive_seed
from movewright._engine import gameone as engine
from movewright.core.cards.moves import RawMove, raw_of
from movewright.core.cards.position import rules_of
from movewright.core.messages import msg
from movewright.core.options import seed_or_random, shortened
from movewright.core.play.game import TurnGame
from movewright.core.play.position import History, native_of
from movewright.core.text.data_file import blocks_of, in_force
from movewright.core.text.names import seat_names
from movewright.core.text.records import FactLine, HandLine, MoveLine, Record
from movewright.core.text.source import Source, StrPath
from movewright.gameone.board import Board
from movewright.gameone.house_rules import PLAYERS, USUAL_DEALS, HouseRules, engine_rules
from movewright.gameone.moves import Move, Turn
from movewright.gameone.notation import read_move
from movewright.gameone.pieces import cards_of, spell_cards
from movewright.gameone.position import Position
from movewright.gameone.text.position_file import write_position
from movewright.gameone.text.refusals import judge
from movewright.gameone.text.replay import GameOneReplay


class _Step(NamedTuple):
    move: RawMove
    drawn: Sequence[bytes]
    """The mover's new hand after a redraw, or everyone's if a deal follows."""


class Game(TurnGame[engine.Game, Position, Move, Turn, _Step]):
    """A game for two players, or four in teams. Give bots a `view` of it, never the game itself.

    `board` is a `Board` or the path of one; without it, the game is on the stand-in. With
    `first_row_wins`, the first full row ends it. After `max_deals` it is scored as it stands.
    """

    _NAME = "gameone"
    _FACTS = GameOneReplay.FACTS
    _rules: HouseRules

    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        board: Board | StrPath | None = None,
        first_row_wins: bool = False,
        max_deals: int = USUAL_DEALS,
    ) -> None:
        names, seed = seat_names(players, names, PLAYERS), seed_or_random(seed)
        board = in_force(Board, board)
        self._rules = HouseRules.checked(board, first_row_wins, max_deals)

        self._begin(
            engine.Game.deal(engine_rules(self._rules), players=len(names), seed=seed), names, seed
        )

    @property
    def board(self) -> Board:
        return self._rules.board

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of white, and those of grey."""
        seats = tuple(range(self.players))
        return seats[::2], seats[1::2]

    def _winning_sides(self, totals: Sequence[int]) -> list[int]:
        return [0, 1] if self._state.winner is None else [self._state.winner]

    @classmethod
    def _sampled(cls, position: Position, seed: int, past: History) -> Self:
        native, draws = native_of(position), shortened(derive_seed(seed, "draws", 0))
        start = engine.Game(native, native.sample(seed), draws)
        return cls._begun(start, position.names, draws, rules_of(position), past)

    def _view(self, seat: int) -> Position:
        return Position(self._state.view(seat), self._rules, self._names, self._history)

    def _advance(self, move: Move | str) -> tuple[Turn, _Step]:
        return self._make(raw_of(move) if isinstance(move, Move) else read_move(move), None)

    def _repeat(self, step: _Step) -> Turn:
        return self._make(*step)[0]

    def _make(self, move: RawMove, drawn: Sequence[bytes] | None) -> tuple[Turn, _Step]:
        seat = self._state.to_move
        move, events = judge(self._state.view(seat), move, self._rules.board)
        played = self._state.play(move, drawn or None)
        shown, drawn = played["shown"], played["drawn"]
        return Turn(seat, Move(move), events, cards_of(shown), len(drawn) > 1), _Step(move, drawn)

    def _to_record(self, seat: int | None) -> Record:
        # Even the stand-in is held in full, so that the record outlives any change to it.
        blocks = blocks_of(self.board, even_built_in=True)
        if self._is_from_position:
            public = self._start.view(0).seen_by(self._start.to_move, None)
            blocks["position"] = Source.from_text(write_position(public, None))
        entries = [
            entry
            for entry in self._entries()
            if seat is None or not isinstance(entry, HandLine) or entry.seat == seat
        ]
        seed = self.seed if seat is None else None
        return Record(self.names, self._rules.written(), seed, None, blocks, entries, {})

    def _entries(self) -> Iterator[HandLine | MoveLine | FactLine]:
        deal, history = self._start.view(0).deal, self.history
        yield from _deal_lines(deal, self._start.hands)
        for turn, step in zip(history[len(history) - len(self._steps) :], self._steps, strict=True):
            yield MoveLine(turn.seat, " ".join([str(turn), *turn.shown]))
            if turn.ends_deal:
                deal += 1
                yield from _deal_lines(deal, step.drawn)
            elif step.drawn:
                yield HandLine(turn.seat, spell_cards(step.drawn[0]))

    @classmethod
    def _from_record(cls, record: Record) -> Self:
        replay, seed = GameOneReplay(record).by_the_rules(), record.seed or 0
        start, *stages = replay.stages
        hands = replay.every_hand(start, msg("deal {}", start.public.deal), record.places["names"])
        game = cls._begun(
            engine.Game(start.public, hands, seed), record.names, seed, replay.rules, None
        )
        game._is_from_position = "position" in record.blocks
        for step, stage in zip(replay.steps, stages, strict=True):
            hands = replay.every_hand(stage, msg("deal {}", stage.public.deal), step.line.place)
            if stage.public.deal == step.before.deal:
                hands = [hands[step.line.seat]] if step.move.kind == "redraw" else []
            game._redo(_Step(raw_of(step.move), hands))
        return game


def _deal_lines(deal: int, hands: Sequence[bytes]) -> Iterator[FactLine | HandLine]:
    yield FactLine("deal", str(deal))
    yield from (HandLine(seat, spell_cards(hand) or "-") for seat, hand in enumerate(hands))
