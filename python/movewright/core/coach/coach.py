"""What coaching needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias

from movewright.core.messages import msg
from movewright.core.play.game import AnyGame, MoveT
from movewright.core.play.position import game_name
from movewright.core.play.protocols import Bot, Position, PositionT
from movewright.core.registry import spec_of
from movewright.core.replay.replay import AnyReplay, Step
from movewright.core.search.advice import Advice, Search
from movewright.core.search.effort import Effort, Poll
from movewright.core.text.source import Source

Topic: TypeAlias = Literal["points", "board", "kept", "race"]
Plan: TypeAlias = Sequence[MoveT]
"""The moves of a turn, as far as they are known when it begins."""


class Draw(NamedTuple):
    """A hand, as what was kept and what came to it, in the engine's codes."""

    kept: bytes
    drawn: bytes
    stock: bytes
    """What else might have come."""


class Coach(ABC, Generic[PositionT, MoveT]):
    POINTS_A_WIN: ClassVar[float]
    """The points of spread that a whole win is worth while a game is open. `benches/coach.py`
    measures it."""
    ROLLOUTS_A_TURN: ClassVar[int]
    """The usual effort of a review."""
    MISTAKES: ClassVar[Mapping[str, str]]
    """What each kind of mistake is called."""
    HAS_PROOFS: ClassVar[bool] = False

    def __init__(
        self, position: Callable[..., PositionT], search: Search, bare_search: Search, fast: Bot
    ) -> None:
        """`position` is the game's class, and `bare_search` leaves the reasons out."""
        self.position, self.fast = position, fast
        self.search, self.bare_search = search, bare_search

    @abstractmethod
    def replay(self, record: Source) -> AnyReplay: ...

    @abstractmethod
    def new_game(self, seed: int) -> AnyGame:
        """For two, under the usual rules."""

    @abstractmethod
    def draw(
        self, earlier: Step[Any, MoveT] | None, step: Step[Any, MoveT], others: Mapping[int, bytes]
    ) -> Draw | None:
        """What the mover of `step` drew since their `earlier` one. `others` are the known hands."""

    @abstractmethod
    def is_race(self, position: PositionT, plan: Plan[MoveT]) -> bool:
        """Whether it is from here on a matter of who ends the game, or the round."""

    @abstractmethod
    def tell(
        self,
        topic: Topic,
        position: PositionT,
        own: Plan[MoveT],
        other: Plan[MoveT],
        *,
        gains: bool,
    ) -> str:
        """What `own` does that `other` does not, by which it `gains` or loses on this topic."""

    def tell_points(
        self, position: PositionT, own: Plan[MoveT], other: Plan[MoveT], more: float
    ) -> str:
        return msg("scores {:g} more", more) if more > 0 else msg("scores {:g} less", -more)

    def plan(self, advice: Advice) -> Plan[MoveT]:
        return [advice.move]

    def points(self, position: Any, plan: Plan[MoveT]) -> float:
        """What a plan adds to the mover's lead at once."""
        return float(position.score(plan[0]))

    def mistake(
        self, position: PositionT, better: Plan[MoveT], worse: Plan[MoveT], topic: Topic
    ) -> str:
        """The key in `MISTAKES`, where `topic` makes most of the difference."""
        return topic

    def is_solvable(self, position: PositionT) -> bool:
        """Whether a search may prove the value of every move. It needs `HAS_PROOFS`."""
        return False

    def proof(self, position: PositionT, effort: Effort, poll: Poll | None) -> Plan[MoveT]:
        """Every move to the end of the game, if they can be proven."""
        return ()

    def worth(self, position: Any) -> float:
        """The lead that the mover will yet gain, to `fast`."""
        return float(position.evaluate(self.fast.choose(position)))

    def opening(self, position: Any) -> float:
        """What the mover makes of the board that they were left."""
        return self.worth(position)

    def most_points(self, position: Any) -> int:
        return int(max(map(position.score, position.moves())))


AnyCoach: TypeAlias = Coach[Any, Any]


def coach_of(position: Position) -> AnyCoach:
    return spec_of(game_name(position)).the_coach()  # type: ignore[arg-type]
