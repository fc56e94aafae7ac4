"""The certificate of the Olympiad's winner, as a page of A4 to print."""

import datetime
from html import escape

from movewright.ahrbol.game import Game
from movewright.ahrbol.show.picture import BORDER_COLOURS
from movewright.ahrbol.wording import TITLES
from movewright.core.errors import OptionError
from movewright.core.language import Language
from movewright.core.messages import msg
from movewright.core.show import svg

_WIDTH, _HEIGHT = 1188, 840


def certificate(
    game: Game, *, language: str | None = None, date: datetime.date | None = None
) -> str:
    """SVG, in the game's language and with today's date unless others are given."""
    if game.variant != "olympiad" or len(game.winners) != 1:
        raise OptionError(msg("only the winner of a finished Olympiad gets a certificate"))
    say, (champion,) = Language(language or game.language), game.winners
    events = [event for turn in game.history for event in turn.events]
    won = [event.words or "" for event in events if (event.kind, event.seat) == ("wins", champion)]
    feats = [say(TITLES[each]) for each in won]
    if any(event.kind == "tie_break" for event in events):
        feats.append(say(msg("after a deciding round of ABC")))
    name, title = game.names[champion], say(msg("Champion of the day"))
    parts = [
        *map(_frame, range(len(BORDER_COLOURS)), BORDER_COLOURS.values()),
        _line(say(msg("Certificate")), 200, 76, svg.ACCENT),
        _line(say(msg("The Ahrbol Olympiad was won by")), 285, 30),
        _line(name, 410, min(92, 1000 // len(name) + 12)),
        _line(title, 510, 52, BORDER_COLOURS["red"]),
        _line(" \u00b7 ".join(feats), 570, 24),
        f'<path d="M200 680h260M728 680h260" stroke="{svg.INK}"/>',
        _line((date or datetime.date.today()).isoformat(), 712, 22, x=330),
        _line(say(msg("The jury")), 712, 22, x=858),
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="297mm" height="210mm" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="Georgia, serif" text-anchor="middle" '
        f'role="img">\n<title>{escape(name)}: {title}</title>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _frame(index: int, colour: str) -> str:
    inset = 30 + 8 * index
    box = f'x="{inset}" y="{inset}" width="{_WIDTH - 2 * inset}" height="{_HEIGHT - 2 * inset}"'
    return f'<rect {box} rx="{60 - 8 * index}" fill="white" stroke="{colour}" stroke-width="8"/>'


def _line(words: str, y: int, size: int, colour: str = svg.INK, x: int = _WIDTH // 2) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{escape(words)}</text>'
