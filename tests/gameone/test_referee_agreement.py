"""The library and the referee agree, in whole games and in crowds that play seldom reaches."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from benches.random_boards import ROW_SHAPES, random_layout, toml_of
from movewright import IllegalMove, gameone
from tests.gameone import referee
from tests.gameone.referee import CARDS, COLOURS, DECK, FOLD, PAWNS, REDRAW, Move, sorted_cards

COLOUR_NAMES = {0: "white", 1: "grey"}
# The ends of the range, and both sides of a machine word.
SIZES = [24, 41, 63, 65, 100, 127, 128]


def wraps(board):
    return any({0, board.size - 1} <= set(row) for rows in board.homes for row in rows)


def random_board(size, rows):
    """Every other size has a home row that runs past square 0."""
    rng = Random(f"{size} {rows}")
    while True:
        board = referee.Board(*random_layout(rng, size, rows))
        if wraps(board) or SIZES.index(size) % 2:
            return board


BOARDS = {"stand-in": referee.STAND_IN} | {
    f"{size} {rows}": random_board(size, rows) for size, rows in product(SIZES, ROW_SHAPES)
}


@cache
def library_board(board):
    return gameone.Board.parse(toml_of(board))


def hands_of(game):
    return [list(game.view(seat).hand) for seat in range(game.players)]


def new_game(board, players, seed, **rules):
    game = gameone.Game(players=players, seed=seed, board=library_board(board), **rules)
    return game, referee.new_game(board, hands_of(game), **rules)


def follow(game, state, move):
    """Make a move on both sides, and give the referee whatever chance made of it."""
    game.play(str(move))
    redrawn = list(game.view(state.to_move).hand) if move == REDRAW else None
    state = referee.played(state, move, redrawn)
    return referee.dealt(state, hands_of(game)) if state.awaits_deal else state


def ring_of(position):
    return [list(squares) for squares in position.pawns], position.first_row


def expected_ring(ring):
    return [ring.pawns(colour) for colour in COLOURS], COLOUR_NAMES.get(ring.first_row)


def compare_view(position, state):
    ring = state.ring
    assert ring_of(position) == expected_ring(ring), str(position)
    expected = {
        "hand": sorted_cards(state.hands[position.seat]),
        "hand_sizes": tuple(map(len, state.hands)),
        "seen": tuple(map(sorted_cards, state.seen)),
        "may_redraw": tuple(state.may_redraw),
        "home": tuple(tuple(ring.home(colour)) for colour in COLOURS),
        "reserves": tuple(ring.reserve(colour) for colour in COLOURS),
        "deal": state.deal,
        "scores": state.scores,
        "is_over": state.is_over,
    }
    if not state.is_over:
        expected["to_move"] = state.to_move
    assert {name: getattr(position, name) for name in expected} == expected, str(position)


def compare_material(position):
    for squares, reserve in zip(position.pawns, position.reserves, strict=True):
        assert len(squares) + reserve == PAWNS
        assert reserve >= 0
    for seat, (seen, unseen) in enumerate(zip(position.seen, position.unseen, strict=True)):
        held = position.hand if seat == position.seat else ()
        assert Counter([*seen, *unseen, *held]) == Counter(DECK)


def decisions(game, state, choose):
    """Play to the end. Gives the referee's state before each move, and then the last."""
    while not state.is_over:
        yield state
        legal = {str(move): move for move in referee.moves(state)}
        position = game.view(state.to_move)
        assert [str(move) for move in position.moves()] == list(legal), str(position)
        state = follow(game, state, legal[str(choose(position))])
    yield state


def check_game(game, start, style, rng):
    """Gives the referee's last state."""
    for state in decisions(game, start, gameone.bot(style, seed=rng.randrange(1000)).choose):
        position = game.view(rng.randrange(game.players))
        compare_view(position, state)
        if rng.random() < 0.1 or state.is_over:
            compare_material(position)
            parsed = gameone.Position.parse(str(position))
            assert parsed == position
            compare_view(parsed, state)
    assert game.is_over
    assert (game.scores, game.winners) == (state.scores, state.winners)
    return state


def crowded_ring(board, rng, first_row_wins):
    """Pawns bunched just before a row's next square, often with one step left to play."""
    while True:
        colour_at = {}
        for colour in COLOURS:
            filled = rng.choice([(0, 0), (0, 1), (1, 1), (0, 3), (0, 4), (3, 5), (4, 4), (4, 5)])
            for row, number in zip(board.homes[colour], rng.sample(filled, 2), strict=True):
                colour_at |= dict.fromkeys(row[:number], colour)
        ring = referee.Ring(board, colour_at, None, first_row_wins)
        with_a_row = [colour for colour in COLOURS if ring.has_full_row(colour)]
        ring = ring._replace(first_row=rng.choice(with_a_row or [None]))
        if not ring.ends_the_game:
            break
    goals = [ring.unfilled(row, side)[:1] for side in COLOURS for row in board.homes[side]]
    centre = rng.choice([0, board.size - 1, *(square for goal in goals for square in goal * 2)])
    before = [(centre + offset) % board.size for offset in range(-12, 5)]
    for colour in rng.sample(COLOURS, 2):
        spare = ring.reserve(colour) - rng.choice([0, 0, 1, 2])
        # Few squares are open on some boards, so the crowd spills over to anywhere.
        near = sorted(before, key=lambda at: rng.random() * (1 + (centre - at) % board.size % 16))
        for square in near + rng.sample(range(board.size), 4):
            is_taken = square in colour_at or square in board.red
            parks_twice = square in board.home_squares[1 - colour] and ring.parked(colour)
            if spare > 0 and not (is_taken or parks_twice or square in board.home_squares[colour]):
                colour_at[square] = colour
                spare -= 1
    return ring


def crowded_state(board, rng):
    ring, players = crowded_ring(board, rng, rng.random() < 0.3), rng.choice([2, 4])
    hand = ["5", "10", "X", *rng.sample(referee.without(CARDS, ["5", "10", "X"]), 3)]
    nobody = [False] * players
    return referee.State(ring, [hand] * players, [[]] * players, nobody, 1, rng.randrange(players))


def position_of(state):
    ring = state.ring
    lines = [
        f"players: {state.players}",
        f"seat: {state.to_move}",
        f"hand: {' '.join(state.hand)}",
        *(f"{COLOUR_NAMES[side]}: {' '.join(map(str, ring.pawns(side)))}" for side in COLOURS),
    ]
    if ring.first_row is not None:
        lines.append(f"first_row: {COLOUR_NAMES[ring.first_row]}")
    if ring.first_row_wins:
        lines.append("rules: first_row_wins=true")
    return gameone.Position.parse("\n".join(lines), board=library_board(ring.board))


def mutated(move, state, rng):
    """`move` with one random change, which may or may not make it illegal."""
    board, steps = state.ring.board, list(move.steps)

    def some_pawn():
        return rng.choice([*state.ring.colour_at, rng.randrange(board.size)])

    def step_from(source, distance):
        return source, (source + distance) % board.size

    def some_step(card):
        if card == "J":
            return some_pawn(), some_pawn()
        distances = referee.OWN_STEPS.get(card, []) + referee.OTHER_STEPS.get(card, [])
        return step_from(some_pawn(), rng.choice(distances))

    index = rng.randrange(len(steps) or 1)
    match rng.choice(["no card", "enter", "card", "step", "step", "split", "pawn", "square"]):
        case "no card":
            return rng.choice([FOLD, REDRAW])
        case "enter":
            return Move(rng.choice("AAKK5"))
        case "card" if len(steps) == 1:
            return move._replace(card=rng.choice(CARDS))
        case "split":
            one, other = rng.choice(referee.SPLITS)
            first = step_from(some_pawn(), one)
            second = step_from(rng.choice([some_pawn(), some_pawn(), *first]), other)
            return Move("5", (first, second)[: rng.choice([1, 2, 2, 2])])
        case "pawn" if steps:
            steps[index] = step_from(some_pawn(), board.distance(*steps[index]))
        case "square" if steps:
            source, target = steps[index]
            steps[index] = source, abs(target + rng.choice([-1, 1]))
        case _:
            card = rng.choice(state.hand or CARDS)
            return Move(card, (some_step(card),))
    return move._replace(steps=tuple(steps))


def refusal(position, move):
    try:
        position.move(str(move))
    except IllegalMove as error:
        return error.reason
    return None


def compare_near_misses(position, state, rng, number):
    """Gives the reasons met."""
    legal, reasons = referee.moves(state) or [FOLD], set()
    for _ in range(number):
        move = mutated(rng.choice(legal), state, rng)
        reason = referee.refusal(state, move)
        assert refusal(position, move) == reason, f"{move} in\n{position}"
        reasons.add(reason)
    return reasons


def test_the_stand_in_is_the_board_of_the_rules():
    assert gameone.Game(seed=0).view(0).board == library_board(referee.STAND_IN)


@pytest.mark.parametrize("first_row_wins", [False, True])
@pytest.mark.parametrize("style", ["random", "greedy"])
@pytest.mark.parametrize("players", [2, 4])
def test_whole_games_on_the_stand_in_agree(players, style, first_row_wins):
    rng = Random(f"{players} {style} {first_row_wins}")
    rules = {"first_row_wins": first_row_wins, "max_deals": 30 if style == "random" else 1000}
    game, start = new_game(referee.STAND_IN, players, rng.randrange(1000), **rules)
    last = check_game(game, start, style, rng)
    assert last.ring.ends_the_game or style == "random"


@pytest.mark.parametrize("name", list(BOARDS)[1:])
def test_whole_games_on_random_boards_agree(name):
    rng = Random(name)
    # The tenth deal is the first after a shuffle.
    rules = {"first_row_wins": rng.random() < 0.3, "max_deals": 11}
    game, start = new_game(BOARDS[name], rng.choice([2, 4]), rng.randrange(1000), **rules)
    last = check_game(game, start, rng.choice(["random", "greedy", "fast"]), rng)
    assert last.ring.ends_the_game or last.deal == 11


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("policy", ["random", "greedy", "fast"])
def test_every_game_ends_with_ten_pawns_home(policy, players):
    for (name, board), seed in product(BOARDS.items(), range(2)):
        # So many deals that the limit does not end the game.
        game = gameone.Game(players, seed, board=library_board(board), max_deals=65_535)
        assert max(game.playout(policy, seed=seed)) >= PAWNS, name


@pytest.mark.parametrize("name", BOARDS)
def test_crowds_have_the_same_moves_however_they_are_spelt(name):
    rng = Random(name)
    for _ in range(60 if name == "stand-in" else 10):
        state = crowded_state(BOARDS[name], rng)
        position, ring = position_of(state), state.ring
        listed = [str(move) for move in position.moves()]
        assert listed == [str(move) for move in referee.moves(state)], str(position)
        game = position.sample(0)
        for card in state.hand:
            for move, usual in referee.listed_spellings(ring, state.colour, card).items():
                after = referee.after_card(ring, state.colour, move)
                assert str(position.move(str(move))) == str(usual), f"{move} in\n{position}"
                trial = game.copy()
                trial.play(str(move))
                assert ring_of(trial.view(0)) == expected_ring(after), f"{move} in\n{position}"
                assert trial.is_over == after.ends_the_game, f"{move} in\n{position}"


def test_near_misses_are_refused_for_the_same_reasons():
    reasons = set()
    for name, board in BOARDS.items():
        rng = Random(name)
        for _ in range(8):
            state = crowded_state(board, rng)
            reasons |= compare_near_misses(position_of(state), state, rng, 40)
        game, start = new_game(board, rng.choice([2, 4]), rng.randrange(1000), max_deals=2)
        for state in decisions(game, start, gameone.bot("random", seed=1).choose):
            reasons |= compare_near_misses(game.view(state.to_move), state, rng, 4)
    assert reasons == {*referee.REASONS, None}
