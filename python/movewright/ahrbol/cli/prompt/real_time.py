"""Play on a screen that is drawn again as the timer runs and the bots call."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from shutil import get_terminal_size
from textwrap import wrap
from time import monotonic

from movewright.ahrbol import Turn
from movewright.ahrbol.cli.prompt.controller import HELP, Controller
from movewright.ahrbol.cli.prompt.keyboard import keyboard
from movewright.ahrbol.moves import LONGEST_WORDS
from movewright.ahrbol.position import state_of
from movewright.ahrbol.show import summary, terminal
from movewright.ahrbol.state import TIMER_SECONDS
from movewright.ahrbol.wording import HOW_TO_PLAY
from movewright.cli.screen import Screen
from movewright.core.messages import msg
from movewright.core.printable import is_printable
from movewright.core.show.styled import Row, Span

_FRAME_SECONDS = 0.05
_SECONDS_IN_SIGHT = 2.5
"""For the two cards of a turn of Pairs."""
_OWN_SCREEN, _BACK = "\x1b[?1049h\x1b[?7l", "\x1b[?7h\x1b[?1049l"
_HOME, _WIPE_LINE, _WIPE_BELOW = "\x1b[H", "\x1b[2K", "\x1b[J"
_BACKSPACE, _CTRL_D, _CTRL_U = "\x7f\b", "\x04", "\x15"
_LEAST_LOG = 3
_ESCAPE = "\x1b"


def play_in_real_time(controller: Controller) -> None:
    display, started = Display(controller), monotonic()
    with keyboard() as read_keys, suppress(EOFError):
        sys.stdout.write(_OWN_SCREEN)
        try:
            while not controller.game.is_over:
                display.draw()
                keys = read_keys(_FRAME_SECONDS)
                controller.now = monotonic() - started
                for key in keys:
                    display.press(key)
                display.catch_up()
        finally:
            sys.stdout.write(_BACK)
            sys.stdout.flush()


class Display:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._live = controller, controller.live
        self._screen = Screen(sys.stdout, controller.say)
        self._log = [self._entry(turn) for turn in controller.game.history[-20:]]
        self._typed = ""
        self._reply: list[str] = []
        self._drawn: object = None
        self._live.pause()

    def catch_up(self) -> None:
        for turn in self._controller.tick():
            self._log.append(self._entry(turn))
            kinds = {event.kind for event in turn.events}
            if kinds & {"start", "tie_break"}:
                self._live.pause()
            if kinds & {"start", "tie_break", "time_up"}:
                self._typed = ""
            if kinds & {"roll", "letter", "cards_turned"}:
                self._reply = []

    def press(self, key: str) -> None:
        if key == _CTRL_D:
            raise EOFError
        if self._live.is_paused and not self._typed and key in "\r\n ":
            self._live.resume()
        elif (caller := self._caller(key)) is not None:
            self._reply = self._controller.obey("call", caller)
        elif key in "\r\n":
            typed, self._typed = self._typed, ""
            self._reply = self._controller.obey(typed)
        elif key in _BACKSPACE:
            self._typed = self._typed[:-1]
        elif key in (_ESCAPE, _CTRL_U):
            self._typed, self._reply = "", []
        elif is_printable(key):
            self._typed = (self._typed + key).lstrip()[:LONGEST_WORDS]

    def draw(self) -> None:
        rows = self.rows(*get_terminal_size())
        if rows == self._drawn:
            return
        self._drawn, write = rows, sys.stdout.write
        write(_HOME)
        for row in rows[:-1]:
            write(_WIPE_LINE)
            self._screen.show([row])
        write(_WIPE_BELOW + self._screen.safe(str(rows[-1][0])))
        sys.stdout.flush()

    def _entry(self, turn: Turn) -> str:
        """A log that told the cards of Pairs would do the remembering."""
        return self._controller.tell(turn, without="turned")

    def _caller(self, key: str) -> int | None:
        """A digit is a call only at the start of a line, where no answer has one."""
        people, position = self._live.people, self._controller.position
        if self._typed or self._live.is_paused or position.phase not in ("search", "answer"):
            return None
        if len(people) == 1 and key in "\r\n ":
            return None if position.awaited == people and position.phase == "answer" else people[0]
        return next((seat for seat in people if key == str(seat + 1)), None)

    def rows(self, width: int, height: int) -> list[Row]:
        def wrapped(lines: list[str], style: str = "") -> list[Row]:
            return [[Span(part, style)] for line in lines for part in wrap(line, width)]

        controller, is_paused = self._controller, self._live.is_paused
        top = list(self._top(width))
        instruction, say = controller.instruction() if controller.awaited else "", controller.say
        bottom = wrapped([say(msg("Press Enter to go on.")) if is_paused else instruction], "bold")
        bottom.append([self._prompt(width)])
        if len(top) + len(bottom) + _LEAST_LOG > height:
            top = [row for row in top if row]
        is_narrow = width < state_of(controller.position).columns * terminal.CARD_WIDTH
        if is_narrow or len(top) + len(bottom) >= height:
            bottom.insert(0, [Span(say(msg("Make this window larger.")), "bold red")])
        room = max(1, height - len(top) - len(bottom))
        offers = wrapped(self._offers(), "cyan")
        if len(offers) > room:
            offers[room - 1 :] = [[Span(say(msg("and {} more", len(offers) - room + 1)), "dim")]]
        log = wrapped(self._log[-2 * room :])
        log = log[max(0, len(log) - room + len(offers)) :]
        padding: list[Row] = [[]] * (room - len(log) - len(offers))
        return [*top, *log, *padding, *offers, *bottom][-height:]

    def _top(self, width: int) -> Iterator[Row]:
        position, names = self._controller.position, self._controller.game.names
        view = state_of(position)
        yield [Span(summary.heading(view), "bold")]
        standings = "   ".join(map(self._controller.say, summary.standings(view, names)))
        yield from ([line] for line in wrap(standings, width))
        yield []
        if self._live.is_paused:  # with the field out of sight, lest a pause be a time to search
            lines = map(self._controller.say, (HOW_TO_PLAY[view.game], HELP))
            yield from ([part] for line in lines for part in [*wrap(line, width), ""])
            return
        shown = {cell: card for cell, card in position.field.items() if card}
        if position.game == "pairs" and self._live.now < view.clock + _SECONDS_IN_SIGHT:
            shown |= position.just_turned
        yield from terminal.field_rows(view, shown)
        yield [Span(summary.task(view), "bold"), *self._timer()]

    def _timer(self) -> Row:
        if (left := self._live.seconds_left) is None:
            return []
        bar = ceil(left / 2)
        style = "green" if left > TIMER_SECONDS / 3 else "bold red"
        return [Span(f"    {ceil(left):>2} s ", style), Span("#" * bar, style, "\u2588" * bar)]

    def _offers(self) -> list[str]:
        controller = self._controller
        if self._typed and controller.position.phase == "ask" and controller.awaited:
            return controller.questions(self._typed)
        return self._reply

    def _prompt(self, width: int) -> str:
        controller, phase = self._controller, self._controller.position.phase
        is_secret = phase == "pick" and len(self._live.people) > 1
        name = (
            controller.game.names[controller.awaited[0]]
            if controller.awaited and phase != "search"
            else ""
        )
        return f"{name}> {'*' * len(self._typed) if is_secret else self._typed}"[1 - width :]
