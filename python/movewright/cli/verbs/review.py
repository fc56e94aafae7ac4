"""`movewright GAME review RECORD`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from movewright.cli.scenes import check_picture, read_source
from movewright.cli.screen import remark_rows
from movewright.cli.thinking import add_effort_arguments, effort_settings, progress_bar
from movewright.cli.verb import Verb
from movewright.core.caveats import caveat_texts
from movewright.core.phrases import counted
from movewright.core.replay.replay import Mistake
from movewright.core.replay.review import Review, ReviewedTurn, chart_of
from movewright.core.show import chart
from movewright.core.show.styled import Answer, Row, Span, table
from movewright.core.spec import AnySpec
from movewright.core.text.files import write_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="RECORD", help="a record; - for standard input")
    parser.add_argument("--picture", metavar="OUT.svg", help="also draw the chance to win as SVG")
    add_effort_arguments(parser, "a fixed count of rollouts. The effort is for each turn")


def run(spec: AnySpec, options: Namespace) -> Answer:
    check_picture(options)
    source = read_source(options)
    with progress_bar("Reviewing") as progress:
        assert spec.review
        review = spec.review(source, **effort_settings(options), progress=progress)
    if options.picture:
        write_text(options.picture, chart.picture(chart_of(review)))
    return Answer(review.to_dict(), _rows(review), status=1 if review.problems else 0)


def _rows(review: Review) -> Iterator[Row]:
    is_judged = any(review.chances)
    sections = [
        _worst_rows(review),
        _mistake_rows(counted(len(review.problems), "problem"), review.problems, "bold red"),
        _mistake_rows("Left standing", review.standing, "bold"),
        _turn_rows(review, is_judged) if review.turns else (),
        chart.draw(chart_of(review)) if is_judged else (),
    ]
    for section in filter(None, map(list, sections)):
        yield from [*section, []]
    totals = ", ".join(f"{n}: {s}" for n, s in zip(review.names, review.scores, strict=True))
    stage = "Final score" if review.is_over else f"After {counted(len(review.turns), 'turn')}"
    yield [f"{stage}: {totals}.", "" if review.problems else " No problems."]
    if review.turns and not is_judged:
        yield ["No move is judged, since that takes the mover's hand."]
    yield from ([text] for text in caveat_texts(review.caveats))


def _worst_rows(review: Review) -> Iterator[Row]:
    if review.worst:
        yield [Span("The turns that lost most", "bold")]
    for turn in review.worst:
        assert turn.best
        assert turn.played
        yield [
            f"Turn {turn.number}, {review.names[turn.seat]}: "
            f"{turn.win_lost:.1%} of the chance to win, and {turn.spread_lost:.1f} of spread"
        ]
        for label, advice in (("Played", turn.played), ("Best", turn.best)):
            points = f" for {advice.score}" if advice.score else ""
            rest = ", ".join(map(str, (advice.plan or ())[1:]))
            plan = f", which could go on with {rest}" if rest else ""
            yield from remark_rows(f"{label}: {advice.move}{points}{plan}. {advice.why or ''}")


def _mistake_rows(title: str, mistakes: Sequence[Mistake], style: str) -> Iterator[Row]:
    if mistakes:
        yield [Span(title, style)]
    for mistake in mistakes:
        yield [f"Line {mistake.line} ({mistake.reason}): {mistake.message}."]


def _turn_rows(review: Review, is_judged: bool) -> Iterator[Row]:
    headings = ["#", "player", "points", "total", "move", "win", "lost", "spread lost", "best move"]
    shown = len(headings) if is_judged else headings.index("win")
    cells = (
        [
            *(str(turn.number), review.names[turn.seat]),
            *(str(turn.score), str(turn.scores[turn.seat]), turn.move, *_verdict(turn)),
        ][:shown]
        for turn in review.turns
    )
    yield from table(headings[:shown], cells, align="><>><>>><"[:shown])


def _verdict(turn: ReviewedTurn) -> list[str]:
    if turn.played is None or turn.best is None:
        return [""] * 4
    win = f"{turn.played.win:.0%}"
    if turn.best.move == turn.played.move:
        return [win, "", "", "the same"]
    return [win, f"{turn.win_lost:.1%}", f"{turn.spread_lost:.1f}", str(turn.best.move)]


VERB = Verb("review", "check a record, and show where points were lost", add_arguments, run)
