"""The frame that every picture shares. It needs no script, and may sit inside a web page."""

from collections.abc import Iterable
from html import escape
from textwrap import wrap

from movewright.core.messages import Say

INK, FAINT, RULE = "#2b2a28", "#8f887a", "#d3cbb9"
ACCENT, MARKED_FACE, MARKED_EDGE, EDGE = "#00776d", "#fff6d6", "#00b3a4", "#b9b09b"
MARGIN = 24

_PAPER = "#f4efe4"
_LINE_HEIGHT, _LETTER_WIDTH = 22, 8.4


class Page:
    """Parts that are laid from the top down, in the language of `say`."""

    def __init__(self, say: Say, width: int) -> None:
        self.say, self.width = say, width
        self.parts: list[str] = []
        self.bottom = MARGIN - 8

    def write(self, words: str, colour: str = INK) -> None:
        for line in wrap(self.say(words), int((self.width - 2 * MARGIN) / _LETTER_WIDTH)):
            self.bottom += _LINE_HEIGHT
            self.parts.append(text(line, MARGIN, self.bottom, colour))

    def rule(self) -> None:
        self.bottom += 14
        line = f"M{MARGIN} {self.bottom}H{self.width - MARGIN}"
        self.parts.append(f'<path d="{line}" stroke="{RULE}"/>')

    def document(self, title: str) -> str:
        return document(self.say(title), self.width, self.bottom + MARGIN, self.parts)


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
