"""The frame that every picture shares. It needs no script, and may sit inside a web page."""

from collections.abc import Iterable
from html import escape

INK, FAINT, RULE = "#2b2a28", "#8f887a", "#d3cbb9"
_PAPER = "#f4efe4"


def document(title: str, width: int, height: int, parts: Iterable[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="15" role="img">',
            f"<title>{escape(title)}</title>",
            f'<rect width="{width}" height="{height}" rx="12" fill="{_PAPER}"/>',
            *parts,
            "</svg>\n",
        ]
    )


def text(words: str, x: float, y: float, colour: str = INK, *, anchor: str | None = None) -> str:
    anchoring = f' text-anchor="{anchor}"' if anchor else ""
    return f'<text x="{x}" y="{y}" fill="{colour}"{anchoring}>{escape(words)}</text>'
