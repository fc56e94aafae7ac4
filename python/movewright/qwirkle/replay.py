"""Follows a record, whether it holds every hand and draw, one seat's, or none."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from movewright._engine import Refusal, SetupError
from movewright._engine import qwirkle as engine
from movewright.core.errors import NotationError, OptionError, Place
from movewright.core.history import History
from movewright.core.phrases import counted, quote
from movewright.core.records import HandLine, MoveLine, Record
from movewright.core.text import split_items
from movewright.qwirkle.house_rules import HouseRules, read_keywords
from movewright.qwirkle.moves import Turn
from movewright.qwirkle.notation import Reader
from movewright.qwirkle.position_file import read_position
from movewright.qwirkle.refusals import illegal_move, impossible_position
from movewright.qwirkle.tiles import Cell, spell_tiles


class Step(NamedTuple):
    """A move as the record has it. What it leaves out is None."""

    tiles: bytes | None
    cells: tuple[Cell, ...]
    draws: bytes | None
    place: Place


class Stage(NamedTuple):
    """What the record has told between two moves."""

    public: engine.Position
    hands: tuple[bytes | None, ...]
    history: History

    def view(self) -> engine.Position:
        """The mover's position if that hand is known, or else that of a seat whose hand is."""
        players, mover = len(self.hands), self.public.to_move
        in_turn = [(mover + ahead) % players for ahead in range(players)]
        seat = next((seat for seat in in_turn if self.hands[seat] is not None), mover)
        return self.public.seen_by(seat, self.hands[seat])


class Replay:
    """A checked record: `stages[n]` stands after `n` of its `steps`. Raises NotationError."""

    def __init__(self, record: Record) -> None:
        self._names = record.names
        self._reader = Reader()
        self.rules = _read_rules(record)
        self.stages = [self._start(record)]
        self.steps: list[Step] = []
        for entry in record.entries:
            with _faults_at(entry.place):
                if isinstance(entry, HandLine):
                    self._learn_hand(entry)
                else:
                    self._follow(entry)
                _check_hands(self.stages[-1])

    def _start(self, record: Record) -> Stage:
        hands: list[bytes | None] = [None] * len(record.names)
        for label, block in record.blocks.items():
            if label != "position":
                raise NotationError(f"a Qwirkle record holds no {quote(label)}", block.place)
        if "position" not in record.blocks:
            start = self.rules._replace(first=self._opener(record)).deal(0).view(0)
            return Stage(start.seen_by(0, None), tuple(hands), None)
        block = record.blocks["position"]
        start = read_position(block, self._reader)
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
            entry.seat: engine.longest_set(self._reader.tiles(entry.hand, entry.place)[:6])
            for entry in record.entries
            if isinstance(entry, HandLine)
        }
        return max(longest, key=longest.__getitem__, default=0)

    def _learn_hand(self, line: HandLine) -> None:
        stage, name = self.stages[-1], self._names[line.seat]
        hand, known = self._reader.tiles(line.hand, line.place), stage.hands[line.seat]
        size = stage.public.hand_sizes[line.seat]
        if len(hand) != size:
            cause = f"{name} holds {counted(size, 'tile')} here, not {len(hand)}"
            raise NotationError(cause, line.place)
        if known is not None and sorted(known) != list(hand):
            cause = f"by the lines above, {name} holds {spell_tiles(known)}"
            raise NotationError(cause, line.place, "check the earlier hand and the draws")
        self.stages[-1] = stage._replace(hands=_with_hand(stage, line.seat, hand))

    def _follow(self, line: MoveLine) -> None:
        stage, seat = self.stages[-1], line.seat
        if seat != stage.public.to_move and not stage.public.is_over:
            cause = f"it is the turn of {self._names[stage.public.to_move]}"
            raise NotationError(f"{cause}, not of {self._names[seat]}", line.place)
        step, count = self._read_step(line)
        before = stage.public.seen_by(seat, stage.hands[seat])
        try:
            if step.tiles is None:
                after = before.after_trade(count)
            else:
                after = before.after(step.tiles, step.cells)
        except Refusal as refusal:
            illegal = illegal_move(refusal, before)
            raise NotationError(
                f"illegal move ({illegal.reason}): {illegal}", line.place
            ) from illegal
        due = after.hand_sizes[seat] - before.hand_sizes[seat] + count
        if step.draws is not None and len(step.draws) != due:
            cause = f"{self._names[seat]} draws {counted(due, 'tile')} here, not {len(step.draws)}"
            raise NotationError(cause, line.place)
        if not due:
            step = step._replace(draws=b"")
        is_new_hand = step.draws and count == before.hand_sizes[seat]
        kept = b"" if is_new_hand else _without(before.hand, step.tiles)
        hand = None if kept is None or step.draws is None else bytes(sorted(kept + step.draws))
        points = after.scores[seat] - before.scores[seat]
        turn = Turn(seat, count, (step.tiles or b"", step.cells, points))
        self.steps.append(step)
        self.stages.append(Stage(after, _with_hand(stage, seat, hand), (turn, stage.history)))

    def _read_step(self, line: MoveLine) -> tuple[Step, int]:
        """The step, and how many tiles leave the hand."""
        draws = None if line.draws is None else self._reader.tiles(line.draws, line.place)
        match split_items(line.move.casefold()):
            case ["trade", "1" | "2" | "3" | "4" | "5" | "6" as count]:
                return Step(None, (), draws, line.place), int(count)
            case ["trade", count] if count.isdigit():
                raise NotationError(f"a trade is of 1 to 6 tiles, not {quote(count)}", line.place)
        tiles, cells = self._reader.move(line.move, line.place)
        return Step(tiles, cells, draws, line.place), len(tiles)


def _read_rules(record: Record) -> HouseRules:
    place = record.places["names"]
    try:
        HouseRules.checked(len(record.names))
        place = record.places.get("rules", place)
        return HouseRules.checked(len(record.names), **read_keywords(record.rules))
    except (OptionError, NotationError) as error:
        raise NotationError(str(error), place) from None


@contextmanager
def _faults_at(place: Place) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise impossible_position(error, place) from None


def _check_hands(stage: Stage) -> None:
    """Have the engine confirm that the known hands can exist beside the board."""
    known = {seat: hand for seat, hand in enumerate(stage.hands) if hand is not None}
    for seat, hand in known.items():
        stage.public.seen_by(seat, hand)
    if len(known) == len(stage.hands):
        engine.Game(stage.public, list(known.values()), 0)


def _with_hand(stage: Stage, seat: int, hand: bytes | None) -> tuple[bytes | None, ...]:
    return (*stage.hands[:seat], hand, *stage.hands[seat + 1 :])


def _without(hand: bytes | None, tiles: bytes | None) -> bytes | None:
    if hand is None or tiles is None:
        return None
    return bytes((Counter(hand) - Counter(tiles)).elements())
