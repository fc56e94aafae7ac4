"""`solve` agrees with plain minimax over the referee, on endgames small enough for both."""

from functools import cache
from random import Random

import pytest

from movewright import qwirkle
from tests.qwirkle import referee
from tests.qwirkle.referee import COLOURS, COPIES, KINDS, PASS, SHAPES, Move, State

AMPLE_ROLLOUTS = 1_000_000
HEAP_WIDTH = 10


class Minimax:
    """Tries every move, with no pruning, and remembers the value of each state."""

    def __init__(self):
        self.values = {}

    def value(self, state):
        """Seat 0's final lead under best play."""
        key = (frozenset(state.board.items()), state.hands, state.scores, state.to_move, state.idle)
        key += (state.turns_left,)
        if key not in self.values:
            best = min if state.to_move else max
            values = (self.value(referee.step(state, move)) for move in referee.moves(state))
            self.values[key] = best(values, default=state.scores[0] - state.scores[1])
        return self.values[key]


def state_of(position):
    """With an empty bag, the unseen tiles are the other hand."""
    hands = (position.hand, position.unseen)
    by_seat = hands[::-1] if position.seat else hands
    return State(dict(position.board), by_seat, position.scores, position.to_move)


def endgame_turns(seed, policy):
    game, bot = qwirkle.Game(players=2, seed=seed), qwirkle.bot(policy)
    while not game.is_over:
        position = game.view(game.to_move)
        if position.bag_size == 0:
            yield position
        game.play(bot.choose(position))


def is_small(position):
    state = state_of(position)
    if sum(position.hand_sizes) > 6:
        return False
    mine, theirs = (len(referee.plays(state.board, hand)) for hand in state.hands)
    return (mine + 1) * (theirs + 1) <= 250


def cramped_endgame(seed, **limits):
    """Play can start only from one tile, beside a heap of standing tiles that takes no more.

    Few moves make room for longer endgames, and passes and blocked boards are common.
    """
    rng = Random(seed)
    colours, shapes = rng.sample(COLOURS, 3), rng.sample(SHAPES, 4)
    family = [colour + shape for colour in colours for shape in shapes] * 2
    anchor, *held = rng.sample(family, rng.randint(6, 8))
    rest = list(referee.without(KINDS * COPIES, [anchor, *held]))
    rng.shuffle(rest)
    heap = {(index % HEAP_WIDTH, index // HEAP_WIDTH): tile for index, tile in enumerate(rest)}
    split = rng.randint(2, len(held) - 2)
    hands = (referee.sorted_tiles(held[:split]), referee.sorted_tiles(held[split:]))
    scores = (rng.randint(100, 120), rng.randint(100, 120))
    state = State(heap | {(-1, 0): anchor}, hands, scores, **limits)
    lines = [
        f"hand: {' '.join(state.hand)}",
        f"scores: {scores[0]} {scores[1]}",
        *(f"{key}: {value}" for key, value in limits.items()),
        f"standing: {' '.join(f'{x},{y}' for x, y in [*heap, (-1, 0)])}",
        f"board: {referee.play_of(state.board)}",
    ]
    return qwirkle.Position.parse("\n".join(lines)), state


def replayed(state, line):
    """Every state along a line. The referee raises at an illegal move."""
    states = [state]
    for move in line:
        states.append(referee.step(states[-1], Move(move.tiles, move.cells)))
    return states


def lead(state, seat):
    return state.scores[seat] - state.scores[1 - seat]


def check_against_minimax(position, state):
    """Gives the moves of the line, and how it ends."""
    solution = qwirkle.solve(position, rollouts=AMPLE_ROLLOUTS, threads=1)
    assert solution.exact, position
    states = replayed(state, solution.line)
    assert states[-1].ending, position
    assert lead(states[-1], position.seat) == solution.spread, position
    # Neither side errs anywhere along the line.
    minimax = Minimax()
    assert {minimax.value(each) for each in states} == {lead(states[-1], 0)}, position
    return [Move(move.tiles, move.cells) for move in solution.line], states[-1].ending


@cache
def whole_endgames():
    return [next(endgame_turns(seed, "greedy")) for seed in range(12)]


def test_the_last_turns_of_real_games():
    firsts = [next(filter(is_small, endgame_turns(seed, "random")), None) for seed in range(16)]
    positions = [position for position in firsts if position]
    assert {position.seat for position in positions} == {0, 1}
    lines = [check_against_minimax(position, state_of(position))[0] for position in positions]
    assert sum(len(line) > 1 for line in lines) >= 8


def test_cramped_boards_with_passes_and_blocks():
    endgames = [cramped_endgame(seed) for seed in range(24)]
    results = [check_against_minimax(*endgame) for endgame in endgames if not endgame[1].ending]
    assert {ending for _, ending in results} == {"gone-out", "blocked"}
    assert any(line[0] == PASS for line, _ in results)
    assert any(PASS in line[1:] for line, _ in results)


@pytest.mark.parametrize(
    ("limits", "ending"),
    [({"turns_left": 2}, "rounds"), ({"turns_left": 3}, "rounds"), ({"idle": 19}, "idle")],
)
def test_a_game_that_is_cut_short(limits, ending):
    endgames = [cramped_endgame(seed, **limits) for seed in range(8)]
    results = [check_against_minimax(*endgame) for endgame in endgames if not endgame[1].ending]
    assert ending in {found for _, found in results}


def test_a_proven_line_of_a_whole_endgame_replays_to_its_spread():
    solutions = {each: qwirkle.solve(each, rollouts=5000, threads=1) for each in whole_endgames()}
    proven = {position: solution for position, solution in solutions.items() if solution.exact}
    assert len(proven) >= 3
    for position, solution in proven.items():
        end = replayed(state_of(position), solution.line)[-1]
        assert end.ending
        assert lead(end, position.seat) == solution.spread
        assert qwirkle.solve(position, rollouts=AMPLE_ROLLOUTS, threads=2).spread == solution.spread


@pytest.mark.parametrize("effort", [{"rollouts": 1}, {"seconds": 1e-6}])
def test_out_of_budget_it_gives_a_legal_move_and_no_proof(effort):
    position = max(whole_endgames(), key=lambda each: len(each.moves()) * len(each.unseen))
    solution = qwirkle.solve(position, threads=1, **effort)
    assert not solution.exact
    assert len(replayed(state_of(position), solution.line)) > 1


def plays_out_against_greedy(position, *, with_history):
    """`expert`'s share of the win."""
    game, greedy = position.sample(seed=0), qwirkle.bot("greedy")
    expert = qwirkle.bot("expert", rollouts=AMPLE_ROLLOUTS)
    while not game.is_over:
        view = game.view(game.to_move)
        view = view if with_history else qwirkle.Position.parse(str(view))
        game.play((expert if view.seat == position.seat else greedy).choose(view))
    return game.results[position.seat].win


def test_expert_gambles_on_greed_only_where_it_would_otherwise_lose():
    gains = []
    for seed in range(150):
        turns = endgame_turns(seed, "greedy")
        for position in (turn for turn in turns if 5 <= sum(turn.hand_sizes) <= 7):
            best = qwirkle.solve(position, rollouts=AMPLE_ROLLOUTS).spread
            if best > 0:
                move = qwirkle.bot("expert", rollouts=AMPLE_ROLLOUTS).choose(position)
                advice = qwirkle.hint(position, rollouts=AMPLE_ROLLOUTS, top=1, consider=[move])
                assert {entry.spread for entry in advice} == {best}
            elif best > -8:
                sound = plays_out_against_greedy(position, with_history=False)
                gains.append(plays_out_against_greedy(position, with_history=True) - sound)
    assert max(gains) == 1
    assert min(gains) == 0
