"""The report: one page of HTML, with no script and nothing to fetch."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from math import inf

from movewright.core.show.svg import ACCENT, INK, RULE
from movewright.tournament.output import tables
from movewright.tournament.output.plots import Estimate, interval_plot
from movewright.tournament.stats.head_to_head import Meeting
from movewright.tournament.stats.summary import Standing, Summary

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


def report(results: Summary) -> str:
    title = escape(tables.headline(results))
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
            *(f"<p>{escape(remark)}</p>" for remark in tables.remarks(results)),
            *_sections(_ranked(results)),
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


def _sections(results: Summary) -> Iterator[str]:
    par = 100 / len(results.turn_order)
    yield "<h2>Standings</h2>"
    yield _table(tables.bots_table(results))
    yield _win_plot(results.bots, par)
    ratings = [Estimate(bot.name, bot.rating, bot.rating_interval) for bot in results.bots]
    yield _frame(interval_plot("Rating, in Elo", ratings, par=0))
    spreads = [Estimate(bot.name, bot.mean_spread, bot.spread_interval) for bot in results.bots]
    yield _frame(interval_plot("Mean spread, in points", spreads, par=0))

    yield "<h2>Cross table</h2>"
    yield "<p>How often each row's bot finished ahead of each column's. A tie is half.</p>"
    yield _cross_table(results)

    yield "<h2>By seat, and by who opened</h2>"
    yield "<p>Where the rules favour nobody, the bars should cross the dashed line.</p>"
    places = [*results.seats, *results.turn_order]
    yield _table(tables.places_table("", places))
    yield _win_plot(places, par)
    yield _table(tables.places_table("when it opened", results.openers))

    if results.faults:
        total = sum(bot.forfeits for bot in results.bots)
        yield f"<h2>Forfeits</h2>\n<p>{total:,} in all. Here are each bot's first.</p>"
    for fault in results.faults:
        record = f"<pre>{escape(fault.record)}</pre>"
        yield f"<details><summary>{escape(str(fault))}</summary>{record}</details>"
    yield "<h2>Settings</h2>"
    yield _settings(results)


def _win_plot(standings: Sequence[Standing], par: float) -> str:
    estimates = [
        Estimate(name, rate and 100 * rate, ends and (100 * ends[0], 100 * ends[1]))
        for name, rate, ends in ((s.name, s.win_rate, s.win_interval) for s in standings)
    ]
    return _frame(interval_plot("Win rate", estimates, par=par, unit="%"))


def _cross_table(results: Summary) -> str:
    headings, cells = tables.cross_table(results)
    rows = [
        f"<tr><td>{escape(name)}</td>{''.join(map(_meeting, meetings))}</tr>"
        for (name, *_), meetings in zip(cells, results.cross_table, strict=True)
    ]
    return _frame('<table class="cross">', _row("th", headings), *rows, "</table>")


def _meeting(met: Meeting | None) -> str:
    if met is None:
        return "<td></td>"
    tint = f"{ACCENT if met.rate > 0.5 else _BEHIND}{round(abs(met.rate - 0.5) * 200):02x}"
    interval = f"<small>{tables.range_text(met.interval, '.1%')}</small>"
    return f'<td style="background: {tint}">{met.rate:.1%}{interval}</td>'


def _settings(results: Summary) -> str:
    settings = dict(results.settings)
    bots, rules = settings.pop("bots"), settings.pop("rules")
    named = [
        ("Movewright", results.version),
        *settings.items(),
        *((f"rule {key}", value) for key, value in rules.items()),
        *((f"bot {bot['name']}", bot["spec"] or "a Python object") for bot in bots),
    ]
    rows = (f"<tr><td>{escape(key)}</td><td>{_setting(value)}</td></tr>" for key, value in named)
    return _frame('<table class="settings">', *rows, "</table>")


def _setting(value: object) -> str:
    text = escape(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    if "\n" in text:
        return f"<details><summary>the file</summary><pre>{text}</pre></details>"
    return text


def _table(table: tables.TextTable) -> str:
    typeset = (
        [name, *(figure.replace("+/-", "±").replace(" us", " µs") for figure in figures)]
        for name, *figures in table.cells
    )
    rows = (_row("td", cells) for cells in typeset)
    return _frame("<table>", _row("th", table.headings), *rows, "</table>")


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def _frame(*parts: str) -> str:
    """It scrolls sideways on a narrow screen."""
    return "\n".join(["<div>", *parts, "</div>"])
