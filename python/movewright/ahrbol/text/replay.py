"""A record's lines as turns, and turns as lines."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple, Self

from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.deck import deck_in_force
from movewright.ahrbol.house_rules import PLAYERS, HouseRules
from movewright.ahrbol.moves import Move, to_clock
from movewright.ahrbol.rules import flow
from movewright.ahrbol.rules.chance import Chance
from movewright.ahrbol.rules.hidden import filled_in
from movewright.ahrbol.rules.legality import checked
from movewright.ahrbol.state import State
from movewright.ahrbol.text.position_file import read_position
from movewright.core.errors import IllegalMove, NotationError, Place
from movewright.core.messages import msg
from movewright.core.play.position import History
from movewright.core.text.records import FactLine, MoveLine, Record, read_record, stage_at
from movewright.core.text.source import Source, StrPath

FACTS: Final = ("deal", "roll", "timer")


class Step(NamedTuple):
    """A turn with what chance made of it. With no move, the timer ran out."""

    at: float
    seat: int
    move: Move | None
    luck: Sequence[FactLine]


class Stage(NamedTuple):
    state: State
    history: History
    step: Step
    place: Place


def read_ahrbol_record(source: Source) -> Record:
    return read_record(source, "ahrbol", FACTS, verbatim=True)


def write_steps(clock: float, steps: Iterable[Step]) -> Iterator[MoveLine | FactLine]:
    for at, seat, move, luck in steps:
        yield MoveLine(seat, str(move.delayed(at - clock))) if move else FactLine("timer", "up")
        yield from luck
        clock = at


class Replay:
    """Goes as far as the first illegal move, which it keeps as `refusal`."""

    def __init__(self, record: Record, deck: Deck | StrPath | None = None) -> None:
        self.names, self._record = record.names, record
        self.viewer: int | None = None
        """Set if the record is only what one seat knows."""
        self.refusal: tuple[IllegalMove, Place] | None = None
        if len(self.names) not in PLAYERS:
            cause = msg("the game is for 2 to 8 players, not {}", len(self.names))
            raise NotationError(cause, record.places["names"])
        if record.opener is not None:
            raise NotationError(msg("seat 0 always leads first"), record.places["opener"])
        (_, opening), *turns = _grouped(record)
        self.stages = [self._open(deck_in_force(record.blocks, deck), opening)]
        for line, luck in turns:
            assert line
            try:
                self.stages.append(self._follow(line, luck))
            except IllegalMove as illegal:
                self.refusal = illegal, line.place
                break

    def whole(self) -> Self:
        if self.refusal:
            illegal, place = self.refusal
            raise illegal.in_record(place, can_stand=False)
        return self

    def seen_at(self, turn: int | None) -> tuple[State, int, History]:
        """The state after `turn` turns, the seat to see it from, and the turns so far."""
        is_before_refusal = turn is not None and turn < len(self.stages)
        state, history, _, _ = stage_at((self if is_before_refusal else self.whole()).stages, turn)
        mover = (state.awaited or (0,))[0]
        return state, mover if self.viewer is None else self.viewer, history

    def _open(self, deck: Deck, luck: Sequence[FactLine]) -> Stage:
        record, history = self._record, None
        place = record.places.get("rules", record.places["names"])
        chance = Chance(record.seed, 0, luck, place)
        if "position" not in record.blocks:
            rules = HouseRules.read(deck, record.rules, place)
            state, turn = flow.start(rules, len(self.names), chance)
            history = (turn, None)
        else:
            state, seat = self._read_start(deck)
            if record.entries or record.seed is not None:
                self._check_secret(state)
                state = filled_in(state, chance)
            else:
                self.viewer = seat
        chance.finish()
        return Stage(state, history, Step(state.clock, state.leader, None, chance.outcomes), place)

    def _read_start(self, deck: Deck) -> tuple[State, int]:
        record, block = self._record, self._record.blocks["position"]
        if record.rules:
            cause = msg("a record that starts from a position takes its rules from there")
            raise NotationError(cause, record.places["rules"])
        state, seat = read_position(block, deck)
        if state.players != len(self.names):
            words = msg("the position is for {} players, and there are {}")
            raise NotationError(words.format(state.players, len(self.names)), block.place)
        return state, seat

    def _check_secret(self, state: State) -> None:
        if state.game == "memory" and state.phase != "pick" and not state.secret:
            place = self._record.blocks["position"].place
            cause = msg("a game can go on only from a position with its 'secret:'")
            raise NotationError(cause, place)

    def _follow(self, line: MoveLine | FactLine, luck: Sequence[FactLine]) -> Stage:
        state, history, _, _ = self.stages[-1]
        deadline = state.deadline
        if isinstance(line, FactLine):
            if deadline is None:
                raise NotationError(msg("no timer is running here"), line.place)
            at, seat, move = deadline, state.leader, None
        else:
            move = Move.parse(line.move, line.place)
            at, seat = to_clock(state.clock + move.after), line.seat
            if deadline is not None and at >= deadline:
                cause = msg("the timer runs out before this move")
                raise NotationError(cause, line.place, msg("put 'timer: up' above it"))
            move = checked(state, seat, move, at)
        chance = Chance(self._record.seed, state.steps + 1, luck, line.place)
        state, turn = flow.step(state, at, seat, move, chance)
        chance.finish()
        return Stage(state, (turn, history), Step(at, seat, move, chance.outcomes), line.place)


def _grouped(record: Record) -> list[tuple[MoveLine | FactLine | None, list[FactLine]]]:
    """The opening and then each turn's line, with the deals and rolls below it."""
    groups: list[tuple[MoveLine | FactLine | None, list[FactLine]]] = [(None, [])]
    for entry in record.entries:
        assert isinstance(entry, MoveLine | FactLine)
        if isinstance(entry, FactLine) and entry.key != "timer":
            groups[-1][1].append(entry)
        else:
            groups.append((entry, []))
    return groups
