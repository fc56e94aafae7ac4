"""`movewright GAME score FILE MOVE`"""

from argparse import ArgumentParser, Namespace

from movewright.cli.scenes import add_file_arguments, on_the_board, read_scene
from movewright.core.errors import IllegalMove
from movewright.core.show.styled import Answer, Row, Span
from movewright.core.spec import AnySpec, Verb


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("move", metavar="MOVE", nargs="+", help="the move, with or without quotes")


def run(spec: AnySpec, options: Namespace) -> Answer:
    scene = read_scene(spec, options)
    try:
        move = scene.position.move(" ".join(options.move))
    except IllegalMove as illegal:
        data = {"reason": illegal.reason, "message": illegal.message, "cells": illegal.cells}
        refusal = Answer({"legal": False} | data, [refusal_row(illegal)], status=1)
        return on_the_board(spec, options, scene, None, refusal)
    data, rows, _ = spec.itemise(scene.position, move)
    answer = Answer({"legal": True, "move": str(move)} | data, rows)
    return on_the_board(spec, options, scene, move, answer)


def refusal_row(illegal: IllegalMove) -> Row:
    return [Span(f"Illegal ({illegal.reason}): ", "bold red"), f"{illegal}."]


VERB = Verb("score", "itemise a move's points, or say why it is illegal", add_arguments, run)
