"""`movewright GAME moves FILE`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Any

from movewright.cli.scenes import add_file_arguments, on_the_board, read_movers_scene
from movewright.cli.screen import remark_rows
from movewright.core.options import whole_number
from movewright.core.phrases import counted
from movewright.core.show.styled import Answer, Row, table
from movewright.core.spec import AnySpec, Verb


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("--top", type=int, metavar="N", help="list only the first N")


def run(spec: AnySpec, options: Namespace) -> Answer:
    top = None if options.top is None else whole_number("--top", options.top, 1)
    scene = read_movers_scene(spec, options)
    moves = spec.ranked_moves(scene.position)
    listed = [spec.list_move(scene.position, move) for move in moves[:top]]
    answer = Answer({"moves": listed, "count": len(moves)}, move_rows(listed, len(moves)))
    return on_the_board(spec, options, scene, moves[0] if moves else None, answer)


def move_rows(moves: Sequence[dict[str, Any]], total: int) -> Iterator[Row]:
    if moves:
        keys = ["score", "move"] if "score" in moves[0] else ["move"]
        cells = ([str(n), *(str(move[key]) for key in keys)] for n, move in enumerate(moves, 1))
        heading, *rows = table(["#", *keys], cells, align=">" * len(keys) + "<")
        yield heading
        for move, row in zip(moves, rows, strict=True):
            yield row
            yield from remark_rows(move.get("words"), "italic")
    yield [f"{counted(total, 'legal move')}."]


VERB = Verb("moves", "list every legal move", add_arguments, run)
