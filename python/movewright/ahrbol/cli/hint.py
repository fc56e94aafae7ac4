"""`movewright ahrbol hint FILE`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import cast

from movewright.ahrbol.position import Position
from movewright.cli.scenes import add_file_arguments, on_the_board, read_scene
from movewright.cli.screen import remark_rows
from movewright.cli.verb import Verb, add_effort_arguments, searching
from movewright.core.messages import msg
from movewright.core.search.advice import Advice
from movewright.core.show.styled import Row, Span, padded, width_of
from movewright.core.spec import Answer, AnySpec
from movewright.service.answers import hints

_USUAL_TOP = 5


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    usual = msg("0.07 seconds. Only a word chain is searched; a rollout is a node")
    add_effort_arguments(parser, usual)
    add = parser.add_argument
    add("--top", type=int, metavar="N", help="moves to show (for a roll all, or else 5)")
    add("--consider", action="append", default=[], metavar="MOVE", help="also rank this move")


def run(spec: AnySpec, options: Namespace) -> Answer:
    scene, top = read_scene(spec, options), options.top
    position = cast(Position, scene.position)
    if top is None and position.game not in ("abc", "speed"):
        top = _USUAL_TOP
    with searching(options, msg("Thinking")) as settings:
        advice = spec.hint(position, top=top, consider=options.consider, **settings)
    answer = Answer({"moves": hints(spec, position, advice)}, _rows(spec, position, advice))
    return on_the_board(spec, options, scene, advice[0].move if advice else None, answer)


def _rows(spec: AnySpec, position: Position, advice: Sequence[Advice]) -> Iterator[Row]:
    if not advice:
        yield [msg("There is no move to make.")]
    width = max((width_of(str(entry.move)) for entry in advice), default=0)
    for rank, entry in enumerate(advice, 1):
        move: Row = [f"{rank:>3}  ", Span(padded(str(entry.move), width), "bold")]
        if entry.score:
            yield [*move, "  ", entry.why or ""]
        else:
            yield [*move, "  ", spec.describe(position, entry.move)]
            yield from remark_rows(entry.why, indent=5)


_SUMMARY = msg("every answer for a roll, or the best card, word or question")
VERB = Verb("hint", _SUMMARY, add_arguments, run)
