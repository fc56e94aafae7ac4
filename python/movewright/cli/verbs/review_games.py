"""`movewright GAME review RECORD... --player NAME`"""

from collections.abc import Iterator

from movewright.cli.verbs.coaching import player_rows
from movewright.core.coach.progress import Report, chart_of
from movewright.core.messages import msg, vocabulary
from movewright.core.show import chart
from movewright.core.show.styled import Row, Span, table


def report_rows(report: Report, files: list[str]) -> Iterator[Row]:
    total = report.total
    if total.lost is None:
        yield [msg("No move is judged, since that takes the mover's hand.")]
        return
    games = [
        game._replace(name=f"{number} {file}")
        for number, (game, file) in enumerate(zip(report.games, files, strict=True), 1)
    ]
    yield [Span(msg("The games of {}", total.name), "bold")]
    yield from player_rows(msg("game"), [*games, total._replace(name=msg("all"))])
    yield []
    yield from chart.draw(chart_of(report))
    if trend := report.trend:
        yield [trend.sentence]
    yield []
    yield from habit_rows(report)
    for file, review in zip(files, report.reviews, strict=True):
        for problem in review.problems:
            yield [msg("{}, line {}: ", file, problem.line), problem.message, "."]


def habit_rows(report: Report) -> Iterator[Row]:
    cells = [[habit.name, str(habit.turns), msg("{:.1f}", habit.lost)] for habit in report.habits]
    headings = list(vocabulary("kind of mistake", "turns", "lost").values())
    yield from table(headings, cells, align="<>>") if cells else [[msg("No mistake was found.")]]
