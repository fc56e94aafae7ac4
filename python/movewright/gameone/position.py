"""What one seat knows."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from movewright._engine import gameone as engine
from movewright.core.cards.moves import RawMove, raw_of
from movewright.core.cards.position import CardPosition
from movewright.core.caveats import Caveat, caveat_keys
from movewright.core.play.facts import Facts
from movewright.core.play.protocols import Json, Scene
from movewright.core.text.data_file import in_force
from movewright.core.text.records import check_no_turn, is_record, take_block
from movewright.core.text.source import Source, StrPath
from movewright.gameone.board import Board, board_of
from movewright.gameone.house_rules import HouseRules
from movewright.gameone.moves import Effect, Event, Move, Turn, gains
from movewright.gameone.notation import read_move
from movewright.gameone.pieces import COLOURS, Colour, cards_of, colour_of, spell_cards
from movewright.gameone.text.position_file import read_position, write_position
from movewright.gameone.text.refusals import judge
from movewright.gameone.text.replay import GameOneReplay

if TYPE_CHECKING:
    from movewright.gameone.game import Game


class Position(CardPosition[engine.Position, Turn, Move, HouseRules]):
    """The pawns, the cards that were shown, and one seat's hand. Immutable.

    Pawns are listed by colour, white first, and all else by seat. Get one from `parse`, `read`
    or `Game.view`. `str` gives text that parses back.
    """

    __slots__ = ()

    _NAME = "gameone"
    _MOVE = Move

    if TYPE_CHECKING:

        def sample(self, seed: int | None = None) -> Game: ...

    @staticmethod
    def parse(text: str, *, board: Board | StrPath | None = None) -> "Position":
        """The position in `text`, or the last one of a record. Raises NotationError."""
        return read_scene(Source.from_text(text), None, board).position

    @staticmethod
    def read(path: StrPath, *, board: Board | StrPath | None = None) -> "Position":
        """As `parse`, from a file."""
        return read_scene(Source.read(path), None, board).position

    @staticmethod
    def from_dict(data: Mapping[str, object]) -> "Position":
        """The position whose `to_dict` gave `data`, less its history. Raises NotationError."""
        facts = Facts(data)
        facts.copy("hand", "deal")
        facts.copy_rules("first_row_wins", "max_deals")
        facts.copy_by_distance("seen", "seen")
        for colour, squares in zip(COLOURS, facts.listed("pawns"), strict=False):
            facts.write(colour, squares, "pawns")
        facts.write("first_row", facts["first_row"] or "none", "first_row")
        facts.write("hands", facts.from_mover("hand_sizes"), "hand_sizes")
        facts.write("redraw", facts.from_mover("may_redraw"), "may_redraw")
        position = Position(
            *read_position(facts.source, HouseRules(board_of(facts.table("board"))))
        )
        return facts.confirmed(position, "turn", "is_over", "home", "reserves", "unseen", "scores")

    @property
    def board(self) -> Board:
        return self._rules.board

    @property
    def turn(self) -> Colour:
        """The colour of the seat to move."""
        return colour_of(self.to_move)

    @property
    def hand(self) -> tuple[str, ...] | None:
        """The cards of `seat`, from "2" to "A" and "X"; None if they were not given."""
        hand = self._native.hand
        return None if hand is None else cards_of(hand)

    @property
    def pawns(self) -> tuple[tuple[int, ...], ...]:
        """The squares of each colour's pawns on the ring, those at home too."""
        return tuple(map(tuple, self._native.pawns))

    @property
    def home(self) -> tuple[tuple[int, ...], ...]:
        return tuple(map(tuple, self._native.home))

    @property
    def parked(self) -> tuple[tuple[int, ...], ...]:
        return tuple(map(tuple, self._native.parked))

    @property
    def reserves(self) -> tuple[int, int]:
        return self._native.reserves

    @property
    def first_row(self) -> Colour | None:
        """The colour that first filled a row."""
        colour = self._native.first_row
        return None if colour is None else COLOURS[colour]

    @property
    def winner(self) -> Colour | None:
        """None before the end, and in a draw. In the short game it may have the lower score."""
        colour = self._native.winner
        return None if colour is None else COLOURS[colour]

    @property
    def seen(self) -> tuple[tuple[str, ...], ...]:
        """The cards that each seat has played or shown since the last shuffle."""
        return tuple(map(cards_of, self._native.seen))

    @property
    def unseen(self) -> tuple[tuple[str, ...], ...]:
        """The cards of each seat's deck that the viewer has not seen."""
        return tuple(map(cards_of, self._native.unseen))

    @property
    def may_redraw(self) -> tuple[bool, ...]:
        """Whether each seat still has its bad hand to use."""
        return tuple(self._native.may_redraw)

    @property
    def deal(self) -> int:
        """From 1."""
        return self._native.deal

    def effect(self, move: Move | str) -> Effect:
        """What a move does to the pawns, and to each seat's score."""
        raw, events = self._judge(move)
        return Effect(events, gains(self._native, self._native.after(raw)))

    def score(self, move: Move | str) -> int:
        """What a move adds to the score of the mover's colour."""
        return self.effect(move).gains[self.to_move]

    def to_dict(self) -> Json:
        """Plain data, ready for JSON."""
        lists = ("pawns", "home", "parked", "seen", "unseen")
        return {
            "seat": self.seat,
            "to_move": self.to_move,
            "turn": self.turn,
            "is_over": self.is_over,
            "winner": self.winner,
            "hand": None if self.hand is None else list(self.hand),
            **{name: list(map(list, getattr(self, name))) for name in lists},
            "reserves": list(self.reserves),
            "first_row": self.first_row,
            "hand_sizes": list(self.hand_sizes),
            "may_redraw": list(self.may_redraw),
            "deal": self.deal,
            "scores": list(self.scores),
            "first_row_wins": self._rules.first_row_wins,
            "max_deals": self._rules.max_deals,
            "board": self.board.to_dict(),
            **caveat_keys(self.caveats),
        }

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        return self.board.caveats

    def _legal(self, move: Move | str) -> RawMove:
        return self._judge(move)[0]

    def _judge(self, move: Move | str) -> tuple[RawMove, tuple[Event, ...]]:
        raw = raw_of(move) if isinstance(move, Move) else read_move(move)
        return judge(self._native, raw, self.board)

    def __str__(self) -> str:
        return write_position(self._native, self._rules)

    def __repr__(self) -> str:
        hand = self._native.hand
        held = "no hand" if hand is None else f"hand {spell_cards(hand) or 'empty'}"
        return (
            f"<gameone.Position of seat {self.seat}: {held}, deal {self.deal}, "
            f"scores {self.scores}{', on the stand-in board' * self.board.is_stand_in}>"
        )


def read_scene(source: Source, turn: int | None, board: Board | StrPath | None) -> Scene[Position]:
    """A position file, or a record after `turn` moves (by default, all)."""
    if is_record(source, "gameone"):
        return GameOneReplay.read(source, board).scene(Position, turn)
    check_no_turn(turn)
    source, blocks = take_block(source, "board")
    position = Position(*read_position(source, HouseRules(in_force(Board, board, blocks))))
    return Scene(position, position.names)
