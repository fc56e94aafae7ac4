"""From a state and a moment to the next state, and from one game of the Olympiad to the next."""

from typing import Final

from movewright.ahrbol.house_rules import FIVE_GAMES, HouseRules
from movewright.ahrbol.moves import Event, Move, Turn, to_clock
from movewright.ahrbol.rules.chain import Chain
from movewright.ahrbol.rules.chance import Chance
from movewright.ahrbol.rules.memory import Memory
from movewright.ahrbol.rules.pairs import Pairs
from movewright.ahrbol.rules.races import Abc, Speed
from movewright.ahrbol.rules.variant import Variant
from movewright.ahrbol.state import State
from movewright.core.play.seats import replaced

MOST_STEPS: Final = 8_000
"""Ends a game that nobody tries to win, while its record can still be read."""

_MACHINES: Final[dict[str, type[Variant]]] = {
    "abc": Abc,
    "pairs": Pairs,
    "speed": Speed,
    "chain": Chain,
    "memory": Memory,
}


def start(rules: HouseRules, players: int, chance: Chance) -> tuple[State, Turn]:
    nothing, events = (0,) * players, list[Event]()
    state = State(rules, "abc" if rules.variant == "olympiad" else rules.variant, nothing, nothing)
    _begin(state, chance, events)
    return state, Turn(0.0, state.leader, None, tuple(events))


def step(
    before: State, at: float, seat: int, move: Move | None, chance: Chance
) -> tuple[State, Turn]:
    """Make a checked move at a time before any deadline. With no move, the timer runs out."""
    state, events = before.copy(), list[Event]()
    if state.deadline is not None:
        state.timer = to_clock(state.deadline - at)
    state.clock, state.steps = at, state.steps + 1
    machine = _MACHINES[state.game](state, chance, events)
    if move is None:
        machine.time_up()
    elif state.phase in ("jury", "settle"):
        machine.vote(seat, move)
    else:
        machine.make(seat, move)
    if state.winner is not None and state.rules.variant == "olympiad":
        state = _next_game(state, state.winner, chance, events)
    if state.phase != "over" and state.steps >= MOST_STEPS:
        state.phase, state.timer, state.claim = "over", None, None
        events.append(Event("too_long"))
    shown = Move("pick") if move and move.kind == "pick" else move
    return state, Turn(at, seat, shown, tuple(events))


def _begin(state: State, chance: Chance, events: list[Event]) -> None:
    events.append(Event("tie_break") if state.is_tie_break else Event("start", words=state.game))
    _MACHINES[state.game](state, chance, events).begin()


def _next_game(state: State, winner: int, chance: Chance, events: list[Event]) -> State:
    if not state.is_tie_break:
        state.games_won = replaced(state.games_won, winner, state.games_won[winner] + 1)
    seats, best = range(state.players), max(state.games_won)
    behind = frozenset(seat for seat in seats if state.games_won[seat] < best)
    is_last = state.game == FIVE_GAMES[-1]
    if state.is_tie_break or (is_last and len(behind) == state.players - 1):
        state.winner = winner if state.is_tie_break else state.games_won.index(best)
        events.append(Event("champion", state.winner))
        return state
    following = State(
        state.rules,
        "abc" if is_last else FIVE_GAMES[FIVE_GAMES.index(state.game) + 1],
        (0,) * state.players,
        state.games_won,
        is_tie_break=is_last,
        dropped=behind if is_last else frozenset(),
        leader=winner,
        steps=state.steps,
        clock=state.clock,
    )
    _begin(following, chance, events)
    return following
