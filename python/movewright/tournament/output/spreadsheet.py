"""CSV that a spreadsheet shows, and never runs."""

from collections.abc import Sequence

from movewright.core.text.names import quoted
from movewright.tournament.stats.summary import Standing


def text_cell(text: str) -> str:
    """An apostrophe goes before what a spreadsheet would take for a formula."""
    return quoted(f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text)


def standings_csv(standings: Sequence[Standing]) -> str:
    """An interval takes two columns, such as `win_low` and `win_high`."""
    rows = []
    for standing in standings:
        row = {}
        for key, value in standing._replace(name=text_cell(standing.name))._asdict().items():
            if key.endswith("_interval"):
                stem = key.removesuffix("interval")
                row[f"{stem}low"], row[f"{stem}high"] = value or (None, None)
            else:
                row[key] = value
        rows.append(row)
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    return "".join(",".join("" if c is None else str(c) for c in line) + "\n" for line in lines)
