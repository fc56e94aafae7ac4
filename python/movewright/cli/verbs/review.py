"""`movewright GAME review RECORD...`, or `review FOLDER --player BOT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from movewright.cli.scenes import check_picture, read_records, read_source
from movewright.cli.screen import remark_rows
from movewright.cli.verb import Verb, add_effort_arguments, searching
from movewright.cli.verbs.coaching import player_rows
from movewright.cli.verbs.review_games import habit_rows, report_rows
from movewright.core.caveats import caveat_texts
from movewright.core.coach import progress
from movewright.core.coach.review import Review, ReviewedTurn, chart_of
from movewright.core.coach.verdict import GRADE_NAMES, is_decided
from movewright.core.errors import OptionError
from movewright.core.messages import counted, msg, totals, vocabulary
from movewright.core.replay.replay import Mistake
from movewright.core.show import chart
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.source import write_text
from movewright.service.answers import naming_other_games


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="RECORD", nargs="+", help="records, - for standard input, or a tournament")
    add("--player", "--bot", metavar="NAME", help="whose turns to judge, game by game")
    add("--games", type=int, metavar="N", help="how many of a tournament's games (10)")
    add("--picture", metavar="OUT.svg", help="also draw the chance to win, or the trend, as SVG")
    add_effort_arguments(parser, msg("a fixed count of rollouts. The effort is for each turn"))


def run(spec: AnySpec, options: Namespace) -> Answer:
    options.file, *others = options.files
    if Path(options.file).is_dir() and not others:
        from movewright.cli.verbs.review_bot import review_bot

        return review_bot(options)
    if options.games is not None:
        raise OptionError(msg("--games is for a tournament's folder"))
    check_picture(options)
    if others or options.player is not None:
        return _review_games(spec, options)
    source = read_source(options)
    with searching(options, msg("Reviewing")) as settings, naming_other_games(spec, source):
        assert spec.review
        review = spec.review(source, **settings)
    _draw(options, chart_of(review))
    return Answer(review.to_dict(), review_rows(review), status=1 if review.problems else 0)


def _review_games(spec: AnySpec, options: Namespace) -> Answer:
    records = read_records(spec, options.files)
    with searching(options, msg("Reviewing")) as settings:
        report = progress.review_games(spec.the_coach(), records, options.player, **settings)
    status = int(any(review.problems for review in report.reviews))
    if records[1:]:
        _draw(options, progress.chart_of(report))
        return Answer(report.to_dict(), report_rows(report, options.files), status)
    [review] = report.reviews
    _draw(options, chart_of(review))
    rows = [*review_rows(review), [], *habit_rows(report)]
    return Answer(review.to_dict() | report.to_dict(), rows, status)


def _draw(options: Namespace, drawn: chart.Chart) -> None:
    if options.picture:
        write_text(options.picture, options.say(chart.picture(drawn)))


def review_rows(review: Review) -> Iterator[Row]:
    is_judged = any(review.chances)
    sections = [
        _worst_rows(review),
        _mistake_rows(counted(len(review.problems), "problem"), review.problems, "bold red"),
        _mistake_rows(msg("Left standing"), review.standing, "bold"),
        _turn_rows(review, is_judged) if review.turns else (),
        chart.draw(chart_of(review)) if is_judged else (),
        player_rows(msg("player"), review.players),
    ]
    for section in filter(None, map(list, sections)):
        yield from [*section, []]
    line = totals(review.names, review.scores)
    yield closing_row(line, len(review.turns), is_over=review.is_over, is_sound=not review.problems)
    if review.turns and not is_judged:
        yield [msg("No move is judged, since that takes the mover's hand.")]
    yield from ([text] for text in caveat_texts(review.caveats))


def closing_row(score_line: str, turns: int, *, is_over: bool, is_sound: bool) -> Row:
    stage = msg("Final score") if is_over else msg("After {}", counted(turns, "turn"))
    return [stage, ": ", score_line, ".", msg(" No problems.") if is_sound else ""]


def _worst_rows(review: Review) -> Iterator[Row]:
    if review.worst:
        yield [Span(msg("The turns that lost most"), "bold")]
    for turn in review.worst:
        assert turn.verdict
        played, best, grade, _, _, contrast = turn.verdict
        loss = msg("{:.1f} of spread", turn.spread_lost)
        if not is_decided(played, best):
            loss = msg("{:.1%} of the chance to win, and {}", turn.win_lost, loss)
        place = msg("Turn {}, {}", turn.number, review.names[turn.seat])
        yield [place, " (", GRADE_NAMES[grade], "): ", loss]
        for label, advice in ((msg("Played"), played), (msg("Best"), best)):
            points = msg(" for {}", advice.score) if advice.score else ""
            rest = ", ".join(map(str, (advice.plan or ())[1:]))
            plan = msg(", which could go on with {}", rest) if rest else ""
            yield from remark_rows(label + f": {advice.move}" + points + plan + ".")
        yield from remark_rows(contrast and contrast.sentence, "italic")


def _mistake_rows(title: str, mistakes: Sequence[Mistake], style: str) -> Iterator[Row]:
    if mistakes:
        yield [Span(title, style)]
    for mistake in mistakes:
        yield [msg("Line {} ({}): ", mistake.line, mistake.reason), mistake.message, "."]


def _turn_rows(review: Review, is_judged: bool) -> Iterator[Row]:
    headings = list(vocabulary("#", "player", "points", "total", "move").values())
    headings += vocabulary("win", "lost", "grade", "best move").values() if is_judged else ()
    shown = len(headings)
    cells = (
        [
            *(str(turn.number), review.names[turn.seat]),
            *(str(turn.score), str(turn.scores[turn.seat]), turn.move, *_verdict(turn)),
        ][:shown]
        for turn in review.turns
    )
    yield from table(headings, cells, align="><>><>><<"[:shown])


def _verdict(turn: ReviewedTurn) -> list[str]:
    if (verdict := turn.verdict) is None:
        return [""] * 4
    lost = msg("{:.1f}", verdict.lost) if round(verdict.lost, 1) else ""
    better = str(verdict.best.move) if lost or verdict.is_fault else ""
    return [f"{verdict.played.win:.0%}", lost, GRADE_NAMES[verdict.grade], better]


VERB = Verb("review", msg("check a record, and show where points were lost"), add_arguments, run)
