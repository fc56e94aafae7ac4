"""What one seat knows."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from movewright._engine import Refusal
from movewright._engine import split as engine
from movewright.core.cards.moves import RawMove, raw_of
from movewright.core.cards.pack import CARDS, Card, cards_of, spell_cards
from movewright.core.cards.position import CardPosition
from movewright.core.play.facts import Facts
from movewright.core.play.position import native_of
from movewright.core.play.protocols import Json, Scene
from movewright.core.play.seats import rotated
from movewright.core.text.data_file import in_force
from movewright.core.text.records import check_no_turn, is_record, take_block
from movewright.core.text.source import Source, StrPath
from movewright.split.house_rules import HouseRules
from movewright.split.moves import Effect, Grade, Move, Turn, spell_match
from movewright.split.notation import read_move
from movewright.split.sheet import Marks, Sheet, by_row, sheet_of
from movewright.split.text.position_file import read_position, write_position
from movewright.split.text.refusals import illegal_move
from movewright.split.text.replay import SplitReplay

if TYPE_CHECKING:
    from movewright.split.game import Game


class Position(CardPosition[engine.Position, Turn, Move, HouseRules]):
    """The table, the row, the sheets and one seat's hand. Immutable; every list is by seat.

    Get one from `parse`, `read` or `Game.view`. `str` gives text that parses back.
    """

    __slots__ = ()

    _NAME = "split"
    _MOVE = Move

    if TYPE_CHECKING:

        def sample(self, seed: int | None = None) -> Game: ...

    @staticmethod
    def parse(text: str, *, sheet: Sheet | StrPath | None = None) -> "Position":
        """The position in `text`, or the last one of a record. Raises NotationError."""
        return read_scene(Source.from_text(text), None, sheet).position

    @staticmethod
    def read(path: StrPath, *, sheet: Sheet | StrPath | None = None) -> "Position":
        """As `parse`, from a file."""
        return read_scene(Source.read(path), None, sheet).position

    @staticmethod
    def from_dict(data: Mapping[str, object]) -> "Position":
        """The position whose `to_dict` gave `data`, less its history. Raises NotationError."""
        facts = Facts(data)
        facts.copy("hand", "row", "phase", "bonus", "must_play", "round", "turns")
        facts.copy_rules("rounds", "replaced_half")
        for field, key in (("table", "tables"), ("known", "known"), ("marks", "marks")):
            facts.copy_by_distance(field, key)
        facts.write("hands", sizes := facts.from_mover("hand_sizes"), "hand_sizes")
        distance = (facts.number("dealer") - facts.mover) % len(sizes)
        facts.write("dealer", f"+{distance}", "dealer")
        position = Position(
            *read_position(facts.source, HouseRules(sheet_of(facts.table("sheet"))))
        )
        return facts.confirmed(position, "dealer", "is_over", "unseen", "pile_size", "scores")

    @property
    def hand(self) -> tuple[Card, ...] | None:
        """The cards of `seat`, sorted; None if they were not given."""
        hand = self._native.hand
        return None if hand is None else cards_of(hand)

    @property
    def row(self) -> tuple[Card, ...]:
        """The discards, oldest first."""
        return cards_of(self._native.row)

    @property
    def tables(self) -> tuple[tuple[tuple[Card, Card], ...], ...]:
        """The matches in front of each seat."""
        return tuple(
            tuple((CARDS[one], CARDS[other]) for one, other in table)
            for table in self._native.tables
        )

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat was seen to pick up, and has not played since."""
        return tuple(map(cards_of, self._native.known))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards of the pile, and those in hands that are not known; sorted."""
        return cards_of(self._native.unseen)

    @property
    def pile_size(self) -> int:
        return self._native.pile_size

    @property
    def phase(self) -> Literal["take", "play", "scoring", "over"]:
        """Only a record that stops between two rounds gives "scoring"."""
        return self._native.phase

    @property
    def bonus(self) -> Grade | None:
        """The grade of the match whose bonus is still to be settled."""
        return self._native.bonus

    @property
    def must_play(self) -> Card | None:
        """The card that was taken from the row, until it is played."""
        card = self._native.must_play
        return None if card is None else CARDS[card]

    @property
    def round(self) -> int:
        """From 1."""
        return self._native.round

    @property
    def rounds(self) -> int:
        return self._rules.rounds

    @property
    def dealer(self) -> int:
        return self._native.dealer

    @property
    def sheet(self) -> Sheet:
        return self._rules.sheet

    @property
    def marks(self) -> tuple[Marks, ...]:
        """The boxes that each seat has marked, by row. `scores` are their totals."""
        return tuple(map(by_row, self._native.marks))

    @property
    def standings(self) -> tuple[int, ...]:
        """The totals if the round ended now."""
        return self._native.standings

    def effect(self, move: Move | str) -> Effect:
        """The grade of the match that a move makes, and what it adds to each seat's sheet."""
        effect = self._judge(move)
        return Effect(effect["grade"], tuple(effect["gains"]))

    def score(self, move: Move | str) -> int:
        """What a move adds to the mover's sheet, through the matches on the table."""
        return self._judge(move)["gains"][self.to_move]

    def to_dict(self) -> Json:
        """Plain data, ready for JSON."""
        native = self._native
        return {
            "seat": self.seat,
            "to_move": self.to_move,
            "is_over": self.is_over,
            "hand": None if native.hand is None else spell_cards(native.hand).split(),
            "row": spell_cards(native.row).split(),
            "tables": [list(map(spell_match, table)) for table in native.tables],
            "hand_sizes": list(self.hand_sizes),
            "known": [spell_cards(cards).split() for cards in native.known],
            "unseen": spell_cards(native.unseen).split(),
            "pile_size": self.pile_size,
            "phase": self.phase,
            "bonus": self.bonus,
            "must_play": self.must_play and str(self.must_play),
            "round": self.round,
            "dealer": self.dealer,
            "turns": native.turns,
            "marks": list(self.marks),
            "scores": list(self.scores),
            "standings": list(self.standings),
            "rounds": self.rounds,
            "replaced_half": self._rules.replaced_half,
            "sheet": {row: list(values) for row, values in self.sheet.rows.items()},
        }

    def _legal(self, move: Move | str) -> RawMove:
        return self._judge(move)["move"]

    def _judge(self, move: Move | str) -> "engine._Effect":
        raw = raw_of(move) if isinstance(move, Move) else read_move_in(self, move)
        try:
            return self._native.effect(raw)
        except Refusal as refusal:
            raise illegal_move(refusal, raw, self._native, self._names) from None

    def __str__(self) -> str:
        return write_position(self._native, self._rules)

    def __repr__(self) -> str:
        hand = self._native.hand
        held = "no hand" if hand is None else f"hand {spell_cards(hand) or 'empty'}"
        return (
            f"<split.Position of seat {self.seat}: {held}, "
            f"round {self.round}, phase {self.phase}, scores {self.scores}>"
        )


def read_move_in(position: Position, text: str) -> RawMove:
    """It may name a player, or a card of the row."""
    return read_move(text, rotated(position.names, position.to_move), native_of(position).row)


def read_scene(source: Source, turn: int | None, sheet: Sheet | StrPath | None) -> Scene[Position]:
    """A position file, or a record after `turn` moves (by default, all)."""
    if is_record(source, "split"):
        return SplitReplay.read(source, sheet).scene(Position, turn)
    check_no_turn(turn)
    source, blocks = take_block(source, "sheet")
    position = Position(*read_position(source, HouseRules(in_force(Sheet, sheet, blocks))))
    return Scene(position, position.names)
