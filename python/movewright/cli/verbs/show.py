"""`movewright GAME show FILE`"""

from argparse import Namespace

from movewright.cli.scenes import add_file_arguments, announcement, on_the_board, read_scene
from movewright.cli.verb import Verb
from movewright.core.messages import msg
from movewright.core.spec import Answer, AnySpec
from movewright.service import answers


def run(spec: AnySpec, options: Namespace) -> Answer:
    position, names = scene = read_scene(spec, options)
    last_turn = [[announcement(spec, turn, names)] for turn in position.history[-1:]]
    return on_the_board(spec, options, scene, None, Answer(answers.shown(scene), last_turn))


VERB = Verb("show", msg("draw a position, or a record at any turn"), add_file_arguments, run)
