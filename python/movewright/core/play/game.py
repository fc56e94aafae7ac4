"""The flow of a game: turns, undo, copies and records. A subclass supplies the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from threading import RLock
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar, cast

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import check_choice, seed_or_random, whole_number
from movewright.core.play.position import History, link, unlink
from movewright.core.play.protocols import (
    POLICIES,
    EngineState,
    Json,
    Move,
    PositionT,
    Scene,
    State,
    Turn,
)
from movewright.core.text.records import Record, read_record, write_record
from movewright.core.text.source import Source, StrPath, write_record_file

StateT = TypeVar("StateT", bound=State)
EngineStateT = TypeVar("EngineStateT", bound=EngineState)
MoveT = TypeVar("MoveT", bound=Move)
TurnT = TypeVar("TurnT", bound=Turn)
StepT = TypeVar("StepT")


class Result(NamedTuple):
    """How one side stands."""

    seats: tuple[int, ...]
    total: int
    win: float
    """Its share of the win: 1 alone, a half in a draw of two, and 0 until the game is over."""


class BaseGame(ABC, Generic[StateT, PositionT, MoveT, TurnT, StepT]):
    """A start, and the steps since. A step is a move with what chance made of it.

    Every method may be called from any thread.
    """

    _NAME: ClassVar[str]
    _FACTS: ClassVar[tuple[str, ...]] = ()
    """The keys of its records' fact lines."""
    _rules: "NamedTuple | None" = None
    _is_from_position = False
    """Whether it began from a position, and not with a deal."""

    _state: StateT
    _steps: list[StepT]
    _history: History

    def _begin(
        self, start: StateT, names: tuple[str, ...], seed: int, past: History = None
    ) -> None:
        self._lock = RLock()
        self._names = names
        self._seed = seed
        self._start = start
        self._past = past
        self._rewind(())

    @classmethod
    def _begun(
        cls,
        start: StateT,
        names: Sequence[str],
        seed: int,
        rules: "NamedTuple | None",
        past: History,
    ) -> Self:
        """A game from a position, without the deal that `__init__` makes."""
        game = cls.__new__(cls)
        game._rules, game._is_from_position = rules, True
        game._begin(start, tuple(names), seed, past)
        return game

    @abstractmethod
    def _view(self, seat: int) -> PositionT: ...

    @abstractmethod
    def play(self, move: MoveT | str) -> TurnT: ...

    @abstractmethod
    def _play_out(self, state: StateT, policy: str, seed: int) -> tuple[int, ...]: ...

    @classmethod
    @abstractmethod
    def _sampled(cls, position: PositionT, seed: int, past: History) -> Self: ...

    @abstractmethod
    def _repeat(self, step: StepT) -> TurnT:
        """Make a step on `_state` again."""

    @abstractmethod
    def _to_record(self, seat: int | None) -> Record: ...

    @classmethod
    @abstractmethod
    def _from_record(cls, record: Record) -> Self: ...

    @property
    def names(self) -> tuple[str, ...]:
        return self._names

    @property
    def players(self) -> int:
        return len(self._names)

    @property
    def seed(self) -> int:
        """What fixes the deal and the draws. Keep it from the players."""
        return self._seed

    @property
    def house_rules(self) -> Json:
        """As keywords for another `Game`, with a sheet, a board or a deck in place of its path."""
        return self._rules._asdict() if self._rules else {}

    @property
    def to_move(self) -> int:
        with self._lock:
            return self._state.to_move

    @property
    def is_over(self) -> bool:
        with self._lock:
            return self._state.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        with self._lock:
            return self._state.scores

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return tuple((seat,) for seat in range(self.players))

    @property
    def results(self) -> tuple[Result, ...]:
        """Each side's total and share of the win, in the order of `sides`."""
        with self._lock:
            # Partners have one score between them.
            totals = [self._state.scores[seats[0]] for seats in self.sides]
            won = self._winning_sides(totals) if self._state.is_over else []
        return tuple(
            Result(seats, totals[side], 1 / len(won) if side in won else 0.0)
            for side, seats in enumerate(self.sides)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won or share the win; none until the game is over."""
        return tuple(sorted(seat for side in self.results if side.win for seat in side.seats))

    @property
    def history(self) -> tuple[TurnT, ...]:
        """The public facts of every turn, oldest first."""
        with self._lock:
            return unlink(self._history)

    def view(self, seat: int) -> PositionT:
        """What `seat` knows now."""
        if type(seat) is not int or not 0 <= seat < len(self._names):
            seat = self._checked_seat(seat)
        with self._lock:
            return self._view(seat)

    def moves(self) -> Sequence[MoveT]:
        """The legal moves of the seat to move."""
        with self._lock:
            return cast("Sequence[MoveT]", self._view(self._state.to_move).moves())

    def undo(self) -> TurnT:
        """Take back the last turn. The same move would draw the same again."""
        with self._lock:
            if not self._steps:
                raise OptionError(msg("there is no turn to undo"))
            turn = self.history[-1]
            self._rewind(self._steps[:-1])
        return turn

    def copy(self) -> Self:
        """An independent game that would go on in the same way."""
        twin = object.__new__(type(self))
        with self._lock:
            vars(twin).update(vars(self))
            twin._state = self._state.copy()
            twin._steps = self._steps.copy()
        twin._lock = RLock()
        return twin

    def playout(self, policy: str = "fast", seed: int | None = None) -> tuple[int, ...]:
        """The final scores if the bot `policy` took every seat from here. The game is unchanged."""
        check_choice(policy, POLICIES, msg("{} cannot play a game out; {}"))
        with self._lock:
            state = self._state.copy()
        return self._play_out(state, policy, seed_or_random(seed))

    def dumps(self, *, seat: int | None = None) -> str:
        """The record of the game: all of it, or only what `seat` saw."""
        with self._lock:
            record = self._to_record(None if seat is None else self._checked_seat(seat))
        return write_record(record, self._NAME)

    def save(self, path: StrPath, *, seat: int | None = None) -> None:
        """Write `dumps` to a file, whole or not at all."""
        write_record_file(path, self.dumps(seat=seat))

    @classmethod
    def loads(cls, text: str) -> Self:
        """The game of a record that holds every hand and draw. Raises NotationError."""
        return cls._from_record(cls._read_record(Source.from_text(text)))

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """As `loads`, from a file."""
        return cls._from_record(cls._read_record(Source.read(path)))

    @classmethod
    def _read_record(cls, source: Source) -> Record:
        return read_record(source, cls._NAME, cls._FACTS)

    def _winning_sides(self, totals: Sequence[int]) -> list[int]:
        return [side for side, total in enumerate(totals) if total == max(totals)]

    def _checked_seat(self, seat: int) -> int:
        return whole_number("seat", seat, 0, self.players - 1)

    def _rewind(self, steps: Iterable[StepT]) -> None:
        """Return to the start, and make `steps`."""
        self._state = self._start.copy()
        self._history = self._past
        self._steps = []
        for step in steps:
            self._redo(step)

    def _redo(self, step: StepT) -> None:
        self._keep(self._repeat(step), step)

    def _keep(self, turn: TurnT, step: StepT) -> None:
        self._history = (turn, self._history)
        self._steps.append(step)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).loads, (self.dumps(),), unlink(self._past) or None

    def __setstate__(self, past: Sequence[TurnT]) -> None:
        """Restore the turns before the start, which a record does not hold."""
        self._past = link(past)
        self._rewind(self._steps)

    def __repr__(self) -> str:
        with self._lock:
            stage = "over" if self.is_over else f"seat {self.to_move} to move"
            turns = len(self.history)
            return f"<{self._NAME}.Game: turn {turns}, scores {self.scores}, {stage}>"


AnyGame: TypeAlias = BaseGame[Any, Any, Any, Any, Any]


def dealt(scene: Scene[PositionT], seed: int | None) -> AnyGame:
    """A game that begins at a scene, with what is hidden dealt at random."""
    game: AnyGame = scene.position.sample(seed)
    game._begin(game._start, scene.names, game.seed)
    return game


class TurnGame(BaseGame[EngineStateT, PositionT, MoveT, TurnT, StepT]):
    """A game in the engine, where each move is one turn."""

    @abstractmethod
    def _advance(self, move: MoveT | str) -> tuple[TurnT, StepT]:
        """Make a move on `_state`, or raise and leave it as it was."""

    def play(self, move: MoveT | str) -> TurnT:
        """Make a move, given as an object or as notation. A refusal changes nothing."""
        with self._lock:
            turn, step = self._advance(move)
            self._keep(turn, step)
        return turn

    def _play_out(self, state: EngineStateT, policy: str, seed: int) -> tuple[int, ...]:
        return state.playout(policy, seed)
