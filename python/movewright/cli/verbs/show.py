"""`movewright GAME show FILE`"""

from argparse import Namespace

from movewright.cli.scenes import add_file_arguments, on_the_board, read_scene
from movewright.core.front_end import Answer, FrontEnd, Verb


def run(front_end: FrontEnd, options: Namespace) -> Answer:
    position, names = scene = read_scene(front_end, options)
    data = position.to_dict() | {"names": names, "text": str(position)}
    last_turn = [
        [f"{names[t.seat]} {front_end.announce(t, names)}."] for t in position.history[-1:]
    ]
    return on_the_board(front_end, options, scene, None, Answer(data, last_turn))


VERB = Verb("show", "draw a position, or a record at any turn", add_file_arguments, run)
