"""A whole game of Ahrbol, hidden cards and all, on a simulated clock."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from threading import RLock
from typing import Self

from movewright._engine import derive_seed
from movewright.ahrbol.deck import Deck
from movewright.ahrbol.deck.deck import deck_block
from movewright.ahrbol.house_rules import FULL_FIELD, PLAYERS, USUAL_TARGET, HouseRules
from movewright.ahrbol.moves import Move, Turn, as_move, to_clock
from movewright.ahrbol.position import Position, state_of
from movewright.ahrbol.rules import flow
from movewright.ahrbol.rules.chance import Chance, pick
from movewright.ahrbol.rules.hidden import filled_in, suspects
from movewright.ahrbol.rules.legality import checked
from movewright.ahrbol.rules.pairs import has_pair
from movewright.ahrbol.rules.schedule import Plan, Schedule
from movewright.ahrbol.search.bots import bot
from movewright.ahrbol.state import State
from movewright.ahrbol.text.position_file import write_position
from movewright.ahrbol.text.replay import Replay, Step, read_ahrbol_record, write_steps
from movewright.core.errors import NotationError, OptionError
from movewright.core.messages import msg
from movewright.core.options import MOST_SECONDS, seed_or_random, shortened
from movewright.core.play.game import BaseGame
from movewright.core.play.position import History
from movewright.core.text.data_file import in_force
from movewright.core.text.names import default_names, seat_names
from movewright.core.text.records import FactLine, Record
from movewright.core.text.source import Source, StrPath

_DEALS_TRIED_FOR_A_PAIR = 200


class Game(BaseGame[Schedule, Position, Move, Turn, Step]):
    """A game for two to eight players. Give bots a `view` of it, never the game itself.

    `variant` is abc, pairs, speed, chain, memory or olympiad. `field` is columns by rows, and
    `target` the points that win. `deck` is a `Deck` or the path of one, and `language` is one of
    the deck's. For a real clock, hand the game to a `LiveGame`.
    """

    _NAME = "ahrbol"
    _read_record = staticmethod(read_ahrbol_record)
    _rules: HouseRules
    _opening: Sequence[FactLine] = ()

    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        variant: str = "abc",
        language: str | None = None,
        field: str = FULL_FIELD,
        target: int = USUAL_TARGET,
        deck: Deck | StrPath | None = None,
    ) -> None:
        names, seed = seat_names(players, names, PLAYERS), seed_or_random(seed)
        deck = in_force(Deck, deck)
        rules, chance = HouseRules.checked(deck, variant, language, field, target), Chance(seed, 0)
        state, turn = flow.start(rules, len(names), chance)
        self._rules, self._opening = rules, chance.outcomes
        self._begin(Schedule(state), names, seed, (turn, None))

    @property
    def deck(self) -> Deck:
        return self._rules.deck

    @property
    def variant(self) -> str:
        return self._rules.variant

    @property
    def language(self) -> str:
        return self._rules.language

    @property
    def clock(self) -> float:
        """The time of the last turn, in seconds since the start."""
        with self._lock:
            return self._state.state.clock

    def play(self, move: Move | str) -> Turn:
        """The decision of `to_move`, with the time that it takes, as in `after 3.5 call`.

        Where several seats decide at once, each is asked in turn, unaware of the others, and then
        the clock runs until someone has to decide again. Gives the last turn that this brought
        about, or else one without events.
        """
        with self._lock:
            seat = self._state.to_move
            turn = Turn(self.clock, seat, self._plan(seat, move), ())
            while not (self._state.is_over or self._state.undecided):
                turn = self._run_next(inf) or turn
        return turn

    def act(self, seat: int, move: Move | str, *, at: float | None = None) -> Turn:
        """Make a move for any seat, at a time on the clock; by default, after the move's own delay.

        What is due before then happens first, even if the move is then refused.
        """
        seat, move = self._checked_seat(seat), as_move(move)
        with self._lock:
            at = self._checked_time(self.clock + move.after if at is None else at)
            self.wait(at)
            return self._carry_out(Plan(at, seat, checked(self._state.state, seat, move, at)))

    def wait(self, until: float) -> list[Turn]:
        """Let the clock run to a time, and give what happened meanwhile."""
        with self._lock:
            until = self._checked_time(until)
            return list(iter(lambda: self._run_next(until), None))

    def _checked_time(self, at: float) -> float:
        is_number = isinstance(at, int | float) and not isinstance(at, bool)
        if not (is_number and self.clock <= to_clock(at) <= self.clock + MOST_SECONDS):
            raise OptionError(msg("the clock is at {:g} s, and cannot go to {!r}", self.clock, at))
        return to_clock(at)

    def _plan(self, seat: int, move: Move | str) -> Move:
        named, state = as_move(move), self._state.state
        at = to_clock(state.clock + named.after)
        self._state.add(Plan(at, seat, checked(state, seat, named, at)))
        return Move("pick") if named.kind == "pick" else named

    def _run_next(self, until: float) -> Turn | None:
        plan = self._state.next_due()
        return self._carry_out(plan) if plan and plan.at <= until else None

    def _carry_out(self, plan: Plan) -> Turn:
        chance = Chance(self._seed, self._state.state.steps + 1)
        turn = self._step(plan, chance)
        self._keep(turn, Step(*plan, chance.outcomes))
        return turn

    def _step(self, plan: Plan, chance: Chance) -> Turn:
        state, turn = flow.step(self._state.state, *plan, chance)
        self._state.advance(state, turn)
        return turn

    def _repeat(self, step: Step) -> Turn:
        return self._step(Plan(step.at, step.seat, step.move), Chance(None, 0, step.luck))

    def _view(self, seat: int) -> Position:
        return Position(self._state.state, seat, self._history)

    def _winning_sides(self, totals: Sequence[int]) -> list[int]:
        winner = self._state.state.winner
        return super()._winning_sides(totals) if winner is None else [winner]

    def _to_record(self, seat: int | None) -> Record:
        blocks = {"deck": deck_block(self.deck)}
        if seat is not None:
            blocks["position"] = _position_block(self._state.state.seen_by(seat), seat)
            return Record(self.names, {}, None, None, blocks, [], {})
        start, rules = self._start.state, self._rules.written()
        if self._is_from_position:
            rules, leader = {}, start.leader
            blocks["position"] = _position_block(start.seen_by(leader), leader)
        entries = [*self._opening, *write_steps(start.clock, self._steps)]
        return Record(self.names, rules, self.seed, None, blocks, entries, {})

    @classmethod
    def _from_record(cls, record: Record, deck: Deck | None = None) -> Self:
        replay = Replay(record, deck).whole()
        if replay.viewer is not None:
            cause = msg(
                "this record has only what one seat knows, so the game cannot go on from it"
            )
            raise NotationError(cause, record.blocks["position"].place)
        first, *stages = replay.stages
        game = cls._from_state(first.state, record.names, record.seed or 0, first.history)
        game._opening, game._is_from_position = first.step.luck, "position" in record.blocks
        game._state, game._history = Schedule(replay.stages[-1].state), replay.stages[-1].history
        game._steps = [stage.step for stage in stages]
        return game

    @classmethod
    def _from_state(cls, state: State, names: Sequence[str], seed: int, past: History) -> Self:
        return cls._begun(Schedule(state), names, seed, state.rules, past)

    @classmethod
    def _sampled(cls, position: Position, seed: int, past: History) -> Self:
        view = state_of(position)
        for attempt in range(_DEALS_TRIED_FOR_A_PAIR):
            chance = Chance(seed, attempt)
            state = filled_in(view, chance)
            if state.game != "pairs" or has_pair(state, state.field):
                break
        if state.game == "memory" and state.phase != "pick" and not state.secret:
            state.secret = pick(suspects(view), seed, "secret", 0)
        names, draws = default_names(state.players), shortened(derive_seed(seed, "draws", 0))
        game = cls._from_state(state, names, draws, past)
        game._opening = chance.outcomes
        return game

    def _play_out(self, state: Schedule, policy: str, seed: int) -> tuple[int, ...]:
        game = self._from_state(state.state, default_names(self.players), seed, None)
        player = bot(policy, seed=derive_seed(seed, "bot", 0))
        while not game.is_over:
            game.play(player.choose(game.view(game.to_move)))
        return game.scores


def lock_of(game: Game) -> RLock:
    return game._lock


def catch_up(
    game: Game, now: float, ask: Callable[[int, Callable[[Move | str], object]], None]
) -> Iterator[Turn]:
    """Run the clock to `now`. `ask` gets each undecided seat, and what plans its move."""
    while True:
        for seat in game._state.undecided:
            ask(seat, partial(game._plan, seat))
        if not (turn := game._run_next(now)):
            return
        yield turn


def read_game(source: Source, deck: Deck | None) -> Game:
    """`deck` is for a record that holds none."""
    return Game._from_record(read_ahrbol_record(source), deck)


def _position_block(view: State, seat: int) -> Source:
    return Source.from_text(write_position(view, seat, with_deck=False))
