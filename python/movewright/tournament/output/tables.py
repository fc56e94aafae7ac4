"""Results in words and tables, which the terminal and the report both show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from movewright.core.caveats import caveat_texts
from movewright.core.messages import Message, Plural, msg, vocabulary
from movewright.core.play.protocols import Json
from movewright.core.show.styled import Span, table
from movewright.tournament.stats.head_to_head import elo_lead
from movewright.tournament.stats.intervals import Interval
from movewright.tournament.stats.summary import Change, Standing, Summary

_NOTHING = "-"
_FAULTS_LISTED = 5


class TextTable(NamedTuple):
    """The first column holds names, and the others figures."""

    headings: list[str]
    cells: list[list[str]]


def rows(results: Summary) -> Iterator[list[Span]]:
    yield [Span(headline(results), "bold")]
    tables = [bots_table(results), places_table("", places(results))]
    if len(results.bots) > 2:
        tables.insert(1, cross_table(results))
    if results.less_luck:
        tables.insert(1, luck_table(results.less_luck))
    if results.comparison:
        tables.append(comparison_table(results))
    for headings, cells in tables:
        yield []
        yield from table(headings, cells, align="<" + ">" * (len(headings) - 1))
    yield []
    yield from ([Span(remark)] for remark in remarks(results))
    yield from ([Span(msg("Forfeit {}", fault))] for fault in results.faults[:_FAULTS_LISTED])


def headline(results: Summary) -> str:
    settings = results.settings
    games = Plural("{:,} game", "{:,} games", results.games)
    deals = Plural("{:,} deal", "{:,} deals", results.deals)
    words = msg("{} for {}: {} on {}, seed {}")
    return words.format(settings["game"], settings["players"], games, deals, settings["seed"])


def places(results: Summary) -> list[Standing]:
    """The standings by seat and by turn order, with names for people."""
    standings = [*results.seats, *results.turn_order]
    named = zip(standings, _place_names(results), strict=True)
    return [each._replace(name=name) for each, name in named]


def _place_names(results: Summary) -> list[str]:
    seats = [msg("seat {}", seat) for seat in range(len(results.seats))]
    return seats + [msg("opener") + (f" +{n}" if n else "") for n in range(len(results.turn_order))]


def remarks(results: Summary) -> Iterator[str]:
    if results.settings.get("twins"):
        yield msg("Every side has the same bot, so any gap between the bots is luck.")
    elif len(results.bots) == 2:
        yield from _duel(results)
    if test := results.sprt:
        first, second = (bot.name for bot in results.bots)
        finding = {
            "H1": msg("H1 accepted: {} leads {} by more than {:g} Elo", first, second, test.elo0),
            "H0": msg("H0 accepted: {} does not lead {} by {:g} Elo", first, second, test.elo1),
            None: msg("not settled, so play more games"),
        }[test.accepted]
        bounds = range_text(test.bounds, ".2f")
        yield msg("SPRT: {} (LLR {:.2f}, bounds {}).", finding, test.llr, bounds)
    if results.comparison:
        yield msg("The other rules are {}.", _spell_rules(results.comparison.rules))
    yield msg("Ranges and +/- are 95% intervals, in which a deal's replays are one sample.")
    if results.games % (cycle := results.cycle) and not (test and test.accepted):
        yield msg("The seating is fully balanced only after a multiple of {:,} games.", cycle)
    yield from caveat_texts(results._caveats)


def _duel(results: Summary) -> Iterator[str]:
    """The answer, for two bots: which is better, by how much, and how surely."""
    if met := results.cross_table[0][1]:
        leader = 0 if met.rate >= 0.5 else 1
        _, rate, (low, high) = results.cross_table[leader][1 - leader] or met
        first, second = results.bots[leader].name, results.bots[1 - leader].name
        if rate == 1:
            least = msg(", by at least {:.0f} Elo", elo_lead(low)) if low > 0.5 else ""
            lead = msg("always ahead") + least
        else:
            most = msg("any lead") if high == 1 else f"{elo_lead(high):+.0f}"
            lead = msg("{:+.0f} Elo ({:+.0f} to {})", elo_lead(rate), elo_lead(low), most)
        doubt = msg("more than luck would explain") if low > 0.5 else msg("which may be luck")
        yield msg("{} against {}: {}, {}.", first, second, lead, doubt)


def bots_table(results: Summary) -> TextTable:
    headings, cells = places_table(msg("bot"), results.bots)
    for row, bot in zip(cells, results.bots, strict=True):
        row += [_with_margin(bot.rating, bot.rating_interval, "+.0f"), _time(bot.seconds_per_move)]
        row.append(msg("{:,}", bot.forfeits))
    return TextTable([*headings, "Elo", msg("a move"), msg("forfeits")], cells)


def places_table(heading: str, standings: Sequence[Standing]) -> TextTable:
    cells = [
        [
            each.name,
            msg("{:,}", each.games),
            _NOTHING if each.win_rate is None else figure(each.win_rate, ".1%"),
            range_text(each.win_interval, ".1%"),
            _with_margin(each.mean_score, each.score_interval, ".1f"),
            _with_margin(each.mean_spread, each.spread_interval, "+.1f"),
        ]
        for each in standings
    ]
    headings = vocabulary("games", "wins", "range", "score", "spread").values()
    return TextTable([heading, *headings], cells)


def luck_table(standings: Sequence[Standing]) -> TextTable:
    headings, cells = places_table(msg("less luck"), standings)
    headings, *cells = ([*row[:-2], row[-1]] for row in [headings, *cells])
    return TextTable(headings, cells)


def comparison_table(results: Summary) -> TextTable:
    assert results.comparison
    _, _, bots, seats, turn_order = results.comparison
    names = [*(bot.name for bot in bots), *_place_names(results)]
    cells = [
        [
            name,
            figure(wins.compared, ".1%") if wins else _NOTHING,
            *map(_difference, (wins, score, spread), ("+.1%", "+.1f", "+.1f")),
        ]
        for name, (_, wins, score, spread) in zip(names, bots + seats + turn_order, strict=True)
    ]
    changes = (msg("change in {}", word) for word in vocabulary("wins", "score", "spread").values())
    return TextTable([msg("other rules"), msg("wins"), *changes], cells)


def _difference(change: Change | None, style: str) -> str:
    return _with_margin(change.difference, change.interval, style) if change else _NOTHING


def _spell_rules(rules: Json) -> str:
    """A sheet or a board goes by its key alone."""
    texts = {
        key: ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        for key, value in rules.items()
    }
    return " ".join(key if "\n" in text else f"{key}={text}" for key, text in texts.items())


def cross_table(results: Summary) -> TextTable:
    """Rivals go by number, since their names would make it too wide."""
    cells = [
        [f"{number} {bot.name}", *(figure(met.rate, ".1%") if met else _NOTHING for met in row)]
        for number, (bot, row) in enumerate(zip(results.bots, results.cross_table, strict=True), 1)
    ]
    return TextTable([msg("finished ahead of"), *(str(n + 1) for n in range(len(cells)))], cells)


def figure(value: float, style: str) -> str:
    """With the decimal mark of the reader's language."""
    return Message(f"{{:{style}}}", value)


def range_text(interval: Interval | None, style: str) -> str:
    return msg("{} to {}", *(figure(end, style) for end in interval)) if interval else _NOTHING


def _with_margin(value: float | None, interval: Interval | None, style: str) -> str:
    if value is None:
        return _NOTHING
    margin = " +/-" + figure(interval[1] - value, style.lstrip("+")) if interval else ""
    return figure(value, style) + margin


def _time(seconds: float | None) -> str:
    if seconds is None:
        return _NOTHING
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("us", 1e6)
    return msg("{:.1f} {}", seconds * scale, unit)
