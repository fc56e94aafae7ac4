"""Play without a terminal: a line is read whenever a person is awaited, on a simulated clock."""

import re
import sys
from contextlib import suppress

from movewright.ahrbol.cli.prompt.controller import Controller
from movewright.ahrbol.position import state_of
from movewright.ahrbol.show import summary, terminal
from movewright.cli.screen import Screen
from movewright.core.messages import msg
from movewright.core.text.source import decode

_TICK = 0.25


def play_piped(controller: Controller) -> None:
    """A line takes no time, unless it starts as `after 3.5 ...`."""
    screen, game, drawn = Screen(sys.stdout, controller.say), controller.game, None
    screen.show([controller.tell(turn)] for turn in game.history[-1:])
    with suppress(EOFError):
        while not game.is_over:
            if not controller.awaited:
                controller.now += _TICK
            else:
                position = controller.position
                if drawn != position:
                    view, drawn = state_of(position), position
                    shown = {c: card for c, card in position.field.items() if card}
                    screen.show([*terminal.field_rows(view, shown), [summary.task(view)]])
                screen.show([[f"{game.names[controller.awaited[0]]}: {controller.instruction()}"]])
                _take_line(controller, screen)
            # The farewell tells the last turn.
            screen.show(
                [controller.tell(turn)]
                for turn in controller.tick()[: -1 if game.is_over else None]
            )


def _take_line(controller: Controller, screen: Screen) -> None:
    line = sys.stdin.buffer.readline(10_000)
    if not line:
        raise EOFError
    seat, typed = controller.awaited[0], decode(line, msg("standard input")).strip()
    if delayed := re.fullmatch(r"after ([0-9]{1,4}(?:\.[0-9]+)?) (.+)", typed):
        controller.now, typed = controller.now + float(delayed[1]), delayed[2]
    screen.show([reply] for reply in controller.obey(typed, seat))
    controller.live.resume()
