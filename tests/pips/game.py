"""The rules, the text of positions and records, and the library's classes."""

from random import Random
from typing import NamedTuple

from movewright._engine import derive_seed
from movewright.core.errors import NOWHERE, IllegalMove, NotationError
from movewright.core.options import seed_or_random
from movewright.core.play.game import TurnGame
from movewright.core.play.position import EnginePosition, native_of
from movewright.core.play.protocols import Scene
from movewright.core.play.seats import replaced
from movewright.core.replay.replay import Replay, Stage, Step
from movewright.core.text.fields import read_fields, write_fields
from movewright.core.text.names import default_names, seat_names
from movewright.core.text.records import HandLine, MoveLine, Record, is_record, read_record
from movewright.core.text.source import Source, read_number, split_items

DIGITS = range(1, 10)
HAND_SIZE = 6


class Move(int):
    kind = "lay"

    def to_dict(self):
        return {"move": str(self)}


class Turn(NamedTuple):
    seat: int
    move: Move

    def __str__(self):
        return str(self.move)


class View(NamedTuple):
    """What would be the engine's position."""

    scores: tuple
    laid: int = 0
    last: int = 5
    seat: int = 0
    hand: bytes | None = None

    @property
    def to_move(self):
        return self.laid % len(self.scores)

    @property
    def hand_sizes(self):
        rounds = self.laid // len(self.scores)
        return tuple(HAND_SIZE - rounds - (s < self.to_move) for s in range(len(self.scores)))

    @property
    def is_over(self):
        return not any(self.hand_sizes)

    def seen_by(self, seat, hand):
        return self._replace(seat=seat, hand=hand)

    def points(self, digit):
        return abs(digit - self.last)

    def after(self, digit):
        """The mover's next view."""
        if self.is_over or (self.hand is not None and digit not in self.hand):
            raise IllegalMove("not-in-hand", f"there is no {digit} in the hand")
        scores = replaced(self.scores, self.to_move, self.scores[self.to_move] + self.points(digit))
        hand = self.hand and self.hand.replace(bytes([digit]), b"", 1)
        return View(scores, self.laid + 1, int(digit), self.seat, hand)

    def choose(self, policy, seed, weights=None):
        if not self.hand or self.seat != self.to_move:
            return None
        pick = Random(seed + self.laid).choice(self.hand)
        return pick if policy == "random" else max(self.hand, key=self.points)


class State:
    """What would be the engine's game."""

    def __init__(self, public, hands):
        self.public, self.hands = public, tuple(hands)

    to_move = property(lambda self: self.public.to_move)
    is_over = property(lambda self: self.public.is_over)
    scores = property(lambda self: self.public.scores)

    def copy(self):
        return State(self.public, self.hands)

    def view(self, seat):
        return self.public.seen_by(seat, self.hands[seat])

    def play(self, digit):
        self.public = self.view(self.to_move).after(digit)
        self.hands = replaced(self.hands, self.public.seat, self.public.hand)

    def playout(self, policy, seed):
        while not self.is_over:
            self.play(self.view(self.to_move).choose(policy, seed))
        return self.scores


class Position(EnginePosition):
    _NAME = "pips"

    def __init__(self, native, history):
        self._native, self._history = native, history

    @property
    def hand(self):
        return None if self._native.hand is None else tuple(self._native.hand)

    def moves(self):
        return [Move(n) for n in sorted(set(self.hand or ())) if self.seat == self.to_move]

    def move(self, move):
        self._native.after(digit := _read_digit(str(move)))
        return Move(digit)

    def score(self, move):
        return self._native.points(self.move(move))

    def to_dict(self):
        hand = None if self.hand is None else list(self.hand)
        return self._native._asdict() | {"scores": list(self.scores), "hand": hand}

    def _facts(self):
        return self._native

    def __str__(self):
        view = self._native
        hand = None if view.hand is None else _spell(view.hand)
        values = view._asdict() | {"scores": _spell(view.scores), "hand": hand}
        return "\n".join(write_fields("pips", values))


class Game(TurnGame):
    _NAME = "pips"

    def __init__(self, players=None, seed=None, *, names=None):
        names, seed = seat_names(players, names, range(2, 5)), seed_or_random(seed)
        start = View((0,) * len(names))
        self._begin(State(start, _deal(start, seed)), names, seed)

    @classmethod
    def _sampled(cls, position, seed, past):
        view, draws = native_of(position), derive_seed(seed, "draws", 0)
        start = State(view, _deal(view, seed))
        return cls._begun(start, default_names(position.players), draws, None, past)

    def _view(self, seat):
        return Position(self._state.view(seat), self._history)

    def _advance(self, move):
        turn = Turn(self.to_move, Move(_read_digit(str(move))))
        self._state.play(turn.move)
        return turn, turn

    def _repeat(self, step):
        return self._advance(step.move)[0]

    def _to_record(self, seat):
        start = Position(self._start.public.seen_by(0, None), None)
        hands = enumerate(self._start.hands)
        entries = [HandLine(s, _spell(hand)) for s, hand in hands if seat in (None, s)]
        entries += [MoveLine(turn.seat, str(turn)) for turn in self._steps]
        blocks = {"position": Source.from_text(str(start))}
        return Record(
            self.names, {}, self.seed if seat is None else None, None, blocks, entries, {}
        )

    @classmethod
    def _from_record(cls, record):
        replay, game = PipsReplay(record).whole(), cls.__new__(cls)
        public, hands, _ = replay.stages[0]
        if None in hands:
            raise NotationError("a game needs every hand", replay.top)
        game._begin(State(public, hands), record.names, record.seed or 0)
        for step in replay.steps:
            game.play(step.move)
        return game


class PipsReplay(Replay):
    TITLE, PIECE = "Pips", "digit"

    def _start(self):
        block = self.record.blocks.get("position")
        self._start_at(_read_view(block) if block else View((0,) * len(self.names)))

    def _take(self, line):
        if isinstance(line, HandLine):
            digits = [_read_digit(word, line.place) for word in split_items(line.hand)]
            self.stages[-1] = self._with_hand(line, digits)
            return
        self._check_turn(line)
        stage, move = self.stages[-1], Move(_read_digit(line.move, line.place))
        before = stage.seen_by(line.seat)
        after, points = before.after(move), before.points(move)
        stage = Stage(after, replaced(stage.hands, line.seat, after.hand), stage.history)
        self._keep(Step(line, Turn(line.seat, move), move, before, points), stage, points)

    def _spell_hand(self, hand):
        return _spell(hand)


def read_scene(source, turn):
    if is_record(source, "pips"):
        return PipsReplay(read_record(source, "pips")).scene(Position, turn)
    position = Position(_read_view(source), None)
    return Scene(position, default_names(position.players))


def _read_view(source):
    fields = read_fields(source, "pips", View._fields).fields
    facts = {key: field.numbers(least=0, most=99) for key, field in fields.items()}
    scores, hand = facts.pop("scores", (0, 0)), facts.pop("hand", None)
    numbers = {key: number for key, (number,) in facts.items()}
    return View(tuple(scores), hand=None if hand is None else bytes(sorted(hand)), **numbers)


def _read_digit(word, place=NOWHERE):
    return read_number(word, place, least=DIGITS[0], most=DIGITS[-1])


def _spell(numbers):
    return " ".join(map(str, numbers))


def _deal(view, seed):
    """Every hand, with that of `view` if it has one."""
    random = Random(seed)
    hands = [bytes(sorted(random.choices(DIGITS, k=size))) for size in view.hand_sizes]
    return hands if view.hand is None else replaced(hands, view.seat, view.hand)
