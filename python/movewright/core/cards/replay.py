"""The hooks of a replay that the card games share."""

from collections.abc import Callable
from typing import Generic, Self, TypeVar

from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg
from movewright.core.play.position import History
from movewright.core.play.protocols import PositionT
from movewright.core.replay.replay import MoveT, PublicT, Replay, Stage
from movewright.core.text.data_file import DataT
from movewright.core.text.records import Record, read_record
from movewright.core.text.source import Source, StrPath

USE_A_POSITION = msg("Position.read gives what such a record does tell")

RulesT = TypeVar("RulesT")


class CardReplay(Replay[PublicT, MoveT], Generic[PublicT, MoveT, RulesT, DataT]):
    PIECE = "card"
    rules: RulesT

    def __init__(self, record: Record, given: DataT | StrPath | None = None) -> None:
        """`given` is the sheet or the board of a record that holds none."""
        self._given = given
        super().__init__(record)

    @classmethod
    def read(cls, source: Source, given: DataT | StrPath | None) -> Self:
        return cls(read_record(source, cls.TITLE.casefold(), cls.FACTS), given)

    def position(self, kind: Callable[..., PositionT], seen: PublicT, past: History) -> PositionT:
        return kind(seen, self.rules, self.names, past)

    def every_hand(self, stage: Stage[PublicT], when: str, place: Place) -> list[bytes]:
        """The hands of a stage that a whole game is to be made of."""
        for name, hand in zip(self.names, stage.hands, strict=True):
            if hand is None:
                cause = msg("a game needs every hand, and {} lacks that of {}", when, name)
                raise NotationError(cause, place, USE_A_POSITION)
        return [hand or b"" for hand in stage.hands]

    def _start(self) -> None:
        if self.record.opener:
            place, advice = self.record.places["opener"], msg("put that player first in 'names:'")
            raise NotationError(msg("seat 0 begins in {}", self.TITLE), place, advice)

    def _start_from(self, read: Callable[[Source, RulesT], tuple[PublicT, RulesT]]) -> None:
        """Begin at the record's position. `read` gives that, and the rules with its own."""
        block = self.record.blocks["position"]
        start, rules = read(block, self.rules)
        if self.record.rules and rules != self.rules:
            cause = msg("the position has other house rules than its record")
            raise NotationError(cause, block.place)
        self.rules = rules
        self._start_at(start)
