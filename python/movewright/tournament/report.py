"""The report: one page of HTML, with no script and nothing to fetch."""

import json
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from movewright.core.svg import INK, RULE
from movewright.tournament import tables
from movewright.tournament.plots import Estimate, interval_plot
from movewright.tournament.results import Results, Standing

_STYLE = f"""
body {{ font: 15px/1.5 sans-serif; color: {INK}; background: white; max-width: 860px;
  margin: 2em auto; padding: 0 1em }}
h1 {{ font-size: 1.5em }}
h2 {{ font-size: 1.2em; margin-top: 2em }}
svg {{ display: block; max-width: 100%; height: auto; margin: 1em 0 }}
div, pre {{ overflow-x: auto }}
table {{ border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }}
th, td {{ padding: 0.3em 0.5em; border-bottom: 1px solid {RULE}; text-align: right;
  white-space: nowrap }}
th:first-child, td:first-child {{ text-align: left; white-space: normal }}
"""


def report(results: Results) -> str:
    title = escape(tables.headline(results))
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
            *_sections(results),
            "</html>\n",
        ]
    )


def _sections(results: Results) -> Iterator[str]:
    par = 100 / len(results.turn_order)
    yield from (f"<p>{escape(remark)}</p>" for remark in tables.remarks(results))
    yield "<h2>Standings</h2>"
    yield _table(tables.bots_table(results))
    yield _win_plot("Win rate", results.bots, par)
    ratings = [Estimate(bot.name, bot.rating, bot.rating_interval) for bot in results.bots]
    yield interval_plot("Rating, in Elo", ratings, par=0)
    spreads = [Estimate(bot.name, bot.mean_spread, bot.spread_interval) for bot in results.bots]
    yield interval_plot("Mean spread, in points", spreads, par=0)
    yield "<h2>Cross table</h2>"
    yield _table(tables.cross_table(results))
    yield "<h2>By seat, and by who opened</h2>"
    places = [*results.seats, *results.turn_order]
    yield _table(tables.places_table("", places))
    yield _win_plot("Win rate", places, par)
    yield _table(tables.places_table("when it opened", results.openers))
    if results.faults:
        yield "<h2>Each bot's first forfeits</h2>"
    for fault in results.faults:
        record = f"<pre>{escape(fault.record)}</pre>"
        yield f"<details><summary>{escape(str(fault))}</summary>{record}</details>"
    yield f"<h2>Settings</h2>\n<p>Played by Movewright {escape(results.version)}.</p>"
    yield f"<pre>{escape(json.dumps(results.settings, indent=2, ensure_ascii=False))}</pre>"


def _win_plot(title: str, standings: Sequence[Standing], par: float) -> str:
    estimates = [
        Estimate(name, rate and 100 * rate, ends and (100 * ends[0], 100 * ends[1]))
        for name, rate, ends in ((s.name, s.win_rate, s.win_interval) for s in standings)
    ]
    return interval_plot(title, estimates, par=par, unit="%")


def _table(table: tables.Table) -> str:
    rows = [_row("th", table.headings), *(_row("td", cells) for cells in table.cells)]
    return "\n".join(["<div><table>", *rows, "</table></div>"])


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
