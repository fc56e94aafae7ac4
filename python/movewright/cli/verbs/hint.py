"""`movewright GAME hint FILE`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from movewright.cli.scenes import add_file_arguments, on_the_board, read_movers_scene
from movewright.core.advice import Advice
from movewright.core.front_end import Answer, FrontEnd, Verb
from movewright.core.styled import Row, Span, table

# A column is shown if the advice has that field.
_FIGURES: dict[str, Callable[[Any], str]] = {
    "score": str,
    "worth": "{:.1f}".format,
    "win": "{:.1%}".format,
    "win_interval": "{0[0]:.0%}-{0[1]:.0%}".format,
    "spread": "{:+.1f}".format,
}


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--seconds", type=float, metavar="S", help="the most time to think")
    effort.add_argument("--rollouts", type=int, metavar="N", help="the most games to play out")
    parser.add_argument("--seed", type=int, metavar="N", help="fixes what a search draws")
    parser.add_argument("--threads", type=int, metavar="N", help="the most threads to use")
    parser.add_argument("--top", type=int, default=5, metavar="N", help="moves to show (5)")
    parser.add_argument(
        "--consider", action="append", default=[], metavar="MOVE", help="also rank this move"
    )


def run(front_end: FrontEnd, options: Namespace) -> Answer:
    scene = read_movers_scene(front_end, options)
    position = scene.position
    settings = ("seconds", "rollouts", "seed", "threads", "top", "consider")
    advice = front_end.hint(position, **{name: getattr(options, name) for name in settings})
    moves = [
        entry.to_dict() | {"words": front_end.describe(position, entry.move)} for entry in advice
    ]
    answer = Answer({"moves": moves}, advice_rows(front_end, position, advice))
    return on_the_board(front_end, options, scene, advice[0].move if advice else None, answer)


def advice_rows(front_end: FrontEnd, position: Any, advice: Sequence[Advice]) -> Iterator[Row]:
    if not advice:
        yield ["There is no move to make."]
        return
    fields = [name for name in _FIGURES if all(getattr(a, name) is not None for a in advice)]
    cells = (
        [str(rank), *(_FIGURES[name](getattr(entry, name)) for name in fields), str(entry.move)]
        for rank, entry in enumerate(advice, 1)
    )
    heading, *rows = table(["#", *fields, "move"], cells, align=">" * (len(fields) + 1) + "<")
    indent = " " * heading[0].text.rindex("move")
    yield heading
    for entry, row in zip(advice, rows, strict=True):
        yield row
        for remark in filter(None, (front_end.describe(position, entry.move), entry.why)):
            yield [indent, Span(remark, "italic")]


VERB = Verb("hint", "rank the best moves, and say them in words", add_arguments, run)
