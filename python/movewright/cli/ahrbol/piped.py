"""Play without a terminal: a line is read whenever a person is awaited, on a simulated clock."""

import re
import sys
from contextlib import suppress

from movewright.ahrbol import summary, terminal
from movewright.cli.ahrbol.table import Table
from movewright.cli.screen import Screen
from movewright.core.text import decode

_TICK = 0.25


def play_piped(table: Table) -> None:
    """A line takes no time, unless it starts as `after 3.5 ...`."""
    screen, game, drawn = Screen(sys.stdout), table.game, None
    screen.show([table.tell(turn)] for turn in game.history[-1:])
    with suppress(EOFError):
        while not game.is_over:
            if not table.awaited:
                table.now += _TICK
            else:
                position = table.position
                if drawn != position:
                    view, drawn = position._state, position
                    shown = {c: card for c, card in position.field.items() if card}
                    screen.show([*terminal.field_rows(view, shown), [summary.task(view)]])
                screen.show([[f"{game.names[table.awaited[0]]}: {table.instruction()}"]])
                _take_line(table, screen)
            # The farewell tells the last turn.
            screen.show([table.tell(turn)] for turn in table.tick()[: -1 if game.is_over else None])


def _take_line(table: Table, screen: Screen) -> None:
    line = sys.stdin.buffer.readline(10_000)
    if not line:
        raise EOFError
    seat, typed = table.awaited[0], decode(line, "standard input").strip()
    if delayed := re.fullmatch(r"after ([0-9]{1,4}(?:\.[0-9]+)?) (.+)", typed):
        table.now, typed = table.now + float(delayed[1]), delayed[2]
    screen.show([reply] for reply in table.obey(typed, seat))
    table.live.resume()
