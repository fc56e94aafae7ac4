"""The library and the referee agree, in whole games and on boards that self-play rarely makes."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from movewright import IllegalMove, qwirkle
from tests.qwirkle import referee
from tests.qwirkle.referee import COLOURS, KINDS, PASS, SHAPES, Move, State

DIAGONALS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
FAR_AWAY = (-99_991, 65_500)


def state_of(game, turns_left=None):
    """The referee's copy of a game that is about to begin."""
    hands = tuple(game.view(seat).hand for seat in range(game.players))
    return State(dict(game.view(0).board), hands, game.scores, game.to_move, 0, turns_left)


def dealt(board, rng, hand=()):
    """Two players at `board`, the mover holding `hand`, and the rest dealt at random."""
    pool = [*hand, *shuffled(referee.without(referee.off_board(board), hand), rng)]
    size = min(referee.FULL_HAND, len(pool) // 2)
    hands = (pool[:size], pool[size : 2 * size])
    return State(board, tuple(map(referee.sorted_tiles, hands)), (0, 0))


def shuffled(items, rng):
    return rng.sample(list(items), len(items))


def typed_in(state, rng, standing=()):
    """The mover's position, read from text that names the tiles in a random order."""
    seats = [(state.to_move + distance) % len(state.hands) for distance in range(len(state.hands))]
    keys = {
        "hand": shuffled(state.hand, rng),
        "seat": [state.to_move],
        "scores": [state.scores[seat] for seat in seats],
        "hands": [len(state.hands[seat]) for seat in seats],
        "idle": [state.idle],
        "turns_left": [] if state.turns_left is None else [state.turns_left],
        "standing": [f"{x},{y}" for x, y in standing],
        "board": shuffled([f"{tile}@{x},{y}" for (x, y), tile in state.board.items()], rng),
    }
    lines = [f"{key}: {' '.join(map(str, words))}" for key, words in keys.items() if words]
    return qwirkle.Position.parse("\n".join(lines))


def listed(moves):
    return [(Move(move.tiles, move.cells), move.score) for move in moves]


def verdict(position, move):
    """The points of a move, or the reason why the library refuses it."""
    try:
        return position.score(str(move))
    except IllegalMove as error:
        return error.reason


def mutated(move, state, rng):
    """`move` with one random change, which may or may not make it illegal."""
    tiles, cells = list(move.tiles), list(move.cells)
    spare = referee.without(state.hand, tiles) or state.hand or KINDS
    if not cells:
        return rng.choice([PASS, Move(state.hand), Move((*tiles, rng.choice(KINDS)))])
    index = rng.randrange(len(cells))
    x, y = cells[index]
    dx, dy = rng.choice(referee.neighbours((0, 0)))
    reach = rng.choice([1, 1, 1, 2, 3, 7, 64, 128])
    match rng.choice(["any", "held", "add", "add", "drop", "nudge", "shift", "turn", "reverse"]):
        case "any":
            tiles[index] = rng.choice(KINDS)
        case "held":
            tiles[index] = rng.choice(spare)
        case "add":
            tiles.append(rng.choice(spare))
            cells.append((x + dx * reach, y + dy * reach))
        case "drop":
            del tiles[index], cells[index]
        case "nudge":
            cells[index] = (x + dx * reach, y + dy * reach)
        case "shift":
            cells = [(a + dx * reach, b + dy * reach) for a, b in cells]
        case "turn":
            cells = [(x + b - y, y + a - x) for a, b in cells]
        case "reverse":
            cells.reverse()
    return Move(tuple(tiles), tuple(cells))


def compare_refusals(position, state, legal, rng, attempts):
    """Judge near misses of the legal moves both ways, and count the reasons."""
    reasons = Counter()
    plays = [move for move in legal if move.cells] or [Move(("Rc",), ((0, 0),))]
    for _ in range(attempts):
        move = rng.choice(plays if rng.random() < 0.9 else [*legal, PASS])
        # Several changes at once test which reason comes first.
        for _ in range(rng.randint(1, 3)):
            move = mutated(move, state, rng)
        reason = referee.refusal(state, move)
        assert verdict(position, move) == (reason or referee.score(state, move)), (
            f"{move} in\n{position}"
        )
        reasons[reason] += 1
    return reasons


def compare_position(position, state, rng, attempts=10):
    """Check everything that the mover can ask, and return the legal moves with their points."""
    legal = referee.moves(state)
    expected = list(legal.items())
    plays = [(move, points) for move, points in expected if move.cells]
    best = position.best_play()
    assert position.is_over == bool(state.ending), str(position)
    moves = list(position.moves())
    assert listed(moves) == expected, str(position)
    assert position.plays() == moves[: len(plays)], str(position)
    assert listed([best] if best else []) == plays[:1], str(position)
    for move, points in rng.choices(expected, k=3) if expected else []:
        assert position.score(str(move)) == points, f"{move} in\n{position}"
    for twin in (qwirkle.Position.parse(str(position)), typed_in(state, rng, position.standing)):
        assert twin == position
        assert listed(twin.moves()) == expected, str(position)
    compare_refusals(position, state, legal, rng, attempts)
    return legal


def compare_facts(game, state):
    assert game.scores == state.scores
    assert game.is_over == bool(state.ending)
    assert game.winners == state.winners
    assert game.is_over or game.to_move == state.to_move
    for seat, hand in enumerate(state.hands):
        view = game.view(seat)
        assert view.hand == hand
        assert view.board == state.board
        assert view.hand_sizes == tuple(map(len, state.hands))
        assert view.bag_size == len(state.bag)
        assert view.unseen == referee.without(referee.off_board(state.board), hand)


def play_on_both(game, state, move):
    """Make a move in the game, and have the referee make it with the same draws."""
    turn = game.play(move)
    move = Move(move.tiles, move.cells)
    assert (turn.seat, turn.score) == (state.to_move, referee.score(state, move))
    kept = referee.without(state.hand, move.tiles)
    return referee.step(state, move, referee.without(game.view(turn.seat).hand, kept))


def compare_game(game, state, choose, rng, turns=1000):
    """Compare every turn until the game or `turns` ends, and return the last state."""
    for _ in range(turns):
        compare_facts(game, state)
        position = game.view(state.to_move)
        if not compare_position(position, state, rng):
            break
        state = play_on_both(game, state, choose(position))
    return state


def compare_board(state, rng, standing=(), turns=3):
    """Compare a typed position, then a few turns of a game that goes on from it."""
    position = typed_in(state, rng, standing)
    legal = compare_position(position, state, rng, attempts=40)
    game = position.sample(rng.getrandbits(32))
    compare_game(game, state_of(game), chooser("random", rng), rng, turns)
    return legal


def chooser(style, rng):
    def any_move(position):
        return rng.choice(position.moves())

    def nearest_the_centre(position):
        """Packs the board, which leaves holes and gaps between lines."""
        return min(
            position.plays() or position.moves()[:1],
            key=lambda move: max((x * x + y * y for x, y in move.cells), default=0),
        )

    own = {"trading": any_move, "packing": nearest_the_centre}
    return own.get(style) or qwirkle.bot(style, seed=rng.getrandbits(32)).choose


def grid(*rows):
    return {
        (x, y): tile
        for y, row in enumerate(rows)
        for x, tile in enumerate(row.split())
        if tile != "."
    }


def transposed(board):
    return {(y, x): tile for (x, y), tile in board.items()}


def full_block():
    return {(x, y): COLOURS[y] + SHAPES[x] for x, y in product(range(6), repeat=2)}


def staircase(diagonal, origin):
    """All 108 tiles in lines of two, as (cell, tile) from one end to the other.

    The first six tiles at even places share nothing, so their holder may open with one.
    """
    (x, y), (dx, dy) = origin, diagonal
    colour = shape = 0
    steps = []
    for count in range(1, 109):
        steps.append(((x, y), COLOURS[colour % 6] + SHAPES[shape % 6]))
        if count % 2:
            x, shape = x + dx, shape + 1
        else:
            # Going on by one colour would repeat the same twelve kinds.
            y, colour = y + dy, colour + (1 if count % 12 else -1)
    return steps


def self_play_board(seed, turns):
    game, bot = qwirkle.Game(players=2, seed=seed), qwirkle.bot("greedy")
    for _ in range(turns):
        game.play(bot.choose(game.view(game.to_move)))
    return dict(game.view(0).board)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("style", ["random", "greedy", "trading", "packing"])
def test_every_turn_of_a_game(style, players):
    rng = Random(f"{style} {players}")
    game = qwirkle.Game(players=players, seed=rng.getrandbits(32))
    last = compare_game(game, state_of(game), chooser(style, rng), rng)
    assert last.ending


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_turn_under_house_rules(players):
    rng = Random(players)
    game = qwirkle.Game(players, seed=players, rounds=3, first=1, head_start={0: 9})
    last = compare_game(game, state_of(game, 3 * players), chooser("fast", rng), rng)
    assert last.ending == "rounds"


def test_every_turn_of_a_game_in_which_nobody_plays_after_the_opening():
    rng = Random(1)
    game = qwirkle.Game(players=3, seed=1)
    last = compare_game(game, state_of(game), lambda position: position.moves()[-1], rng)
    assert last.ending == "idle"


@pytest.mark.parametrize("seed", range(6))
def test_every_turn_of_an_endgame(seed):
    rng = Random(seed)
    game, choose = qwirkle.Game(players=2 + seed % 3, seed=seed), chooser("greedy", rng)
    while game.view(0).bag_size > 2:
        game.play(choose(game.view(game.to_move)))
    assert compare_game(game, state_of(game), choose, rng).ending


def test_mutated_moves_meet_every_reason_for_a_refusal():
    rng = Random(2)
    reasons = Counter()
    for players in (2, 3, 4):
        game, choose = qwirkle.Game(players=players, seed=players), chooser("greedy", rng)
        state = state_of(game)
        while True:
            position = game.view(state.to_move)
            legal = dict(listed(position.moves()))
            reasons += compare_refusals(position, state, legal, rng, attempts=30)
            if game.is_over:
                break
            state = play_on_both(game, state, choose(position))
    assert set(reasons) == {*referee.REASONS, None}


@pytest.mark.parametrize(
    "hand",
    [
        "Rc Os Yd Gx Bt Pl",
        "Rc Rc Rc Os Os Os",
        "Rc Rc Rs Rs Oc Oc",
        "Rc Rs Rd Oc Yc Pl",
        "Rc Rs Rd Rx Rt Rt",
        "Rl Ol Yl Gl Bl Pl",
    ],
)
def test_openings(hand):
    rng = Random(hand)
    legal = compare_board(dealt({}, rng, hand.split()), rng, turns=2)
    assert {move.cells[0] for move in legal} == {(0, 0)}


@pytest.mark.parametrize("diagonal", DIAGONALS, ids=str)
@pytest.mark.parametrize(("length", "origin"), [(63, (0, 0)), (100, FAR_AWAY)], ids=str)
def test_a_long_staircase(diagonal, length, origin):
    rng = Random(f"{diagonal} {length}")
    board = dict(staircase(diagonal, origin)[:length])
    assert compare_board(dealt(board, rng), rng, turns=2)


@pytest.mark.parametrize(
    ("diagonal", "origin"), list(zip(DIAGONALS, [(0, 0), FAR_AWAY] * 2, strict=True)), ids=str
)
def test_a_staircase_played_tile_by_tile(diagonal, origin):
    steps = staircase(diagonal, origin)
    tiles = [tile for _, tile in steps]
    hands = (referee.sorted_tiles(tiles[0:12:2]), referee.sorted_tiles(tiles[1:12:2]))
    states = [State({}, hands, (0, 0))]
    record = ["movewright qwirkle record 1", "names: Ann, Bob", "rules: first=0"]
    record += [f"hand Ann: {' '.join(hands[0])}", f"hand Bob: {' '.join(hands[1])}"]
    for turn, (cell, tile) in enumerate(steps[:-1]):
        move, draws = Move((tile,), (cell,)), tiles[turn + 12 : turn + 13]
        states.append(referee.step(states[-1], move, draws))
        name = ("Ann", "Bob")[turn % 2]
        record.append(f"{name}: {move} draws {draws[0]}" if draws else f"{name}: {move}")
    assert states[-1].ending == "gone-out"

    rng = Random(str(diagonal))
    game = qwirkle.Game.loads("\n".join(record))
    for turn in range(len(states) - 1, 0, -1):
        compare_facts(game, states[turn])
        if turn % 21 == 1:
            compare_position(game.view(game.to_move), states[turn], rng)
        game.undo()


def test_a_full_block_has_no_moves():
    rng = Random(3)
    state = dealt(full_block(), rng)
    assert state.ending == "blocked"
    assert compare_board(state, rng) == {}


@pytest.mark.parametrize("turn", [dict, transposed], ids=["row", "column"])
@pytest.mark.parametrize("missing", range(1, 7))
def test_completing_a_block_makes_several_qwirkles_and_ends_the_game(missing, turn):
    rng = Random(missing)
    board = full_block()
    last_tiles = {(x, 5): board.pop((x, 5)) for x in range(missing)}
    state = dealt(turn(board), rng, list(last_tiles.values()))
    legal = compare_board(state, rng, turns=0)
    assert legal[referee.play_of(turn(last_tiles))] == 12 * (missing + 1)

    game = typed_in(state, rng).sample(missing)
    last = compare_game(game, state_of(game), chooser("greedy", rng), rng)
    assert last.ending == "blocked"


@pytest.mark.parametrize("seed", range(8))
def test_a_block_with_holes(seed):
    rng = Random(seed)
    board = full_block()
    # The even rows and the first column stay whole, and hold the rest together.
    holes = rng.sample(list(product(range(1, 6), (1, 3, 5))), 6)
    hand = [board.pop(cell) for cell in holes]
    legal = compare_board(dealt(board, rng, hand), rng)
    assert max(legal.values()) >= 12


@pytest.mark.parametrize("turn", [dict, transposed], ids=["row", "column"])
@pytest.mark.parametrize(
    ("top_row", "hand", "can_join"),
    [
        pytest.param("Rc .  Rd", "Rs Rx Rt Rc Rd Os", True, id="two-lone-tiles"),
        pytest.param("Rc .  Rc", "Rs Rx Rt Rc Yc Os", False, id="the-same-tile"),
        pytest.param("Rc .  Yd", "Rs Rd Yc Ys Gc Os", False, id="nothing-shared"),
        pytest.param("Rc .  Rd Rx Rt Rl", "Rs Rs Rd Rc Ys Gs", True, id="into-a-qwirkle"),
        pytest.param("Rc Rs .  Rx Rc", "Rd Rt Rl Yd Gd Rx", False, id="a-duplicate-far-off"),
        pytest.param("Rc Rs .  Rx Yx", "Rd Rt Rl Yd Gx Rx", False, id="a-colour-and-a-shape"),
        pytest.param("Rc Rs .  .  Rt Rl", "Rd Rx Rx Yd Gd Gx", True, id="a-gap-of-two"),
        pytest.param("Rc .  Rd .  Rt", "Rs Rx Rl Ys Gx Gs", True, id="two-gaps"),
    ],
)
def test_a_gap_between_two_lines(top_row, hand, can_join, turn):
    rng = Random(top_row)
    board = grid(top_row)
    width = len(top_row.split())
    gaps = {(x, 0): None for x in range(width) if (x, 0) not in board}
    # Legs down to a purple row join the parts without touching the gaps.
    legs = {x: board[x, 0][1] for x in range(width) if (x, 0) in board and (x - 1, 0) not in board}
    board |= {(x, 1): "B" + shape for x, shape in legs.items()}
    board |= {(x, 2): "G" + shape for x, shape in legs.items()}
    # Between legs of one shape, that row is only possible as standing tiles.
    standing = [(x, 3) for x in range(width)]
    board |= {(x, 3): "P" + legs.get(x, SHAPES[x]) for x in range(width)}
    if referee.is_valid_line(tuple(board[cell] for cell in standing)):
        standing = []
    state = dealt(turn(board), rng, hand.split())
    legal = compare_board(state, rng, turn(dict.fromkeys(standing)))
    assert any(set(turn(gaps)) <= set(move.cells) for move in legal) == can_join


@pytest.mark.parametrize(
    ("row", "hand"),
    [
        pytest.param("Rc Rs Rc", "Rd Rx Yc Ys Gs Gc", id="duplicate"),
        pytest.param("Rc Rs Bd", "Rd Rx Bs Bc Yd Ys", id="mismatch"),
        pytest.param("Rc Rs Bs", "Rd Ys Gs Bc Bd Yc", id="matches-its-neighbour"),
        pytest.param("Rc Rs Rd Rx Rt Rl Rc", "Rs Yc Ys Yd Gl Gc", id="seventh-tile"),
    ],
)
@pytest.mark.parametrize("turn", [dict, transposed], ids=["row", "column"])
def test_a_standing_tile_closes_the_line_that_it_spoils(row, hand, turn):
    rng = Random(row)
    board = turn(grid(row))
    legal = compare_board(dealt(board, rng, hand.split()), rng, standing=[max(board)])
    ends = turn({(-1, 0): None, (len(board), 0): None})
    assert not any(cell in ends for move in legal for cell in move.cells)


@pytest.mark.parametrize("apart", [(3, 0), (4, 0), (2, 1), (0, -2), (-9, 7)], ids=str)
def test_a_standing_tile_that_lies_apart_can_be_built_on(apart):
    rng = Random(str(apart))
    state = dealt(grid("Rc Rs") | {apart: "Rd"}, rng, ["Rx", "Rt", "Rc", "Yd", "Gd", "Ys"])
    legal = compare_board(state, rng, standing=[apart], turns=8)
    assert any(move.cells[0] in referee.neighbours(apart) for move in legal if move.cells)


@pytest.mark.parametrize("seed", range(12))
def test_standing_tiles_strewn_over_a_real_board(seed):
    rng = Random(seed)
    board = self_play_board(seed, turns=8)
    standing = []
    for tile in rng.sample(referee.off_board(board), 4):
        touching = sorted(referee.frontier(board))
        cell = rng.choice(sorted({*referee.neighbours(rng.choice(touching))} - {*board}) + touching)
        board[cell] = tile
        standing.append(cell)
    assert compare_board(dealt(board, rng), rng, standing)
