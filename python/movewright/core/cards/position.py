"""What the positions of the card games share. Their engines list, weigh and plan moves alike."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from movewright._engine import Weights
from movewright.core.cards.moves import Moves, MoveT, RawMove
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.history import History, link
from movewright.core.play.position import EnginePosition, GameT, TurnT
from movewright.core.search.advice import Advice, Search
from movewright.core.search.effort import Effort, Poll

if TYPE_CHECKING:
    from movewright._engine import _CardPosition

NativeT = TypeVar("NativeT", bound="_CardPosition")
RulesT = TypeVar("RulesT")


class CardPosition(
    EnginePosition[NativeT, TurnT, GameT], Generic[NativeT, TurnT, GameT, MoveT, RulesT]
):
    """Two are equal when their text is."""

    __slots__ = ("_names", "_rules")

    _MOVE: type[MoveT]
    _names: tuple[str, ...]

    def __init__(
        self, native: NativeT, rules: RulesT, names: Sequence[str], history: History, /
    ) -> None:
        self._native = native
        self._rules = rules
        self._names = tuple(names)
        self._history = history

    @staticmethod
    @abstractmethod
    def parse(text: str) -> "CardPosition[NativeT, TurnT, GameT, MoveT, RulesT]": ...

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
        return self._plan(move, None)

    def _plan(self, move: MoveT | str, weights: Weights | None) -> tuple[MoveT, ...]:
        return tuple(map(self._MOVE, self._native.plan(self._with_hand(move), weights)))

    @property
    def _holds_movers_hand(self) -> bool:
        return self._native.hand is not None and self.seat == self.to_move

    def _with_hand(self, move: MoveT | str) -> RawMove:
        raw = self._legal(move)
        if not self._holds_movers_hand:
            raise OptionError(msg("a move cannot be weighed without the mover's hand"))
        return raw

    def _search(
        self, effort: Effort, top: int, consider: Sequence[MoveT], poll: Poll | None
    ) -> list[tuple[Advice, Sequence[float]]]:
        """Each move's figures, and the means of the two notes that its rollouts took."""
        verdicts = self._native.search(
            effort=effort.amount,
            seed=effort.seed,
            threads=effort.threads,
            top=top,
            consider=[move._raw for move in consider],
            weights=effort.weights,
            poll=poll,
        )
        return [(Advice.from_verdict(self._MOVE(v["move"]), None, v), v["notes"]) for v in verdicts]

    def _facts(self) -> tuple[object, ...]:
        return (str(self),)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).parse, (str(self),), (self._names, self.history)

    def __setstate__(self, state: tuple[tuple[str, ...], Sequence[TurnT]]) -> None:
        self._names, self._history = state[0], link(state[1])


def ranked_moves(position: CardPosition[Any, Any, Any, MoveT, Any]) -> list[MoveT]:
    """Best first, as `fast` sees them."""
    return sorted(position.moves(), key=position.evaluate, reverse=True)


def bare_search(
    position: CardPosition[Any, Any, Any, MoveT, Any],
    effort: Effort,
    top: int,
    consider: Sequence[MoveT],
    poll: Poll | None,
) -> list[Advice]:
    """The figures alone, for a bot that has no time for words."""
    return [advice for advice, _ in position._search(effort, top, consider, poll)]


def planning_search(explain: Callable[[Any, Sequence[Any], Sequence[float] | None], str]) -> Search:
    """A search whose advice has a plan and a reason.

    `explain` is given the position, the plan, and the rollouts' notes if there were any rollouts.
    """

    def search(
        position: Any, effort: Effort, top: int, consider: Sequence[Any], poll: Poll | None
    ) -> list[Advice]:
        advice = []
        for entry, notes in position._search(effort, top, consider, poll):
            plan = position._plan(entry.move, effort.weights)
            why = explain(position, plan, notes if entry.rollouts else None)
            advice.append(entry._replace(score=position.score(entry.move), why=why, plan=plan))
        return advice

    return search
