"""A record as a game's rules read it, line by line. Following and reviewing need nothing else."""

from abc import ABC, abstractmethod
from bisect import insort_left
from collections.abc import Callable, Collection, Sequence
from copy import copy
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from movewright._engine import SetupError
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import about, counted, msg, quote
from movewright.core.play.position import History, Native
from movewright.core.play.protocols import PositionT, Scene, Turn
from movewright.core.play.seats import replaced, rotated
from movewright.core.text.records import Entry, FactLine, HandLine, MoveLine, Record, stage_at


class Mistake(NamedTuple):
    """Something that a table got wrong."""

    line: int | None
    reason: str
    message: str
    stands: bool
    """Whether the record marks it as accepted by the table."""


class _Public(Native, Protocol):
    def seen_by(self, seat: int, hand: bytes | None, /) -> Self: ...


PublicT = TypeVar("PublicT", bound=_Public)
MoveT = TypeVar("MoveT")


class Stage(NamedTuple, Generic[PublicT]):
    """What a record has told between two moves."""

    public: PublicT
    """The engine's position, with no hand."""
    hands: tuple[bytes | None, ...]
    history: History

    def seen_by(self, seat: int) -> PublicT:
        return self.public.seen_by(seat, self.hands[seat])

    def with_hand(self, seat: int, hand: bytes | None) -> Self:
        return self._replace(hands=replaced(self.hands, seat, hand))


class Step(NamedTuple, Generic[PublicT, MoveT]):
    line: MoveLine
    turn: Turn
    move: MoveT
    before: PublicT
    """What the mover knew."""
    points: int
    """What counted for the mover."""
    draws: bytes | None = None
    """What the move drew, if the record names it."""
    is_legal: bool = True

    @property
    def can_be_judged(self) -> bool:
        return self.is_legal and self.move is not None and self.before.hand is not None


class Replay(ABC, Generic[PublicT, MoveT]):
    """A record, up to any line that the rules refuse: `stages[n]` stands after `n` of `steps`.

    The record may hold every hand and draw, one seat's, or none. A stage holds the hands that
    are told before the next move. Raises NotationError for a record that cannot be read.
    """

    TITLE: ClassVar[str]
    PIECE: ClassVar[str]
    """What a hand is made of."""
    BLOCKS: ClassVar[Collection[str]] = ("position",)
    """The parts that a record may fence off."""
    FACTS: ClassVar[tuple[str, ...]] = ()
    """The keys of its fact lines."""
    CAN_STAND: ClassVar[Collection[str]] = ()
    """The mistakes after which a game can go on."""

    def __init__(self, record: Record) -> None:
        for label, block in record.blocks.items():
            if label not in self.BLOCKS:
                cause = msg("a {} record holds no {}", self.TITLE, quote(label))
                raise NotationError(cause, block.place)
        self.names, self.top = record.names, record.places["names"]
        self._restart(record)

    @abstractmethod
    def _start(self) -> None:
        """Read the head of `record`, and give `stages` its first."""

    @abstractmethod
    def _take(self, entry: Entry | FactLine) -> None:
        """Read a line: `_keep` a move, amend the last stage, or raise."""

    def _finish(self) -> None:
        """Settle what waited for another line. `_take` may yet be given one."""

    def _impossible(self, error: SetupError, place: Place) -> IllegalMove | NotationError:
        """The words for a line that leads to a position which the engine refuses."""
        return NotationError(error.args[0], place)

    def _miscount(self, step: Step[PublicT, MoveT], points: int) -> str:
        """The words for a written score that is not `points`."""
        return msg("{} is written, but {} adds {}", step.line.points, step.turn, points)

    @abstractmethod
    def _spell_hand(self, hand: bytes, /) -> str: ...

    def position(self, kind: Callable[..., PositionT], seen: PublicT, past: History) -> PositionT:
        """`kind` is the game's class of positions, which is a layer above this one."""
        return kind(seen, past)

    def notation(self, step: Step[PublicT, MoveT]) -> str:
        return str(step.turn)

    def respell(self, notation: str) -> str:
        """Standard notation in the record's own spelling."""
        return notation

    def completed(self, entry: Entry) -> Sequence[Entry]:
        """The lines for what is entered at a table, with those that go without saying."""
        return [entry]

    def with_mover(self, seat: int) -> Stage[PublicT]:
        """The last stage as it is when `seat` moves, in turn or not."""
        return self.stages[-1]

    def extended(self, entry: Entry | FactLine) -> Self:
        """The replay of the record with one more line. This one stays as it is."""
        twin, record = copy(self), self.record._replace(entries=[*self.record.entries, entry])
        if not self.steps:
            # Until the first move, any line may change who opens.
            twin._restart(record)
            return twin
        vars(twin).update((k, v.copy()) for k, v in vars(self).items() if type(v) in (list, dict))
        twin.record = record
        if not self.refusal:
            twin._read([entry])
        return twin

    def whole(self) -> Self:
        """Refuse a record that does not hold up to its end."""
        if illegal := self.refusal:
            place = Place(self.top.file, self.mistakes[-1].line)
            raise illegal.in_record(place, illegal.reason in self.CAN_STAND) from illegal
        return self

    def by_the_rules(self) -> Self:
        """Refuse a record that does not hold up, or in which the table went its own way."""
        if place := self.whole().first_amended:
            cause = msg("a game keeps to the rules, and this line lets a mistake stand")
            raise NotationError(cause, place, msg("follow it, or read it as a position"))
        return self

    def scene(self, kind: Callable[..., PositionT], turn: int | None) -> Scene[PositionT]:
        """After `turn` moves: the mover's view if that hand is known, or else the next known."""
        stage = stage_at(self.whole().stages, turn)
        in_turn = rotated(range(len(self.names)), stage.public.to_move)
        seat = next((seat for seat in in_turn if stage.hands[seat] is not None), in_turn[0])
        return Scene(self.position(kind, stage.seen_by(seat), stage.history), self.names)

    def _restart(self, record: Record) -> None:
        self.record = record
        self.stages: list[Stage[PublicT]] = []
        self.steps: list[Step[PublicT, MoveT]] = []
        self.mistakes: list[Mistake] = []
        self.refusal: IllegalMove | None = None
        """What stopped the replay early. It is the last of `mistakes` too."""
        self.first_amended: Place | None = None
        """The first line after which the game is not what the rules would have made it."""
        self._start()
        self._read(record.entries)

    def _read(self, entries: Sequence[Entry | FactLine]) -> None:
        place = self.top
        try:
            for entry in entries:
                place = entry.place
                self._take(entry)
            self._finish()
        except (SetupError, IllegalMove) as error:
            fault = self._impossible(error, place) if isinstance(error, SetupError) else error
            if isinstance(fault, NotationError):
                raise fault from None
            self.refusal = fault
            self.mistakes.append(Mistake(place.line, fault.reason, str(fault), False))

    def _start_at(self, start: PublicT) -> None:
        """Begin at the position that the record holds."""
        players, seat = len(self.names), start.seat
        if (seated := len(start.hand_sizes)) != players:
            cause = msg("the position has {} players, but {} are named", seated, players)
            place = self.record.blocks["position"].place
            raise NotationError(cause, place, msg("add 'players: {}' to it", players))
        hands = replaced([None] * players, seat, start.hand)
        self.stages.append(Stage(start.seen_by(seat, None), hands, None))

    def _object(self, entry: Entry, illegal: IllegalMove) -> None:
        """Refuse a mistake, unless the record marks it as standing."""
        if not (entry.stands and illegal.reason in self.CAN_STAND):
            raise illegal
        self.mistakes.append(Mistake(entry.place.line, illegal.reason, str(illegal), True))
        self.first_amended = self.first_amended or entry.place

    def _check_turn(self, line: MoveLine, reason: str = "out-of-turn") -> None:
        public, names = self.stages[-1].public, self.names
        if line.seat != public.to_move and not public.is_over:
            cause = msg("it is the turn of {}, not of {}", names[public.to_move], names[line.seat])
            self._object(line, IllegalMove(reason, cause))

    def _with_hand(self, line: HandLine, pieces: Sequence[int]) -> Stage[PublicT]:
        """The last stage with the hand of `line`, if that agrees with the lines above."""
        stage, name, hand = self.stages[-1], self.names[line.seat], bytes(sorted(pieces))
        size, known = stage.public.hand_sizes[line.seat], stage.hands[line.seat]
        if len(hand) != size:
            cause = msg("{} here, not {}", holds(name, counted(size, self.PIECE)), len(hand))
            stage = self._with_other_size(line, len(hand), cause)
        elif known is not None and sorted(known) != list(hand):
            cause = msg("by the lines above, {}", holds(name, self._spell_hand(known)))
            self._object(line, IllegalMove("wrong-hand", cause))
        return stage.with_hand(line.seat, hand)

    def _with_other_size(self, line: HandLine, size: int, cause: str) -> Stage[PublicT]:
        raise NotationError(cause, line.place)

    def _keep(self, step: Step[PublicT, MoveT], stage: Stage[PublicT], points: int) -> None:
        """`stage` follows `step`, which the rules give `points`."""
        self.steps.append(step)
        self.stages.append(stage._replace(history=(step.turn, stage.history)))
        if (line := step.line).points not in (None, points):
            wrong = Mistake(
                line.place.line, "wrong-score", self._miscount(step, points), line.stands
            )
            insort_left(self.mistakes, wrong, key=lambda mistake: mistake.line or 0)


def holds(name: str, what: str) -> str:
    return about(name, "{name} holds {}", "I hold {}", what)


AnyReplay: TypeAlias = Replay[Any, Any]
