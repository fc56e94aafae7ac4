"""Qwirkle as its rules state it: plain, slow, and sharing no code with Movewright.

A tile is two letters, such as "Rc". A cell is `(x, y)`. A board is a dict from cell to tile.
Nothing here changes its arguments, so a search can keep every state that it meets.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, permutations
from typing import NamedTuple

COLOURS = "ROYGBP"
SHAPES = "csdxtl"
KINDS = [colour + shape for colour in COLOURS for shape in SHAPES]
COPIES = 3
FULL_HAND = 6
FULL_LINE = 6
QWIRKLE_BONUS = 6
GOING_OUT_BONUS = 6
IDLE_ROUNDS = 10

ACROSS = (1, 0)
DOWN = (0, 1)

# Where several apply, the first is the one reported.
REASONS = (
    "game-over",
    "not-in-hand",
    "occupied",
    "not-one-line",
    "gap",
    "not-connected",
    "duplicate",
    "mismatch",
    "short-opening",
    "bag-too-small",
    "must-move",
)


class Move(NamedTuple):
    """A play has tiles and their cells, a trade has only tiles, and a pass has neither."""

    tiles: tuple = ()
    cells: tuple = ()

    def __str__(self):
        if self.cells:
            return " ".join(f"{tile}@{x},{y}" for tile, (x, y) in zip(*self, strict=True))
        return " ".join(["trade", *self.tiles]) if self.tiles else "pass"


PASS = Move()


@dataclass(frozen=True)
class State:
    """A game with nothing hidden. The bag is whatever is neither laid nor held."""

    board: dict
    hands: tuple
    scores: tuple
    to_move: int = 0
    idle: int = 0  # turns since the last play
    turns_left: int | None = None  # of all seats together, under the house rule `rounds`

    @property
    def hand(self):
        return self.hands[self.to_move]

    @cached_property
    def bag(self):
        return without(off_board(self.board), [tile for hand in self.hands for tile in hand])

    @cached_property
    def ending(self):
        """Why the game is over, or None if it goes on."""
        if not all(self.hands):
            return "gone-out"
        if self.turns_left == 0:
            return "rounds"
        if self.idle >= IDLE_ROUNDS * len(self.hands):
            return "idle"
        if is_blocked(self.board):
            return "blocked"
        return None

    @property
    def winners(self):
        best = max(self.scores) if self.ending else None
        return tuple(seat for seat, total in enumerate(self.scores) if total == best)


def sorted_tiles(tiles):
    return tuple(sorted(tiles, key=KINDS.index))


def without(tiles, taken):
    """`tiles` less one copy for each of `taken`."""
    return tuple((Counter(tiles) - Counter(taken)).elements())


def holds(tiles, wanted):
    return Counter(wanted) <= Counter(tiles)


def off_board(board):
    return without(KINDS * COPIES, board.values())


def reading_order(cell):
    x, y = cell
    return y, x


def play_of(placed):
    """The play that lays a dict of tiles, named from the top left."""
    cells = tuple(sorted(placed, key=reading_order))
    return Move(tuple(placed[cell] for cell in cells), cells)


def placed_by(play):
    return dict(zip(play.cells, play.tiles, strict=True))


def neighbours(cell):
    x, y = cell
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def frontier(board):
    """The empty cells that touch a tile."""
    return {near for cell in board for near in neighbours(cell) if near not in board}


def run_through(board, cell, axis):
    """The cells of the unbroken run of tiles through the tile on `cell`."""
    (x, y), (dx, dy) = cell, axis
    while (x - dx, y - dy) in board:
        x, y = x - dx, y - dy
    run = []
    while (x, y) in board:
        run.append((x, y))
        x, y = x + dx, y + dy
    return tuple(run)


def lines_made(board, placed):
    """The tiles of each line that would hold a new tile.

    Only these lines are ever judged. That lets a standing tile stay where it is, while nothing
    can be added to a line that it spoils.
    """
    after = board | placed
    runs = {run_through(after, cell, axis) for cell in placed for axis in (ACROSS, DOWN)}
    return [tuple([after[cell] for cell in run]) for run in runs if len(run) >= 2]


def has_duplicate(tiles):
    return len(set(tiles)) < len(tiles)


def has_mismatch(tiles):
    return len({colour for colour, _ in tiles}) > 1 and len({shape for _, shape in tiles}) > 1


@cache
def is_valid_line(tiles):
    return not has_duplicate(tiles) and not has_mismatch(tiles)


def tiles_that_fit(board, cell, tiles):
    """Those of `tiles` that would leave both the row and the column of an empty cell valid."""
    after = board | {cell: None}
    for axis in (ACROSS, DOWN):
        others = [board[near] for near in run_through(after, cell, axis) if near != cell]
        tiles = [tile for tile in tiles if is_valid_line((*others, tile))]
    return tiles


def longest_set(hand):
    """The most tiles of `hand` that could form one line."""
    sizes = range(len(hand) + 1)
    return max(size for size in sizes if any(map(is_valid_line, combinations(hand, size))))


def openings(hand):
    """Every longest set, in every order, as a row that starts at 0,0."""
    size = longest_set(hand)
    row = tuple((x, 0) for x in range(size))
    return {Move(tiles, row) for tiles in permutations(hand, size) if is_valid_line(tiles)}


def extensions(board, hand, play):
    """The legal plays that add one tile to an end of the run that `play` lies in."""
    placed = placed_by(play)
    after = board | placed
    spare = set(hand) - set(play.tiles)
    for dx, dy in (ACROSS, DOWN):
        run = run_through(after, play.cells[0], (dx, dy))
        if play.cells[-1] not in run:
            continue
        (first_x, first_y), (last_x, last_y) = run[0], run[-1]
        for cell in ((first_x - dx, first_y - dy), (last_x + dx, last_y + dy)):
            for tile in tiles_that_fit(after, cell, spare):
                yield play_of(placed | {cell: tile})


def plays(board, hand):
    """The set of all legal plays.

    Part of a valid line is valid, so any play can be built from one of its tiles that touches
    the board, by adding a tile at a time to either end, and be legal all the way.
    """
    if not board:
        return openings(hand)
    found = set()
    latest = {
        Move((tile,), (cell,))
        for cell in frontier(board)
        for tile in tiles_that_fit(board, cell, hand)
    }
    while latest:
        found |= latest
        latest = {longer for play in latest for longer in extensions(board, hand, play)}
    return found


def trades(state):
    """The set of all legal trades."""
    if not state.board:
        return set()
    sizes = range(1, min(len(state.hand), len(state.bag)) + 1)
    return {Move(sorted_tiles(tiles)) for size in sizes for tiles in combinations(state.hand, size)}


def goes_out(state, move):
    return len(move.cells) == len(state.hand) and not state.bag


def score(state, move):
    """The points of a legal move, with the bonus for going out."""
    if not move.cells:
        return 0
    lengths = [len(line) for line in lines_made(state.board, placed_by(move))]
    points = sum(lengths) + QWIRKLE_BONUS * lengths.count(FULL_LINE)
    if not lengths:
        points = 1  # a lone opening tile
    return points + GOING_OUT_BONUS * goes_out(state, move)


def rank(move, points):
    """The key that sorts moves into their documented order."""
    if not move.cells:
        return 1, -len(move.tiles), [KINDS.index(tile) for tile in move.tiles]
    x, y = move.cells[0]
    is_down = move.cells[-1][1] > y
    dx, dy = DOWN if is_down else ACROSS
    placed = placed_by(move)
    following = [(x + dx * distance, y + dy * distance) for distance in range(FULL_LINE)]
    tiles = [KINDS.index(placed[cell]) if cell in placed else -1 for cell in following]
    return 0, -points, y, x, is_down, tiles


def moves(state):
    """A dict from each legal move to its points, in the documented order."""
    if state.ending:
        return {}
    legal = (plays(state.board, state.hand) | trades(state)) or {PASS}
    scored = [(move, score(state, move)) for move in legal]
    return dict(sorted(scored, key=lambda pair: rank(*pair)))


def refusal(state, move):
    """Why `move` is illegal, or None if it is legal."""
    if state.ending:
        return "game-over"
    if not holds(state.hand, move.tiles):
        return "not-in-hand"
    if move.cells:
        return refusal_of_play(state.board, state.hand, move)
    if len(move.tiles) > len(state.bag):
        return "bag-too-small"
    if not state.board:
        return "must-move"
    if move == PASS and (state.bag or plays(state.board, state.hand)):
        return "must-move"
    return None


def refusal_of_play(board, hand, play):
    cells = play.cells
    if len(set(cells)) < len(cells) or any(cell in board for cell in cells):
        return "occupied"
    xs, ys = {x for x, _ in cells}, {y for _, y in cells}
    if len(xs) > 1 and len(ys) > 1:
        return "not-one-line"
    span = ((x, y) for x in range(min(xs), max(xs) + 1) for y in range(min(ys), max(ys) + 1))
    if any(cell not in board and cell not in cells for cell in span):
        return "gap"
    if board and not any(near in board for cell in cells for near in neighbours(cell)):
        return "not-connected"
    lines = lines_made(board, placed_by(play))
    if any(map(has_duplicate, lines)):
        return "duplicate"
    if any(map(has_mismatch, lines)):
        return "mismatch"
    if not board and len(cells) < longest_set(hand):
        return "short-opening"
    return None


def step(state, move, draws=()):
    """The state after a legal move and the tiles drawn for it. Raises ValueError otherwise."""
    if reason := refusal(state, move):
        raise ValueError(f"{move} is illegal: {reason}")
    kept = without(state.hand, move.tiles)
    due = min(FULL_HAND - len(kept), len(state.bag)) if move.cells else len(move.tiles)
    # Traded tiles are still in the hand here, so they cannot be drawn straight back.
    if len(draws) != due or not holds(state.bag, draws):
        raise ValueError(f"{move} draws {due} from {state.bag}, which {draws} is not")
    hands, scores = list(state.hands), list(state.scores)
    hands[state.to_move] = sorted_tiles([*kept, *draws])
    scores[state.to_move] += score(state, move)
    return State(
        board=state.board | placed_by(move) if move.cells else state.board,
        hands=tuple(hands),
        scores=tuple(scores),
        to_move=(state.to_move + 1) % len(hands),
        idle=0 if move.cells else state.idle + 1,
        turns_left=None if state.turns_left is None else state.turns_left - 1,
    )


def is_blocked(board):
    """Whether no tile off the board fits anywhere."""
    kinds = set(off_board(board))
    return bool(board) and not any(tiles_that_fit(board, cell, kinds) for cell in frontier(board))
