"""The report: one page of HTML, with no script and nothing to fetch."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from math import inf

from movewright.core.messages import Say, laid_out, msg
from movewright.core.show.svg import ACCENT, INK, RULE
from movewright.tournament.output import tables
from movewright.tournament.output.plots import Estimate, interval_plot
from movewright.tournament.stats.head_to_head import Meeting
from movewright.tournament.stats.summary import Forfeit, Loss, Standing, Summary

_BEHIND = "#c2571a"
_STYLE = f"""
body {{ font: 15px/1.5 system-ui, sans-serif; color: {INK}; background: white; max-width: 1000px;
  margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }}
h1 {{ font-size: 1.6em }}
h2 {{ font-size: 1.2em; margin: 2em 0 0.4em; color: {ACCENT} }}
p {{ margin: 0.3em 0 }}
svg {{ display: block; width: 100%; min-width: 640px; height: auto }}
div {{ overflow-x: auto; margin: 1em 0 }}
pre {{ overflow-x: auto; margin: 0.3em 0 }}
small {{ display: block; font-size: 0.75em }}
summary {{ cursor: pointer }}
table {{ border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }}
th, td {{ padding: 0.3em 0.5em; border-bottom: 1px solid {RULE}; text-align: right;
  white-space: nowrap }}
th:first-child, td:first-child {{ text-align: left; white-space: normal; min-width: 8em }}
.cross :is(th, td):not(:first-child) {{ text-align: center }}
.settings :is(th, td) {{ text-align: left; white-space: normal; vertical-align: top }}
"""


@laid_out
def report(say: Say, results: Summary) -> str:
    title = escape(say(tables.headline(results)))
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{say(msg("en"))}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
            *(_tag(say, "p", remark) for remark in tables.remarks(results)),
            *_sections(say, _ranked(results)),
            "</html>\n",
        ]
    )


def _ranked(results: Summary) -> Summary:
    """With the highest rating first."""
    ratings = [-inf if bot.rating is None else bot.rating for bot in results.bots]
    order = sorted(range(len(ratings)), key=ratings.__getitem__, reverse=True)
    return replace(
        results,
        bots=[results.bots[bot] for bot in order],
        openers=[results.openers[bot] for bot in order],
        cross_table=[[results.cross_table[bot][rival] for rival in order] for bot in order],
    )


def _sections(say: Say, results: Summary) -> Iterator[str]:
    par, bots = 100 / len(results.turn_order), results.bots
    heading, paragraph = partial(_tag, say, "h2"), partial(_tag, say, "p")
    yield heading(msg("Standings"))
    yield _table(say, tables.bots_table(results))
    yield _win_plot(say, bots, par)
    ratings = [Estimate(bot.name, bot.rating, bot.rating_interval) for bot in bots]
    yield _frame(interval_plot(say(msg("Rating, in Elo")), ratings, par=0))
    spreads = [Estimate(bot.name, bot.mean_spread, bot.spread_interval) for bot in bots]
    yield _frame(interval_plot(say(msg("Mean spread, in points")), spreads, par=0))
    if results.less_luck:
        yield _table(say, tables.luck_table(results.less_luck))
    if results.comparison:
        yield heading(msg("Under the other rules"))
        yield _table(say, tables.comparison_table(results))

    yield heading(msg("Cross table"))
    yield paragraph(msg("How often each row's bot finished ahead of each column's. A tie is half."))
    yield _cross_table(say, results)

    yield heading(msg("By seat, and by who opened"))
    yield paragraph(msg("Where the rules favour nobody, the bars should cross the dashed line."))
    yield _table(say, tables.places_table("", tables.places(results)))
    yield _win_plot(say, tables.places(results), par)
    yield _table(say, tables.places_table(msg("when it opened"), results.openers))

    if results.faults:
        yield heading(msg("Forfeits"))
        total = sum(bot.forfeits for bot in bots)
        yield paragraph(msg("{:,} in all. Here are each bot's first.", total))
    yield from (_folded_record(say, fault) for fault in results.faults)
    if results.losses:
        yield heading(msg("Worst losses"))
        yield paragraph(
            msg("To see where a bot's points went, give `review` this folder and --player.")
        )
    yield from (_folded_record(say, loss) for loss in results.losses)
    yield heading(msg("Settings"))
    yield _settings(say, results)


def _folded_record(say: Say, game: Forfeit | Loss) -> str:
    record = game.record or msg("This engine cannot replay the game.")
    return f"<details>{_tag(say, 'summary', str(game))}{_tag(say, 'pre', record)}</details>"


def _win_plot(say: Say, standings: Sequence[Standing], par: float) -> str:
    estimates = [
        Estimate(say(name), rate and 100 * rate, ends and (100 * ends[0], 100 * ends[1]))
        for name, rate, ends in ((s.name, s.win_rate, s.win_interval) for s in standings)
    ]
    return _frame(interval_plot(say(msg("Win rate")), estimates, par=par, unit="%"))


def _cross_table(say: Say, results: Summary) -> str:
    headings, cells = tables.cross_table(results)
    rows = [
        f"<tr><td>{escape(name)}</td>{''.join(_meeting(say, m) for m in meetings)}</tr>"
        for (name, *_), meetings in zip(cells, results.cross_table, strict=True)
    ]
    return _frame('<table class="cross">', _row("th", map(say, headings)), *rows, "</table>")


def _meeting(say: Say, met: Meeting | None) -> str:
    if met is None:
        return "<td></td>"
    tint = f"{ACCENT if met.rate > 0.5 else _BEHIND}{round(abs(met.rate - 0.5) * 200):02x}"
    interval = _tag(say, "small", tables.range_text(met.interval, ".1%"))
    return f'<td style="background: {tint}">{say(tables.figure(met.rate, ".1%"))}{interval}</td>'


def _settings(say: Say, results: Summary) -> str:
    settings = dict(results.settings)
    bots, rules = settings.pop("bots"), settings.pop("rules")
    named = [
        ("Movewright", results.version),
        *settings.items(),
        *((msg("rule {}", key), value) for key, value in rules.items()),
        *((f"bot {bot['name']}", bot["spec"] or say(msg("a Python object"))) for bot in bots),
    ]
    rows = (f"<tr>{_tag(say, 'td', k)}<td>{_setting(say, v)}</td></tr>" for k, v in named)
    return _frame('<table class="settings">', *rows, "</table>")


def _setting(say: Say, value: object) -> str:
    text = escape(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    if "\n" in text:
        return f"<details>{_tag(say, 'summary', msg('the file'))}<pre>{text}</pre></details>"
    return text


def _table(say: Say, table: tables.TextTable) -> str:
    typeset = (
        [say(name), *(say(figure).replace("+/-", "±").replace(" us", " µs") for figure in figures)]
        for name, *figures in table.cells
    )
    rows = (_row("td", cells) for cells in typeset)
    return _frame("<table>", _row("th", map(say, table.headings)), *rows, "</table>")


def _tag(say: Say, tag: str, text: str) -> str:
    return f"<{tag}>{escape(say(text))}</{tag}>"


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def _frame(*parts: str) -> str:
    """It scrolls sideways on a narrow screen."""
    return "\n".join(["<div>", *parts, "</div>"])
