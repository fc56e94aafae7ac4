"""Qwirkle's hooks for the replay of a record."""

from collections import Counter
from copy import deepcopy
from typing import Any, NamedTuple, Self, TypeAlias

from movewright._engine import Refusal, SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import IllegalMove, NotationError, OptionError, Place
from movewright.core.messages import about, counted, joined, msg, quote
from movewright.core.play.seats import replaced
from movewright.core.replay.replay import Mistake, Replay, Stage, Step, holds
from movewright.core.text.records import DrawLine, Entry, FactLine, HandLine, MoveLine, Record
from movewright.core.text.source import SEPARATORS, split_items
from movewright.qwirkle.house_rules import HouseRules, read_keywords
from movewright.qwirkle.moves import Move, Turn, itemise
from movewright.qwirkle.notation import Reader
from movewright.qwirkle.text.miscounts import explain_miscount
from movewright.qwirkle.text.position_file import read_position
from movewright.qwirkle.text.refusals import illegal_move, impossible_position
from movewright.qwirkle.tiles import Cell, spell_tiles

_FULL_HAND = 6
_MISLAID = ("not-one-line", "gap", "not-connected", "duplicate", "mismatch")
_MISPLAYED = (
    "out-of-turn",
    "wrong-opener",
    "short-opening",
    "short-draw",
    "wrong-hand",
    "wrong-score",
)

_Stage: TypeAlias = Stage[engine.Position]
_Step: TypeAlias = Step[engine.Position, Move | None]


class _Draw(NamedTuple):
    """The draw that ends a step, until the record says what it was."""

    step: int
    due: int
    kept: bytes | None


class QwirkleReplay(Replay[engine.Position, Move | None]):
    """A step has no move if it is a trade of which only the count is told."""

    TITLE, PIECE = "Qwirkle", "tile"
    CAN_STAND = _MISLAID + _MISPLAYED

    _spell_hand = staticmethod(spell_tiles)

    def notation(self, step: _Step) -> str:
        return str(step.move or step.turn)

    def respell(self, notation: str) -> str:
        return self.reader.respell(notation)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), reader=deepcopy(self.reader))
        return twin

    def _start(self) -> None:
        record = self.record
        self.reader, self.rules = Reader(), _read_rules(record)
        self._untold: dict[int, _Draw] = {}
        if "position" not in record.blocks:
            start = self.rules._replace(first=self._opener(record)).deal(0).view(0)
            self._start_at(start.seen_by(0, None))
            return
        self._start_at(read_position(record.blocks["position"], self.reader))
        if record.rules:
            cause = msg("house rules do not apply to a record that starts from a position")
            advice = msg("use the position's 'scores:', 'to_move:' and 'turns_left:'")
            raise NotationError(cause, record.places["rules"], advice)

    def _opener(self, record: Record) -> int:
        if record.opener is not None:
            return record.opener
        if isinstance(self.rules.first, int):
            return self.rules.first
        for entry in record.entries:
            if isinstance(entry, MoveLine):
                return entry.seat
        longest = {
            entry.seat: engine.longest_set(self.reader.tiles(entry.hand, entry.place)[:6])
            for entry in record.entries
            if isinstance(entry, HandLine)
        }
        return max(longest, key=longest.__getitem__, default=0)

    def _take(self, entry: Entry | FactLine) -> None:
        if isinstance(entry, MoveLine):
            self._follow(entry)
        elif isinstance(entry, DrawLine):
            self.stages[-1] = _checked(self._learn_draw(entry))
        elif isinstance(entry, HandLine):
            stage = self._with_hand(entry, self.reader.tiles(entry.hand, entry.place))
            self._untold.pop(entry.seat, None)
            self.stages[-1] = _checked(stage)

    def _impossible(self, error: SetupError, place: Place) -> IllegalMove | NotationError:
        impossible = impossible_position(error, place)
        if error.args[0] != "fourth-copy":
            return impossible
        return IllegalMove("fourth-copy", joined("; ", (impossible.cause, impossible.suggestion)))

    def _miscount(self, step: _Step, points: int) -> str:
        move, name, written = step.move, self.names[step.line.seat], step.line.points or 0
        message = msg(
            "{} is written for {}, but {} scores {}", written, name, move or msg("a trade"), points
        )
        if move and step.is_legal:
            cause = explain_miscount(move, itemise(step.before, move), written)
            return message + "; " + cause if cause else message
        return message

    def _with_other_size(self, line: HandLine, size: int, cause: str) -> _Stage:
        public = self.stages[-1].public
        if not 0 < size <= min(_FULL_HAND, public.hand_sizes[line.seat] + public.bag_size):
            raise NotationError(cause, line.place)
        self._object(line, IllegalMove("wrong-hand", cause))
        return _with_hand_size(self.stages[-1], line.seat, size)

    def _learn_draw(self, line: DrawLine) -> _Stage:
        """The draw of the player's last turn, or else a forgotten one that is made up for."""
        stage, seat = self.stages[-1], line.seat
        if draw := self._untold.pop(seat, None):
            stage, tiles = self._draw(stage, line, draw)
            self.steps[draw.step] = self.steps[draw.step]._replace(draws=tiles)
            return stage
        tiles, count = self._read_draws(line)
        size = stage.public.hand_sizes[seat]
        room = min(_FULL_HAND - size, stage.public.bag_size)
        if not 0 < count <= room:
            name, pieces = self.names[seat], counted(room, "tile")
            some = about(name, "{name} can draw {}, not {}", "I can draw {}, not {}", pieces, count)
            none = about(name, "{name} has no draw to make", "I have no draw to make")
            raise IllegalMove("wrong-draw", some if room else none)
        self.first_amended = self.first_amended or line.place
        stage = _with_hand_size(stage, seat, size + count)
        return stage.with_hand(seat, _joined(stage.hands[seat], tiles))

    def _follow(self, line: MoveLine) -> None:
        stage, seat = self.stages[-1], line.seat
        tiles, cells, count = self._read_move(line)
        self._check_turn(line, "out-of-turn" if stage.public.board else "wrong-opener")
        if seat != stage.public.to_move and not stage.public.is_over:
            stage = _amended(stage, to_move=seat)
        before = stage.seen_by(seat)
        after, is_legal = self._make(line, before, tiles, cells, count)
        if not (self.steps or self.record.blocks) and self.rules.first == "longest":
            self._check_opener(line, stage, count)
        stage = stage._replace(public=after)
        counted_points = points = after.scores[seat] - before.scores[seat]
        if line.stands and line.points is not None and line.points != points:
            counted_points = line.points
            total = before.scores[seat] + counted_points
            stage = _amended(stage, scores=replaced(after.scores, seat, total))
            self.first_amended = self.first_amended or line.place
        due = after.hand_sizes[seat] - before.hand_sizes[seat] + count
        kept = b"" if due and count == before.hand_sizes[seat] else _without(before.hand, tiles)
        draw = _Draw(len(self.steps), due, kept)
        self._untold.pop(seat, None)
        if line.draws is None and due:
            self._untold[seat] = draw
            stage, draws = stage.with_hand(seat, None), None
        else:
            stage, draws = self._draw(stage, line, draw)
        turn = Turn(seat, count, (tiles or b"", cells, counted_points))
        move = None if tiles is None else Move((tiles, cells, points))
        step = Step(line, turn, move, before, counted_points, draws, is_legal)
        self._keep(step, _checked(stage), points)

    def _make(
        self,
        line: MoveLine,
        before: engine.Position,
        tiles: bytes | None,
        cells: tuple[Cell, ...],
        count: int,
    ) -> tuple[engine.Position, bool]:
        """The position after a move, and whether that was legal."""
        try:
            return before.after_trade(count) if tiles is None else before.after(tiles, cells), True
        except Refusal as refusal:
            illegal = illegal_move(refusal, before)
        self._object(line, illegal)
        if illegal.reason in _MISLAID:
            return before.after_standing(tiles or b"", cells)[0], False
        # Only the hand makes an opening short, and its tiles lie legally.
        return before.seen_by(line.seat, None).after(tiles or b"", cells), False

    def _check_opener(self, line: MoveLine, stage: _Stage, laid: int) -> None:
        """Note a known hand that should have opened. The game can go on, so this stops nothing."""
        sets = [0 if hand is None else engine.longest_set(hand) for hand in stage.hands]
        if max(sets) > max(sets[line.seat], laid):
            name, other = self.names[line.seat], self.names[sets.index(max(sets))]
            opens = about(name, "{name} opens with {}", "I open with {}", counted(laid, "tile"))
            message = msg("{}, but {}", opens, holds(other, msg("a set of {}", max(sets))))
            self.mistakes.append(Mistake(line.place.line, "wrong-opener", message, line.stands))

    def _draw(
        self, stage: _Stage, line: MoveLine | DrawLine, draw: _Draw
    ) -> tuple[_Stage, bytes | None]:
        """The stage, which counts on a full draw, with what was drawn; and those tiles if named."""
        seat = line.seat
        tiles, count = self._read_draws(line)
        if count != draw.due:
            due = counted(draw.due, "tile")
            draws = about(self.names[seat], "{name} draws {}", "I draw {}", due)
            cause = msg("{} here, not {}", draws, count)
            size = stage.public.hand_sizes[seat] - draw.due + count
            # A player with no tiles cannot take a turn, so that draw is never forgotten for long.
            is_short = count < draw.due and size > 0
            self._object(line, IllegalMove("short-draw" if is_short else "wrong-draw", cause))
            stage = _with_hand_size(stage, seat, size)
        return stage.with_hand(seat, _joined(draw.kept, tiles)), tiles

    def _read_draws(self, line: MoveLine | DrawLine) -> tuple[bytes | None, int]:
        """The tiles, unless only their number is given, and that number."""
        text = (line.draws or "").strip(SEPARATORS)
        if text.casefold() in ("0", "none", "nothing"):
            return b"", 0
        if len(text) == 1 and text in "123456789":
            return None, int(text)
        tiles = self.reader.tiles(text, line.place)
        return tiles, len(tiles)

    def _read_move(self, line: MoveLine) -> tuple[bytes | None, tuple[Cell, ...], int]:
        """The tiles if named, their cells, and how many leave the hand."""
        match split_items(line.move.casefold()):
            case ["trade", "1" | "2" | "3" | "4" | "5" | "6" as count]:
                return None, (), int(count)
            case ["trade", count] if count.isdigit():
                cause = msg("a trade is of 1 to 6 tiles, not {}", quote(count))
                raise NotationError(cause, line.place)
        tiles, cells = self.reader.move(line.move, line.place)
        return tiles, cells, len(tiles)


def _read_rules(record: Record) -> HouseRules:
    place = record.places["names"]
    try:
        HouseRules.checked(len(record.names))
        place = record.places.get("rules", place)
        return HouseRules.checked(len(record.names), **read_keywords(record.rules))
    except (OptionError, NotationError) as error:
        raise NotationError(str(error), place) from None


def _checked(stage: _Stage) -> _Stage:
    """Have the engine confirm that the known hands can exist beside the board."""
    known = {seat: hand for seat, hand in enumerate(stage.hands) if hand is not None}
    for seat in known:
        stage.seen_by(seat)
    if len(known) == len(stage.hands):
        engine.Game(stage.public, list(known.values()), 0)
    return stage


def _with_hand_size(stage: _Stage, seat: int, size: int) -> _Stage:
    """The bag makes up the difference."""
    return _amended(stage, hand_sizes=replaced(stage.public.hand_sizes, seat, size))


def _amended(stage: _Stage, **changes: Any) -> _Stage:
    kept = ("board", "scores", "hand_sizes", "to_move", "standing", "idle", "turns_left")
    facts = {name: getattr(stage.public, name) for name in kept} | changes
    return stage._replace(public=engine.Position(hand=None, **facts))


def _joined(hand: bytes | None, tiles: bytes | None) -> bytes | None:
    return None if hand is None or tiles is None else bytes(sorted(hand + tiles))


def _without(hand: bytes | None, tiles: bytes | None) -> bytes | None:
    if hand is None or tiles is None:
        return None
    return bytes((Counter(hand) - Counter(tiles)).elements())
