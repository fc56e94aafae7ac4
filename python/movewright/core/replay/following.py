"""A game at a real table. Its record is its whole state, so what is saved is what is shown."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from threading import RLock
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar

from movewright.core.errors import IllegalMove, NotationError, OptionError, Place
from movewright.core.messages import msg, quote
from movewright.core.options import whole_number
from movewright.core.play.position import unlink
from movewright.core.play.protocols import Move, Position, PositionT, Status, Turn
from movewright.core.replay.replay import AnyReplay, Mistake
from movewright.core.show.styled import Row
from movewright.core.text import records
from movewright.core.text.names import quoted, spell_name
from movewright.core.text.records import DrawLine, Entry, FactLine, HandLine, MoveLine, Record
from movewright.core.text.source import (
    SEPARATORS,
    Source,
    StrPath,
    decode,
    read_bytes,
    split_rows,
    tidy,
    write_record_file,
)

TurnT = TypeVar("TurnT", bound=Turn)


class _Book(NamedTuple):
    """A record's text, with the comments and spelling of whoever typed it, and its meaning."""

    rows: Sequence[str]
    replay: AnyReplay
    undone: Sequence[str] = ()
    """What `redo` enters again, in that order. Any other change forgets it."""


class Prompts(NamedTuple):
    """What a front end that takes typed lines tells its user."""

    names: str
    """Asks who plays."""
    lines: Sequence[tuple[str, str]]
    """The game's own kinds of line, each with what it is for."""
    due: Callable[[Any], Iterable[str]]
    """What a followed game still needs to be told."""
    miscount: str
    """What can be done about a score that was written down wrong."""
    sheets: Callable[[Any], Iterable[Row]] | None = None
    """Draws a followed game's score sheets."""


class BaseFollowedGame(Generic[PositionT, TurnT]):
    """Each change adds a line to the record, or raises and changes nothing.

    A player is given by seat or by name. With `stands=True` a mistake is kept, as the table
    kept it. Every method may be called from any thread.
    """

    _NAME: ClassVar[str]
    _REPLAY: ClassVar[type[AnyReplay]]
    _PROMPTS: ClassVar[Prompts]
    _HAS_TEAMS: ClassVar[bool] = False
    _POSITION: Callable[..., PositionT]
    _book: _Book

    def _begin(self, names: tuple[str, ...], rules: Mapping[str, str], **blocks: Source) -> None:
        record = Record(names, rules, None, None, blocks, (), {})
        self._open(records.write_record(record, self._NAME), None)

    @classmethod
    def loads(cls, text: str) -> Self:
        """Go on with a record, whatever hands and draws it holds. Raises NotationError."""
        return cls.__new__(cls)._open(text, None)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """As `loads`, from a file."""
        name = os.fspath(path)
        return cls.__new__(cls)._open(decode(read_bytes(path), name), name)

    def dumps(self) -> str:
        return "\n".join(self._book.rows) + "\n"

    def save(self, path: StrPath) -> None:
        """Write `dumps` to a file, whole or not at all."""
        with self._lock:
            write_record_file(path, self.dumps())

    @property
    def names(self) -> tuple[str, ...]:
        return self._book.replay.names

    @property
    def rules(self) -> Mapping[str, str]:
        """The house rules, as the record gives them."""
        return dict(self._book.replay.record.rules)

    @property
    def seat(self) -> int:
        """Whose game this is: the first seat whose hand was given, or else 0."""
        return next(iter(self._seats_with_hands()), 0)

    @property
    def to_move(self) -> int:
        return self._status.to_move

    @property
    def is_over(self) -> bool:
        return self._status.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        return self._status.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won. There are none until the game is over."""
        best = max(self.scores)
        return tuple(
            seat for seat, score in enumerate(self.scores) if self.is_over and score == best
        )

    @property
    def history(self) -> tuple[TurnT, ...]:
        return unlink(self._book.replay.stages[-1].history)

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Those that stand, and the written scores that were overruled."""
        return tuple(self._book.replay.mistakes)

    def view(self, player: int | str | None = None) -> PositionT:
        """What the record tells of what `player` knows; by default, of `seat`."""
        replay = self._book.replay
        last = replay.stages[-1]
        seen = last.seen_by(self._seat(player, self.seat))
        return replay.position(self._POSITION, seen, last.history)

    def set_hand(
        self, hand: str | Iterable[object], *, player: int | str | None = None, stands: bool = False
    ) -> None:
        """Say what `player`, by default `seat`, holds now."""
        with self._lock:
            self._add(HandLine(self._seat(player, self.seat), self._spell(hand), stands=stands))

    def play(
        self,
        move: Move | str,
        *,
        player: int | str | None = None,
        points: int | None = None,
        draws: str | int | Iterable[object] | None = None,
        stands: bool = False,
    ) -> TurnT:
        """A turn of `player`, by default the mover. Another's trade is a count: `"trade 3"`.

        `points` is what was written down. It counts only if it is right, or `stands`.
        """
        with self._lock:
            seat = self._seat(player, self.to_move)
            notation = move if isinstance(move, str) else self.spell(move)
            drawn = None if draws is None else self._spell(draws) or "0"
            self._add(MoveLine(seat, notation, points, drawn, stands=stands))
            return self.history[-1]

    def draw(
        self,
        draws: str | int | Iterable[object],
        *,
        player: int | str | None = None,
        stands: bool = False,
    ) -> None:
        """What a player drew, or how many: after their last turn, or to make up a short hand."""
        with self._lock:
            drawn = self._spell(draws) or "0"
            self._add(DrawLine(self._seat(player, self._drawer(drawn)), drawn, stands=stands))

    def enter(self, line: str, *, player: int | str | None = None, stands: bool = False) -> None:
        """Any of the above as a line of a record. It is about `player` if it names nobody."""
        text = records.without_comment(tidy(line)).strip(SEPARATORS)

        def name(usual: int) -> str:
            return spell_name(self.names[self._seat(player, usual)])

        with self._lock:
            keyed, facts = re.fullmatch(r"(\w++)[ \t]*+:?([^:]*)", text), self._REPLAY.FACTS
            key, rest = (keyed[1].casefold(), keyed[2]) if keyed else ("", "")
            is_name = ":" in text and key in map(str.casefold, self.names)
            if key == "hand" or (f"{key} NAME" in facts and not is_name):
                text = f"{key} {name(self.seat)}: {rest}"
            elif drawn := re.fullmatch(r"(?i)draws?\b:?([^:]*)", text):
                text = f"{name(self._drawer(drawn[1]))}: draws {drawn[1]}"
            elif key in facts:
                text = f"{key}: {rest}"
            elif ":" not in re.sub(r"(?i)(?<=\s)draws:", "", text):
                text = f"{name(self.to_move)}: {text}"
            _check_one_line(text)
            entry = records.read_entry(text, self.names, facts)
            self._add(_standing(entry) if stands else entry)

    def correct(self, turn: int, line: str, *, stands: bool = False) -> None:
        """Enter `line` in place of a turn of `history`, counted from 1, and check what follows."""
        with self._lock:
            twin = copy(self)
            replaced, *later = take_back_from(twin, turn)
            twin.enter(line, player=entry_of(twin, replaced).seat, stands=stands)
            leave_out(twin, replaced)
            for waiting in later:
                try:
                    enter_again(twin, waiting)
                except IllegalMove as illegal:
                    written = records.write_entry(entry_of(twin, waiting), self.names)
                    message = msg("'{}' no longer fits: {}", written, illegal.message)
                    raise IllegalMove(illegal.reason, message, illegal.cells) from None
            self._book = twin._book

    def let_stand(self) -> None:
        """Mark the last line as standing, so that a wrong score written on it counts."""
        with self._lock:
            entry, rows = self._without_last_entry(msg("there is nothing to let stand"))
            if not any(m.line == entry.place.line and not m.stands for m in self.mistakes):
                raise OptionError(msg("the last line has no mistake to let stand"))
            self._book = _extended(self._read(rows, None), _standing(entry))

    def undo(self) -> str:
        """Take back the last line of the record, and return it."""
        with self._lock:
            entry, rows = self._without_last_entry(msg("there is nothing to undo"))
            line = self._book.rows[(entry.place.line or 0) - 1]
            written = records.write_entry(entry, self.names)
            undone = (written + _comment_of(line), *self._book.undone)
            self._book = self._read(rows, None)._replace(undone=undone)
            return written

    def redo(self) -> str:
        """Enter again what `undo` took back, and return it."""
        with self._lock:
            if not self._book.undone:
                raise OptionError(msg("there is nothing to redo"))
            line, *undone = self._book.undone
            enter_again(self, line)
            self._book = self._book._replace(undone=undone)
            return records.write_entry(entry_of(self, line), self.names)

    def can_stand(self, illegal: IllegalMove) -> bool:
        """Whether the game can go on after this mistake."""
        return illegal.reason in self._REPLAY.CAN_STAND

    def spell(self, move: Move) -> str:
        """A move's notation for `enter`, in the spelling that the record uses."""
        return self._spell([move])

    @property
    def _status(self) -> Status:
        status: Status = self._book.replay.stages[-1].public
        return status

    def _open(self, text: str, name: str | None) -> Self:
        self._lock = RLock()
        self._book = self._read(split_rows(text.rstrip("\r\n\x1a")), name)
        if self._book.replay.refusal:
            self._book.replay.whole()
        return self

    def _read(self, rows: Sequence[str], name: str | None) -> _Book:
        source = Source.from_text("\n".join(rows) + "\n", name)
        return _Book(
            rows, self._REPLAY(records.read_record(source, self._NAME, self._REPLAY.FACTS))
        )

    def _add(self, entry: Entry | FactLine) -> None:
        book = self._book
        for line in [entry] if isinstance(entry, FactLine) else book.replay.completed(entry):
            before, book = book, _extended(book, line)
            added, steps = book.replay.record.entries[-1], book.replay.steps
            points = steps[-1].points if steps and steps[-1].line.place == added.place else 0
            if points and isinstance(added, MoveLine) and added.points is None:
                # The record doubles as the score sheet.
                book = _extended(before, added._replace(points=points))
        self._book = book

    def _without_last_entry(self, complaint: str) -> tuple[Entry | FactLine, list[str]]:
        rows, record = self._book.rows, self._book.replay.record
        if not record.entries:
            raise OptionError(complaint)
        entry = record.entries[-1]
        return entry, [row for line, row in enumerate(rows, 1) if line != entry.place.line]

    def _seat(self, player: int | str | None, usual: int) -> int:
        if isinstance(player, str):
            return records.seat_of(quoted(tidy(player)), self.names, Place())
        return usual if player is None else whole_number("seat", player, 0, len(self.names) - 1)

    def _seats_with_hands(self) -> list[int]:
        return [
            entry.seat for entry in self._book.replay.record.entries if isinstance(entry, HandLine)
        ]

    def _drawer(self, draws: str) -> int:
        """The last to move; but what was drawn is seen only in a hand that is being followed."""
        is_count = re.match(r"(?i)\s*(\d|no)", draws)
        followed = self._seats_with_hands()
        movers = (turn.seat for turn in reversed(self.history))
        return next((seat for seat in movers if is_count or seat in followed), self.seat)

    def _spell(self, items: str | int | Iterable[object]) -> str:
        if isinstance(items, str) or not isinstance(items, Iterable):
            return str(items)
        return self._book.replay.respell(" ".join(map(str, items)))

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._lock, twin._book = RLock(), self._book
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).loads, (self.dumps(),)

    def __repr__(self) -> str:
        return f"<{self._NAME}.FollowedGame: turn {len(self.history)}, scores {self.scores}>"


AnyFollowedGame: TypeAlias = BaseFollowedGame[Any, Any]


def replay_of(game: AnyFollowedGame) -> AnyReplay:
    """For the front ends, which show more of a game than the library promises."""
    return game._book.replay


def prompts_of(kind: type[AnyFollowedGame]) -> Prompts:
    return kind._PROMPTS


def are_partners(game: AnyFollowedGame) -> bool:
    """Whether the winners are a team, and not rivals who share the win."""
    return game._HAS_TEAMS and len(game.winners) < len(game.names)


def view_with_mover(game: AnyFollowedGame, mover: int) -> Position:
    """What is known if `mover` goes next, whoever is due."""
    replay = game._book.replay
    stage = replay.with_mover(mover)
    seen = stage.seen_by(game.seat if stage.hands[mover] is None else mover)
    position: Position = replay.position(game._POSITION, seen, stage.history)
    return position


def undone_of(game: AnyFollowedGame) -> Sequence[str]:
    return game._book.undone


def set_undone(game: AnyFollowedGame, lines: Sequence[str]) -> None:
    game._book = game._book._replace(undone=lines)


def take_back_from(game: AnyFollowedGame, turn: int) -> list[str]:
    """Take back the line of a turn, counted from 1, and all below it. Returns them, each with the
    comments up to the next, and less the points that have to be counted again."""
    rows, replay, _ = game._book
    first = _line_of(replay, turn)
    entries = {entry.place.line: entry for entry in replay.record.entries}
    miscounted = {mistake.line for mistake in replay.mistakes if mistake.reason == "wrong-score"}
    kept, later = [*rows[: first - 1]], list[str]()
    fenced = {line.place.line for block in replay.record.blocks.values() for line in block.lines}
    for number, row in enumerate(rows[first - 1 :], first):
        if entry := entries.get(number):
            if isinstance(entry, MoveLine) and number not in miscounted:
                entry = entry._replace(points=None)
            later.append(records.write_entry(entry, game.names) + _comment_of(row))
        elif number in fenced or records.without_comment(row).strip(SEPARATORS):
            kept.append(row)
        else:
            later[-1] += "\n" + row
    game._book = game._read(kept, None)
    return later


def _line_of(replay: AnyReplay, turn: int) -> int:
    if not replay.steps:
        raise OptionError(msg("there is no turn to put right"))
    lines = [0, *(step.line.place.line or 0 for step in replay.steps)]
    last = lines[whole_number("turn", turn, 1, len(replay.steps))]
    *above, own = (
        e for e in replay.record.entries if lines[turn - 1] < (e.place.line or 0) <= last
    )
    # A draw whose card is named on a later line counts as that line.
    moves = (e for e in above if isinstance(e, MoveLine) and isinstance(own, DrawLine))
    return next(moves, own).place.line or 0


def entry_of(game: AnyFollowedGame, line: str) -> Entry | FactLine:
    """What a line that was taken back says."""
    text = records.without_comment(line.partition("\n")[0])
    return records.read_entry(text, game.names, game._REPLAY.FACTS)


def enter_again(game: AnyFollowedGame, line: str, *, stands: bool = False) -> None:
    """A line that was taken back, with its comments."""
    entry, (first, *below) = entry_of(game, line), line.split("\n")
    game._add(_standing(entry) if stands else entry)
    *above, last = game._book.rows
    game._book = game._book._replace(rows=[*above, last + _comment_of(first), *below])


def leave_out(game: AnyFollowedGame, line: str) -> None:
    """Of a line that was taken back, keep only the comments."""
    first, *below = line.split("\n")
    own = filter(None, [_comment_of(first).strip()])
    game._book = game._book._replace(rows=[*game._book.rows, *own, *below])


def _comment_of(row: str) -> str:
    comment = row[len(records.without_comment(row)) :]
    return comment and f"  {comment}"


def _standing(entry: Entry | FactLine) -> Entry | FactLine:
    return entry if isinstance(entry, FactLine) else entry._replace(stands=True)


def _extended(book: _Book, entry: Entry | FactLine) -> _Book:
    names = book.replay.names
    rows = [*book.rows, records.write_entry(entry, names)]
    _check_one_line(rows[-1])
    try:
        # It is read back from the text, so that it means now what it will mean in the file.
        text, place = Source.from_text("\n".join(rows) + "\n").lines[-1]
        entry = records.read_entry(records.without_comment(text), names, book.replay.FACTS)
        replay = book.replay.extended(entry._replace(place=place))
    except NotationError as error:
        # The line is in no file yet, so its number would only mislead.
        raise NotationError(error.cause, suggestion=error.suggestion) from None
    if replay.refusal:
        raise replay.refusal
    for line, reason, message, stands in replay.mistakes:
        if line == place.line and not stands and reason != "wrong-score":
            raise IllegalMove(reason, message)
    return _Book(rows, replay)


def _check_one_line(text: str) -> None:
    if len(split_rows(text)) > 1:
        raise NotationError(msg("{} is more than one line", quote(text)))
