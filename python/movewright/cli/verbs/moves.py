"""`movewright GAME moves FILE`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from movewright.cli.scenes import add_file_arguments, on_the_board, read_movers_scene
from movewright.cli.screen import remark_rows
from movewright.cli.verb import Verb
from movewright.core.messages import counted, msg, vocabulary
from movewright.core.options import whole_number
from movewright.core.play.protocols import Json
from movewright.core.show.styled import Row, table
from movewright.core.spec import Answer, AnySpec
from movewright.service import answers


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("--top", type=int, metavar="N", help="list only the first N")


def run(spec: AnySpec, options: Namespace) -> Answer:
    top = None if options.top is None else whole_number("--top", options.top, 1)
    scene = read_movers_scene(spec, options)
    data, moves = answers.moves(spec, scene.position, top)
    answer = Answer(data, move_rows(data))
    return on_the_board(spec, options, scene, moves[0] if moves else None, answer)


def move_rows(data: Json) -> Iterator[Row]:
    if moves := data["moves"]:
        keys = ["score", "move"] if "score" in moves[0] else ["move"]
        cells = ([str(n), *(str(move[key]) for key in keys)] for n, move in enumerate(moves, 1))
        headings = ["#", *map(vocabulary("score", "move").__getitem__, keys)]
        heading, *rows = table(headings, cells, align=">" * len(keys) + "<")
        yield heading
        for move, row in zip(moves, rows, strict=True):
            yield row
            yield from remark_rows(move.get("words"), "italic")
    yield [counted(data["count"], "legal move") + "."]


VERB = Verb("moves", msg("list every legal move"), add_arguments, run)
