"""Follows a record, whether it holds every hand and draw, one seat's, or none."""

from collections import Counter
from typing import NamedTuple, Self

from movewright._engine import Refusal, SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import IllegalMove, NotationError, OptionError, Place
from movewright.core.phrases import counted, quote
from movewright.core.replay.transcript import Mistake
from movewright.core.text.records import DrawLine, Entry, FactLine, HandLine, MoveLine, Record
from movewright.core.text.source import SEPARATORS, split_items
from movewright.qwirkle.house_rules import HouseRules, read_keywords
from movewright.qwirkle.moves import Turn
from movewright.qwirkle.notation import Reader
from movewright.qwirkle.text.position_file import read_position
from movewright.qwirkle.text.refusals import illegal_move, impossible_position
from movewright.qwirkle.text.stage import Stage
from movewright.qwirkle.tiles import Cell, spell_tiles

_FULL_HAND = 6
_MISLAID = ("not-one-line", "gap", "not-connected", "duplicate", "mismatch")

CAN_STAND = (
    *_MISLAID,
    *("out-of-turn", "wrong-opener", "short-opening", "short-draw", "wrong-hand", "wrong-score"),
)
"""The mistakes after which a game can go on."""


class Step(NamedTuple):
    """A move as the record has it. What it leaves out is None."""

    line: MoveLine
    tiles: bytes | None
    cells: tuple[Cell, ...]
    draws: bytes | None
    before: engine.Position
    """What the mover knew."""
    points: int
    """By the rules, whatever was written."""


class _Draw(NamedTuple):
    """The draw that ends a step, until the record says what it was."""

    step: int
    due: int
    kept: bytes | None


class Replay:
    """A record, up to any line that the rules refuse: `stages[n]` stands after `n` of `steps`.

    Raises NotationError for a record that cannot be read.
    """

    def __init__(self, record: Record) -> None:
        self._names = record.names
        self.reader = Reader()
        self.rules = _read_rules(record)
        self._opener_is_free = not record.blocks and self.rules.first == "longest"
        self._untold: dict[int, _Draw] = {}
        self.stages = [self._start(record)]
        self.steps: list[Step] = []
        self.mistakes: list[Mistake] = []
        self.refusal: IllegalMove | None = None
        self.first_amended: Place | None = None
        """The first line after which the game is not what the rules would have made it."""
        for entry in record.entries:
            assert not isinstance(entry, FactLine)
            try:
                self._take(entry)
            except IllegalMove as illegal:
                self.refusal = illegal
                self.mistakes.append(Mistake(entry.place.line, illegal.reason, str(illegal), False))
                break

    @classmethod
    def whole(cls, record: Record) -> Self:
        """The replay of a record that must hold up to its end."""
        replay = cls(record)
        if illegal := replay.refusal:
            place = Place(record.places["names"].file, replay.mistakes[-1].line)
            raise illegal.in_record(place, illegal.reason in CAN_STAND) from illegal
        return replay

    def _start(self, record: Record) -> Stage:
        hands: list[bytes | None] = [None] * len(record.names)
        for label, block in record.blocks.items():
            if label != "position":
                raise NotationError(f"a Qwirkle record holds no {quote(label)}", block.place)
        if "position" not in record.blocks:
            start = self.rules._replace(first=self._opener(record)).deal(0).view(0)
            return Stage(start.seen_by(0, None), tuple(hands), None)
        block = record.blocks["position"]
        start = read_position(block, self.reader)
        if len(start.scores) != len(hands):
            cause = f"the position has {len(start.scores)} players, but {len(hands)} are named"
            raise NotationError(cause, block.place, f"add 'players: {len(hands)}' to it")
        if record.rules:
            raise NotationError(
                "house rules do not apply to a record that starts from a position",
                record.places["rules"],
                "use the position's 'scores:', 'to_move:' and 'turns_left:'",
            )
        hands[start.seat] = start.hand
        return Stage(start.seen_by(start.seat, None), tuple(hands), None)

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

    def _take(self, entry: Entry) -> None:
        try:
            if isinstance(entry, MoveLine):
                self._follow(entry)
                return
            stage = (
                self._learn_hand(entry) if isinstance(entry, HandLine) else self._learn_draw(entry)
            )
            stage.check_hands()
            self.stages[-1] = stage
        except SetupError as error:
            impossible = impossible_position(error, entry.place)
            if error.args[0] == "fourth-copy":
                message = f"{impossible.cause}; {impossible.suggestion}"
                raise IllegalMove("fourth-copy", message) from None
            raise impossible from None

    def _object(self, entry: Entry, illegal: IllegalMove) -> None:
        """Refuse a mistake, unless the record marks it as standing."""
        if not (entry.stands and illegal.reason in CAN_STAND):
            raise illegal
        self.mistakes.append(Mistake(entry.place.line, illegal.reason, str(illegal), True))
        self.first_amended = self.first_amended or entry.place

    def _learn_hand(self, line: HandLine) -> Stage:
        stage, seat, name = self.stages[-1], line.seat, self._names[line.seat]
        hand, known = self.reader.tiles(line.hand, line.place), stage.hands[seat]
        size = stage.public.hand_sizes[seat]
        if len(hand) != size:
            cause = f"{name} holds {counted(size, 'tile')} here, not {len(hand)}"
            if not 0 < len(hand) <= min(_FULL_HAND, size + stage.public.bag_size):
                raise NotationError(cause, line.place)
            self._object(line, IllegalMove("wrong-hand", cause))
            stage = stage.with_hand_size(seat, len(hand))
        elif known is not None and sorted(known) != list(hand):
            cause = f"by the lines above, {name} holds {spell_tiles(known)}"
            self._object(line, IllegalMove("wrong-hand", cause))
        self._untold.pop(seat, None)
        return stage.with_hand(seat, hand)

    def _learn_draw(self, line: DrawLine) -> Stage:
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
            due = (
                f"can draw {counted(room, 'tile')}, not {count}" if room else "has no draw to make"
            )
            raise IllegalMove("wrong-draw", f"{self._names[seat]} {due}")
        self.first_amended = self.first_amended or line.place
        stage = stage.with_hand_size(seat, size + count)
        return stage.with_hand(seat, _joined(stage.hands[seat], tiles))

    def _follow(self, line: MoveLine) -> None:
        stage, seat = self.stages[-1], line.seat
        tiles, cells, count = self._read_move(line)
        if seat != stage.public.to_move and not stage.public.is_over:
            cause = f"it is the turn of {self._names[stage.public.to_move]}"
            reason = "out-of-turn" if stage.public.board else "wrong-opener"
            self._object(line, IllegalMove(reason, f"{cause}, not of {self._names[seat]}"))
            stage = stage.with_mover(seat)
        before = stage.seen_by(seat)
        after = self._make(line, before, tiles, cells, count)
        if self._opener_is_free and not self.steps:
            self._check_opener(line, stage, count)
        stage = stage._replace(public=after)
        counted_points = points = after.scores[seat] - before.scores[seat]
        if line.stands and line.points is not None and line.points != points:
            counted_points = line.points
            stage = stage.with_score(seat, before.scores[seat] + counted_points)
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
        stage.check_hands()
        turn = Turn(seat, count, (tiles or b"", cells, counted_points))
        self.steps.append(Step(line, tiles, cells, draws, before, points))
        self.stages.append(stage._replace(history=(turn, stage.history)))

    def _make(
        self,
        line: MoveLine,
        before: engine.Position,
        tiles: bytes | None,
        cells: tuple[Cell, ...],
        count: int,
    ) -> engine.Position:
        try:
            return before.after_trade(count) if tiles is None else before.after(tiles, cells)
        except Refusal as refusal:
            illegal = illegal_move(refusal, before)
        self._object(line, illegal)
        if illegal.reason in _MISLAID:
            return before.after_standing(tiles or b"", cells)[0]
        # Only the hand makes an opening short, and its tiles lie legally.
        return before.seen_by(line.seat, None).after(tiles or b"", cells)

    def _check_opener(self, line: MoveLine, stage: Stage, laid: int) -> None:
        """Note a known hand that should have opened. The game can go on, so this stops nothing."""
        sets = [0 if hand is None else engine.longest_set(hand) for hand in stage.hands]
        if max(sets) > max(sets[line.seat], laid):
            message = (
                f"{self._names[line.seat]} opens with {counted(laid, 'tile')}, "
                f"but {self._names[sets.index(max(sets))]} holds a set of {max(sets)}"
            )
            self.mistakes.append(Mistake(line.place.line, "wrong-opener", message, line.stands))

    def _draw(
        self, stage: Stage, line: MoveLine | DrawLine, draw: _Draw
    ) -> tuple[Stage, bytes | None]:
        """The stage, which counts on a full draw, with what was drawn; and those tiles if named."""
        seat = line.seat
        tiles, count = self._read_draws(line)
        if count != draw.due:
            cause = f"{self._names[seat]} draws {counted(draw.due, 'tile')} here, not {count}"
            size = stage.public.hand_sizes[seat] - draw.due + count
            # A player with no tiles cannot take a turn, so that draw is never forgotten for long.
            is_short = count < draw.due and size > 0
            self._object(line, IllegalMove("short-draw" if is_short else "wrong-draw", cause))
            stage = stage.with_hand_size(seat, size)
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
                raise NotationError(f"a trade is of 1 to 6 tiles, not {quote(count)}", line.place)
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


def _joined(hand: bytes | None, tiles: bytes | None) -> bytes | None:
    return None if hand is None or tiles is None else bytes(sorted(hand + tiles))


def _without(hand: bytes | None, tiles: bytes | None) -> bytes | None:
    if hand is None or tiles is None:
        return None
    return bytes((Counter(hand) - Counter(tiles)).elements())
