"""`movewright ahrbol review RECORD`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from movewright.ahrbol import reviews
from movewright.cli.scenes import read_source
from movewright.cli.screen import remark_rows
from movewright.cli.verb import Verb, add_effort_arguments, searching
from movewright.cli.verbs.review import closing_row
from movewright.core.messages import msg, totals, vocabulary
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import Answer, AnySpec


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="RECORD", help="a record; - for standard input")
    add_effort_arguments(parser, msg("a fixed count of nodes for each word of a chain"))


def run(spec: AnySpec, options: Namespace) -> Answer:
    source, deck = read_source(options), spec.data_file.given if spec.data_file else None
    with searching(options, msg("Reviewing")) as settings:
        review = reviews.review(source, deck=deck, **settings)
    return Answer(review.to_dict(), _rows(review), status=1 if review.problems else 0)


def _rows(review: reviews.Review) -> Iterator[Row]:
    cells = (
        [str(turn.number), review.names[turn.seat], "+1" * turn.score, turn.move]
        for turn in review.turns
    )
    headings = vocabulary("#", "player", "point", "move").values()
    heading, *rows = table(list(headings), cells, align="><><")
    yield heading
    for turn, row in zip(review.turns, rows, strict=True):
        yield row
        if missed := turn.missed:
            yield from remark_rows(msg("Better: {}. {}", missed.move, missed.why), "italic")
    yield []
    for problem in review.problems:
        place = msg("Line {} ({}): ", problem.line, problem.reason)
        yield [Span(place, "bold red"), problem.message, "."]
    line = totals(review.names, review.scores)
    yield closing_row(line, len(review.turns), is_over=review.is_over, is_sound=not review.problems)


VERB = Verb("review", msg("check a record, and show what was overlooked"), add_arguments, run)
