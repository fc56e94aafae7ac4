"""Results in words and tables, which the terminal and the report both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from movewright.core.caveats import caveat_texts
from movewright.core.show.styled import Span, table
from movewright.tournament.stats.head_to_head import elo_lead
from movewright.tournament.stats.intervals import Interval
from movewright.tournament.stats.summary import Standing, Summary

_NOTHING = "-"
_FAULTS_LISTED = 5


class TextTable(NamedTuple):
    """The first column holds names, and the others figures."""

    headings: list[str]
    cells: list[list[str]]


def rows(results: Summary) -> Iterator[list[Span]]:
    yield [Span(headline(results), "bold")]
    tables = [bots_table(results), places_table("", [*results.seats, *results.turn_order])]
    if len(results.bots) > 2:
        tables.insert(1, cross_table(results))
    for headings, cells in tables:
        yield []
        yield from table(headings, cells, align="<" + ">" * (len(headings) - 1))
    yield []
    yield from ([Span(remark)] for remark in remarks(results))
    yield from ([Span(f"Forfeit {fault}")] for fault in results.faults[:_FAULTS_LISTED])


def headline(results: Summary) -> str:
    settings = results.settings
    return (
        f"{settings['game']} for {settings['players']}: {_count(results.games, 'game')} on "
        f"{_count(results.deals, 'deal')}, seed {settings['seed']}"
    )


def remarks(results: Summary) -> Iterator[str]:
    if len(results.bots) == 2:
        yield from _duel(results)
    if test := results.sprt:
        first, second = (bot.name for bot in results.bots)
        finding = {
            "H1": f"H1 accepted: {first} leads {second} by more than {test.elo0:g} Elo",
            "H0": f"H0 accepted: {first} does not lead {second} by {test.elo1:g} Elo",
            None: "not settled, so play more games",
        }[test.accepted]
        yield f"SPRT: {finding} (LLR {test.llr:.2f}, bounds {range_text(test.bounds, '.2f')})."
    yield "Ranges and +/- are 95% intervals, in which a deal's replays are one sample."
    if results.games % results.cycle and not (results.sprt and results.sprt.accepted):
        yield f"The seating is fully balanced only after a multiple of {results.cycle:,} games."
    yield from caveat_texts(results._caveats)


def _duel(results: Summary) -> Iterator[str]:
    """The answer, for two bots: which is better, by how much, and how surely."""
    if met := results.cross_table[0][1]:
        leader = 0 if met.rate >= 0.5 else 1
        _, rate, (low, high) = results.cross_table[leader][1 - leader] or met
        first, second = results.bots[leader].name, results.bots[1 - leader].name
        if rate == 1:
            lead = "always ahead" + (f", by at least {elo_lead(low):.0f} Elo" if low > 0.5 else "")
        else:
            most = "any lead" if high == 1 else f"{elo_lead(high):+.0f}"
            lead = f"{elo_lead(rate):+.0f} Elo ({elo_lead(low):+.0f} to {most})"
        doubt = "more than luck would explain" if low > 0.5 else "which may be luck"
        yield f"{first} against {second}: {lead}, {doubt}."


def bots_table(results: Summary) -> TextTable:
    headings, cells = places_table("bot", results.bots)
    for row, bot in zip(cells, results.bots, strict=True):
        row += [_with_margin(bot.rating, bot.rating_interval, "+.0f"), _time(bot.seconds_per_move)]
        row.append(f"{bot.forfeits:,}")
    return TextTable([*headings, "Elo", "a move", "forfeits"], cells)


def places_table(heading: str, standings: Sequence[Standing]) -> TextTable:
    cells = [
        [
            each.name,
            f"{each.games:,}",
            _NOTHING if each.win_rate is None else f"{each.win_rate:.1%}",
            range_text(each.win_interval, ".1%"),
            _with_margin(each.mean_score, each.score_interval, ".1f"),
            _with_margin(each.mean_spread, each.spread_interval, "+.1f"),
        ]
        for each in standings
    ]
    return TextTable([heading, "games", "wins", "range", "score", "spread"], cells)


def cross_table(results: Summary) -> TextTable:
    """Rivals go by number, since their names would make it too wide."""
    cells = [
        [f"{number} {bot.name}", *(f"{met.rate:.1%}" if met else _NOTHING for met in row)]
        for number, (bot, row) in enumerate(zip(results.bots, results.cross_table, strict=True), 1)
    ]
    return TextTable(["finished ahead of", *(str(n + 1) for n in range(len(cells)))], cells)


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def range_text(interval: Interval | None, style: str) -> str:
    return f"{interval[0]:{style}} to {interval[1]:{style}}" if interval else _NOTHING


def _with_margin(value: float | None, interval: Interval | None, style: str) -> str:
    if value is None:
        return _NOTHING
    return f"{value:{style}}" + (
        f" +/-{interval[1] - value:{style.lstrip('+')}}" if interval else ""
    )


def _time(seconds: float | None) -> str:
    if seconds is None:
        return _NOTHING
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("us", 1e6)
    return f"{seconds * scale:.1f} {unit}"
