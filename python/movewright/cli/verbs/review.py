"""`movewright GAME review RECORD`, or `review FOLDER --player BOT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from movewright.cli.scenes import check_picture, read_source
from movewright.cli.screen import remark_rows
from movewright.cli.verb import Verb, add_effort_arguments, searching
from movewright.core.caveats import caveat_texts
from movewright.core.errors import OptionError
from movewright.core.messages import counted, msg, totals, vocabulary
from movewright.core.replay.replay import Mistake
from movewright.core.replay.review import Review, ReviewedTurn, chart_of
from movewright.core.show import chart
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import Answer, AnySpec
from movewright.core.text.source import write_text
from movewright.service.answers import naming_other_games


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="RECORD", help="a record, - for standard input, or a tournament's folder"
    )
    parser.add_argument("--player", "--bot", metavar="NAME", help="the bot to review in a folder")
    parser.add_argument("--games", type=int, metavar="N", help="how many of its games (10)")
    parser.add_argument("--picture", metavar="OUT.svg", help="also draw the chance to win as SVG")
    add_effort_arguments(parser, msg("a fixed count of rollouts. The effort is for each turn"))


def run(spec: AnySpec, options: Namespace) -> Answer:
    if Path(options.file).is_dir():
        from movewright.cli.verbs.review_bot import review_bot

        return review_bot(options)
    if (options.player, options.games) != (None, None):
        raise OptionError(msg("--player and --games are for a tournament's folder"))
    check_picture(options)
    source = read_source(options)
    with searching(options, msg("Reviewing")) as settings, naming_other_games(spec, source):
        assert spec.review
        review = spec.review(source, **settings)
    if options.picture:
        write_text(options.picture, options.say(chart.picture(chart_of(review))))
    return Answer(review.to_dict(), review_rows(review), status=1 if review.problems else 0)


def review_rows(review: Review) -> Iterator[Row]:
    is_judged = any(review.chances)
    sections = [
        _worst_rows(review),
        _mistake_rows(counted(len(review.problems), "problem"), review.problems, "bold red"),
        _mistake_rows(msg("Left standing"), review.standing, "bold"),
        _turn_rows(review, is_judged) if review.turns else (),
        chart.draw(chart_of(review)) if is_judged else (),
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
        assert turn.best
        assert turn.played
        losses = turn.win_lost, turn.spread_lost
        loss = msg("{:.1%} of the chance to win, and {:.1f} of spread", *losses)
        yield [msg("Turn {}, {}: ", turn.number, review.names[turn.seat]), loss]
        for label, advice in ((msg("Played"), turn.played), (msg("Best"), turn.best)):
            points = msg(" for {}", advice.score) if advice.score else ""
            rest = ", ".join(map(str, (advice.plan or ())[1:]))
            plan = msg(", which could go on with {}", rest) if rest else ""
            said = label + f": {advice.move}" + points + plan
            yield from remark_rows(said + ". " + (advice.why or ""))


def _mistake_rows(title: str, mistakes: Sequence[Mistake], style: str) -> Iterator[Row]:
    if mistakes:
        yield [Span(title, style)]
    for mistake in mistakes:
        yield [msg("Line {} ({}): ", mistake.line, mistake.reason), mistake.message, "."]


def _turn_rows(review: Review, is_judged: bool) -> Iterator[Row]:
    headings = list(vocabulary("#", "player", "points", "total", "move").values())
    headings += vocabulary("win", "lost", "spread lost", "best move").values() if is_judged else ()
    shown = len(headings)
    cells = (
        [
            *(str(turn.number), review.names[turn.seat]),
            *(str(turn.score), str(turn.scores[turn.seat]), turn.move, *_verdict(turn)),
        ][:shown]
        for turn in review.turns
    )
    yield from table(headings, cells, align="><>><>>><"[:shown])


def _verdict(turn: ReviewedTurn) -> list[str]:
    if turn.played is None or turn.best is None:
        return [""] * 4
    win = f"{turn.played.win:.0%}"
    if turn.best.move == turn.played.move:
        return [win, "", "", msg("the same")]
    return [win, msg("{:.1%}", turn.win_lost), msg("{:.1f}", turn.spread_lost), str(turn.best.move)]


VERB = Verb("review", msg("check a record, and show where points were lost"), add_arguments, run)
