"""A law of every game: a turn that wins by force is found, and made. The referees say which do."""

from itertools import islice, product

import pytest

from movewright import gameone, qwirkle, split
from tests.gameone import referee as gameone_referee
from tests.gameone import test_referee_agreement as gameone_agreement
from tests.qwirkle import referee as qwirkle_referee
from tests.split import referee as split_referee
from tests.split import test_referee_agreement as split_agreement

BOTS = ["fast", "expert:rollouts=20,threads=1"]
POSITIONS = 4


def qwirkle_wins(players, rounds):
    fast = qwirkle.bot("fast")
    for seed in range(200):
        game = qwirkle.Game(players=players, seed=seed, rounds=rounds)
        while not game.is_over:
            position, seat = game.view(game.to_move), game.to_move
            turns_left = rounds and rounds * players - len(game.history)
            if turns_left == 1 or (not position.bag_size and len(position.hand) <= 3):
                hands = tuple(game.view(other).hand for other in range(players))
                facts = (dict(position.board), hands, game.scores, seat, 0, turns_left)
                state = qwirkle_referee.State(*facts)
                plays = (move for move in qwirkle_referee.moves(state) if move.cells)
                ends = (qwirkle_referee.step(state, m, state.bag[: len(m.cells)]) for m in plays)
                if any(end.winners == (seat,) for end in ends):
                    yield game.copy()
            game.play(fast.choose(position))


def split_can_win(state, seat):
    """With no card drawn but the pile's last. Nobody may be waiting for a first turn."""
    if state.phase == "over" or state.to_move != seat:
        return state.winners == (seat,)
    for move in split_referee.moves(state):
        pile = state.pile if "draw" in move.kind else [None]
        is_open = move.kind != "discard" or len(state.hand) == 1
        if (
            len(pile) == 1
            and is_open
            and split_can_win(split_referee.step(state, move, *pile), seat)
        ):
            return True
    return False


def split_wins(players, rounds, half):
    for seed in range(200):
        game, start = split_agreement.new_game(players, seed, rounds=rounds, replaced_half=half)
        for state in split_agreement.decisions(game, start, split.bot("greedy").choose):
            is_near = state.round == rounds and state.phase != "over" and len(state.hand) <= 3
            is_small = len(state.row) <= 4 or state.phase != "take"
            is_due = is_near and is_small and state.turns >= players - 1
            if is_due and split_can_win(state, state.to_move):
                yield game.copy()
                break


def gameone_wins(players, rules):
    for seed in range(200):
        board = gameone_referee.STAND_IN
        game, start = gameone_agreement.new_game(board, players, seed, **rules)
        for state in gameone_agreement.decisions(game, start, gameone.bot("fast").choose):
            side = tuple(range(state.to_move % 2, players, 2))
            plays = [] if state.is_over else gameone_referee.moves(state)
            ends = (gameone_referee.played(state, m) for m in plays if m != gameone_referee.REDRAW)
            is_near = max(state.scores) >= 4 or state.deal == state.max_deals
            if is_near and any(end.is_over and end.winners == side for end in ends):
                yield game.copy()


GAMEONE_RULES = [{}, {"first_row_wins": True}, {"max_deals": 3}]
CASES = [
    *((qwirkle, qwirkle_wins, case) for case in product([2, 3, 4], [None, 3])),
    *(
        (split, split_wins, (n, 1 + n % 2, half))
        for n, half in product(range(2, 7), ["hand", "row"])
    ),
    *((gameone, gameone_wins, case) for case in product([2, 4], GAMEONE_RULES)),
]


@pytest.mark.parametrize(
    ("library", "wins", "case"), CASES, ids=lambda x: getattr(x, "__name__", str(x))
)
def test_a_turn_that_wins_by_force_is_found_and_made(library, wins, case):
    games = list(islice(wins(*case), POSITIONS))
    assert len(games) == POSITIONS
    for start, spec in product(games, BOTS):
        game, seat = start.copy(), start.to_move
        best = library.hint(game.view(seat), rollouts=20, threads=1)[0]
        assert best.win == 1, game.view(seat)
        assert best.exact, game.view(seat)
        # With two players, Qwirkle's solver may prove a wider win that takes longer.
        bot, is_solved = library.bot(spec), library is qwirkle and game.players == 2
        is_solved &= spec != "fast"
        while not game.is_over and (game.to_move == seat or is_solved):
            game.play(bot.choose(game.view(game.to_move)))
        assert seat in game.winners, f"{spec}\n{start.view(seat)}"
        assert len(game.winners) == len(game.sides[0])
