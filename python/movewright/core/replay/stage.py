"""What a record has told between two moves."""

from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from movewright.core.play.history import History
from movewright.core.play.position import Native
from movewright.core.play.seats import replaced, rotated


class _Public(Native, Protocol):
    @property
    def hand(self) -> bytes | None: ...
    def seen_by(self, seat: int, hand: bytes | None, /) -> Self: ...


PublicT = TypeVar("PublicT", bound=_Public)


class BaseStage(NamedTuple, Generic[PublicT]):
    public: PublicT
    """The engine's position, with no hand."""
    hands: tuple[bytes | None, ...]
    history: History

    def seen_by(self, seat: int) -> PublicT:
        return self.public.seen_by(seat, self.hands[seat])

    def view(self) -> PublicT:
        """The mover's position if that hand is known, or else that of a seat whose hand is."""
        in_turn = rotated(range(len(self.hands)), self.public.to_move)
        return self.seen_by(next((s for s in in_turn if self.hands[s] is not None), in_turn[0]))

    def with_hand(self, seat: int, hand: bytes | None) -> Self:
        return self._replace(hands=replaced(self.hands, seat, hand))
