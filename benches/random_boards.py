"""Random valid boards of GameOne, for its tests and benchmarks."""

from random import Random
from typing import NamedTuple

from movewright import gameone

Squares = tuple[int, ...]

SIZES = range(24, 129)
ROW_SHAPES = ["forward", "backward", "scattered"]
ROW_LENGTH = 5


class Layout(NamedTuple):
    """`starts`, `safe` and `homes` are by colour."""

    size: int
    red: Squares
    starts: tuple[Squares, ...]
    safe: tuple[Squares, ...]
    homes: tuple[tuple[Squares, ...], ...]


def random_layout(rng: Random, size: int | None = None, rows: str | None = None) -> Layout:
    """Nothing is symmetric, so one colour may have much the better side."""
    size, rows = size or rng.choice(SIZES), rows or rng.choice(ROW_SHAPES)
    # Shuffling each row as one block keeps its squares together. Other squares are blocks of one.
    blocks = [ROW_LENGTH] * 4 + [1] * (size - 4 * ROW_LENGTH)
    rng.shuffle(blocks)
    turn = rng.randrange(size)
    ring = [(turn + square) % size for square in range(size)]
    if rows == "backward":
        ring.reverse()
    elif rows == "scattered":
        rng.shuffle(ring)
    pieces = [tuple(ring.pop(0) for _ in range(length)) for length in blocks]
    homes = rng.sample([piece for piece in pieces if len(piece) == ROW_LENGTH], 4)
    free = [piece[0] for piece in pieces if len(piece) == 1]
    rng.shuffle(free)

    def take(number: int) -> Squares:
        return tuple(free.pop() for _ in range(min(number, len(free))))

    starts = take(2), take(2)
    red, white_safe, grey_safe = (take(rng.randint(0, size // 10)) for _ in range(3))
    return Layout(size, red, starts, (white_safe, grey_safe), (tuple(homes[:2]), tuple(homes[2:])))


def toml_of(layout: Layout) -> str:
    lines = ["version = 1", f"squares = {layout.size}", f"red = {list(layout.red)}"]
    for colour, name in enumerate(["white", "grey"]):
        lines += [
            f"[{name}]",
            f"start = {list(layout.starts[colour])}",
            f"safe = {list(layout.safe[colour])}",
            f"home = {[list(row) for row in layout.homes[colour]]}",
        ]
    return "\n".join(lines)


def paired_wins(
    bot: str, opponent: str, layout: Layout, players: int, seeds: range
) -> list[tuple[float, float]]:
    """For each deal, the share of a win that `bot` has as white and as grey."""
    board = gameone.Board.parse(toml_of(layout))

    def wins_of_white(*by_colour: str) -> list[float]:
        policies = by_colour * (players // 2)
        scores = gameone.simulate(policies, len(seeds), seeds.start, threads=1, board=board)
        results = scores[:, :2].tolist()
        return [(white > grey) + (white == grey) / 2 for white, grey in results]

    as_grey = [1 - win for win in wins_of_white(opponent, bot)]
    return list(zip(wins_of_white(bot, opponent), as_grey, strict=True))
