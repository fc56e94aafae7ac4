"""`movewright GAME score FILE MOVE`"""

from argparse import ArgumentParser, Namespace

from movewright.cli.scenes import add_file_arguments, on_the_board, read_scene
from movewright.cli.verb import Verb
from movewright.core.errors import IllegalMove
from movewright.core.messages import msg
from movewright.core.show.styled import Row, Span
from movewright.core.spec import Answer, AnySpec
from movewright.service import answers


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("move", metavar="MOVE", nargs="+", help="the move, with or without quotes")


def run(spec: AnySpec, options: Namespace) -> Answer:
    scene = read_scene(spec, options)
    try:
        move = scene.position.move(" ".join(options.move))
    except IllegalMove as illegal:
        refusal = Answer(answers.illegal(illegal), [refusal_row(illegal)], status=1)
        return on_the_board(spec, options, scene, None, refusal)
    return on_the_board(spec, options, scene, move, answers.legal(spec, scene.position, move))


def refusal_row(illegal: IllegalMove) -> Row:
    return [Span(msg("Illegal ({}): ", illegal.reason), "bold red"), illegal.message + "."]


VERB = Verb("score", msg("itemise a move's points, or say why it is illegal"), add_arguments, run)
