"""What the positions of the card games share. Their engines list, weigh and plan moves alike."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from movewright.core.cards.moves import Moves, MoveT, RawMove, raw_of
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.position import EnginePosition, History, TurnT, link
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Effort, Poll
from movewright.core.text.names import default_names

if TYPE_CHECKING:
    from movewright._engine import _CardPosition

NativeT = TypeVar("NativeT", bound="_CardPosition")
RulesT = TypeVar("RulesT")


class CardPosition(EnginePosition[NativeT, TurnT], Generic[NativeT, TurnT, MoveT, RulesT]):
    """Two are equal when their text is."""

    __slots__ = ("_names", "_rules")

    _MOVE: type[MoveT]
    _names: tuple[str, ...]

    def __init__(
        self, native: NativeT, rules: RulesT, names: Sequence[str] = (), history: History = None, /
    ) -> None:
        self._native = native
        self._rules = rules
        self._names = tuple(names) or default_names(self.players)
        self._history = history

    @property
    def names(self) -> tuple[str, ...]:
        """As its messages call the players. Equality ignores them."""
        return self._names

    @abstractmethod
    def score(self, move: MoveT | str) -> int: ...

    @staticmethod
    @abstractmethod
    def parse(text: str) -> "CardPosition[NativeT, TurnT, MoveT, RulesT]": ...

    @abstractmethod
    def _legal(self, move: MoveT | str) -> RawMove: ...

    def moves(self) -> Sequence[MoveT]:
        """Every legal move once, in order. Empty unless `hand` is the mover's."""
        moves = Moves(map(self._MOVE, self._native.moves()))
        moves._check = self.move
        return moves

    def move(self, move: MoveT | str, /) -> MoveT:
        """The move, checked here and spelled as in `moves`. Raises IllegalMove or NotationError."""
        return self._MOVE(self._legal(move))

    def evaluate(self, move: MoveT | str) -> float:
        """What the bot `fast` thinks a move is worth, in points."""
        return self._native.evaluate(self._with_hand(move))

    def plan(self, move: MoveT | str) -> tuple[MoveT, ...]:
        """`move`, and how `fast` would go on with the cards that it knows."""
        return tuple(map(self._MOVE, self._native.plan(self._with_hand(move))))

    def _with_hand(self, move: MoveT | str) -> RawMove:
        raw = self._legal(move)
        if self._native.hand is None or self.seat != self.to_move:
            raise OptionError(msg("a move cannot be weighed without the mover's hand"))
        return raw

    def _facts(self) -> tuple[object, ...]:
        return (str(self),)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).parse, (str(self),), (self._names, self.history)

    def __setstate__(self, state: tuple[tuple[str, ...], Sequence[TurnT]]) -> None:
        self._names, self._history = state[0], link(state[1])


AnyCardPosition: TypeAlias = CardPosition[Any, Any, MoveT, RulesT]
CardPositionT = TypeVar("CardPositionT", bound=AnyCardPosition[Any, Any])


def rules_of(position: AnyCardPosition[MoveT, RulesT]) -> RulesT:
    return position._rules


def with_names(position: CardPositionT, names: Sequence[str]) -> CardPositionT:
    return type(position)(position._native, position._rules, names, position._history)


def ranked_moves(position: AnyCardPosition[MoveT, RulesT]) -> list[MoveT]:
    """Best first, as `fast` sees them."""
    return sorted(position.moves(), key=position.evaluate, reverse=True)


def planning_search(
    explain: Callable[[CardPositionT, Sequence[MoveT], Sequence[float] | None], str] | None,
    position: CardPositionT,
    effort: Effort,
    top: int,
    consider: Sequence[MoveT],
    poll: Poll | None,
) -> list[Advice]:
    """`explain` is given the position, a plan, and the rollouts' notes if there were rollouts."""
    native, wrap, advice = position._native, position._MOVE, []
    verdicts = native.search(
        effort=effort.amount,
        seed=effort.seed,
        threads=effort.threads,
        top=top,
        consider=list(map(raw_of, consider)),
        weights=effort.weights,
        poll=poll,
    )
    for verdict in verdicts:
        entry = Advice.from_verdict(wrap(verdict["move"]), None, verdict)
        if explain:
            plan = tuple(map(wrap, verdict["plan"]))
            why = explain(position, plan, verdict["notes"] if entry.rollouts else None)
            entry = entry._replace(score=position.score(entry.move), why=why, plan=plan)
        advice.append(entry)
    return advice


bare_search = partial(planning_search, None)
"""The figures alone, for a bot that has no time for words."""
