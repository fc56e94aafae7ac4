"""A game at the terminal: bots move, and people are prompted."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from movewright.cli.screen import Screen, describe_error
from movewright.cli.verbs.hint import advice_rows
from movewright.cli.verbs.moves import move_rows
from movewright.cli.verbs.score import refusal_row
from movewright.core.bots import describe_fault, start_bot
from movewright.core.errors import IllegalMove, MovewrightError, OptionError
from movewright.core.front_end import AnyGame, FrontEnd, Scene
from movewright.core.phrases import listed
from movewright.core.protocols import Bot
from movewright.core.styled import Row, Span, table

_COMMANDS = (
    ("hint", "the best moves"),
    ("moves", "every legal move"),
    ("3", "make the third move of the last list"),
    ("board", "draw the board again"),
    ("undo", "go back to a person's last turn"),
    ("save FILE", "write the record, now and after every turn"),
    ("quit", "stop"),
)


class Table:
    """`bots` has None for each seat that a person takes."""

    def __init__(
        self,
        front_end: FrontEnd,
        game: AnyGame,
        bots: Sequence[Bot | None],
        *,
        record_path: str | None,
    ) -> None:
        self._front_end = front_end
        self._game = game
        self._bots = bots
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._record_path = record_path
        self._screen = Screen(sys.stdout)
        self._is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._last_list: Sequence[Any] = ()

    def run(self, move_time: float | None) -> None:
        """Play until the game is over, someone quits, or the input ends."""
        game = self._game
        for seat, bot in enumerate(self._bots):
            if bot is not None:
                with self._blaming(seat):
                    start_bot(bot, seat=seat, game_seed=game.seed, move_time=move_time)
        self._save()
        if self._people:
            self._remind()
        if self._is_interactive:
            # Importing it gives `input` line editing, where the platform has it.
            with suppress(ImportError):
                import readline  # noqa: F401
        with suppress(EOFError):
            while not game.is_over:
                self._take_turn(game.to_move)
                self._save()

    def farewell(self) -> Iterator[Row]:
        game = self._game
        if game.is_over:
            yield []
            yield from self._drawing((self._people or [0])[0])
            winners = [game.names[seat] for seat in game.winners]
            outcome = "wins" if len(winners) == 1 else "share the win"
            yield [Span(f"{listed(winners)} {outcome}.", "bold")]
        else:
            yield ["The game is unfinished."]
        if self._record_path:
            yield [f"The record is in {self._record_path}."]

    def _take_turn(self, seat: int) -> None:
        bot = self._bots[seat]
        if bot is None:
            self._prompt(seat)
            return
        with self._blaming(seat):
            turn = self._game.play(bot.choose(self._game.view(seat)))
        self._announce(turn)

    @contextmanager
    def _blaming(self, seat: int) -> Iterator[None]:
        """Report a fault of the bot in `seat` by its name."""
        name = self._game.names[seat]
        try:
            yield
        except IllegalMove as illegal:
            message = f"the bot {name} made an illegal move: {illegal}"
            raise IllegalMove(illegal.reason, message, illegal.cells) from illegal
        except Exception as error:
            raise OptionError(f"the bot {name} failed: {describe_fault(error)}") from error

    def _prompt(self, seat: int) -> None:
        """Take commands until one changes the game."""
        name = self._game.names[seat]
        if len(self._people) > 1 and self._is_interactive:
            self._hand_over(name)
        self._last_list = ()
        self._screen.show([[], *self._drawing(seat)])
        while True:
            try:
                if self._obey(self._ask(f"{name}> "), seat):
                    return
            except IllegalMove as illegal:
                self._screen.show([refusal_row(illegal)])
            except BrokenPipeError:
                raise
            except (MovewrightError, OSError) as error:
                self._say(describe_error(error))

    def _obey(self, typed: str, seat: int) -> bool:
        """Whether the game has changed."""
        position = self._game.view(seat)
        command, _, argument = typed.strip().partition(" ")
        match command.casefold(), argument.strip():
            case "", _:
                pass
            case "quit" | "exit" | "q", "":
                raise EOFError
            case "help" | "?", _:
                self._say(f"{self._front_end.move_help}.")
                self._screen.show(table(["type", "for"], _COMMANDS, align="<<"))
            case "board" | "show", "":
                self._screen.show(self._drawing(seat))
            case "hint", "":
                advice = self._front_end.hint(position)
                self._last_list = [entry.move for entry in advice]
                self._screen.show(self._drawing(seat, advice[0].move))
                self._screen.show(advice_rows(self._front_end, position, advice))
            case "moves", "":
                moves = self._last_list = position.moves()
                self._screen.show(move_rows([move.to_dict() for move in moves], len(moves)))
            case "save", path:
                self._save_as(path)
            case "undo", "":
                self._undo()
                return True
            case number, "" if number.isdecimal() and len(number) < 7:
                if not 1 <= int(number) <= len(self._last_list):
                    raise OptionError(f"no move {number} is listed; type 'hint' or 'moves' first")
                self._announce(self._game.play(self._last_list[int(number) - 1]))
                return True
            case _:
                self._announce(self._game.play(typed))
                return True
        return False

    def _undo(self) -> None:
        if not any(turn.seat in self._people for turn in self._game.history):
            raise OptionError("there is no turn of yours to undo")
        while self._game.undo().seat not in self._people:
            pass

    def _hand_over(self, name: str) -> None:
        """Keep each hand from the other people at the same screen."""
        self._screen.clear()
        for turn in self._game.history[-self._game.players :]:
            self._announce(turn)
        self._remind()
        self._ask(f"{name}, press Enter to see your hand. ")

    def _save_as(self, path: str) -> None:
        path = path or self._record_path or ""
        if not path:
            raise OptionError("say where, as in 'save game.txt'")
        if path != self._record_path and Path(path).exists():
            raise OptionError(f"{path} exists; use a new name")
        self._game.save(path)
        self._record_path = path
        self._say(f"Saved to {path}.")

    def _save(self) -> None:
        if self._record_path:
            self._game.save(self._record_path)

    def _ask(self, prompt: str) -> str:
        try:
            return input(self._screen.safe(prompt))
        except UnicodeDecodeError:
            raise OptionError("that is not text in this terminal's encoding") from None
        except EOFError:
            self._say("")
            raise

    def _drawing(self, seat: int, move: Any | None = None) -> Iterator[Row]:
        yield from self._front_end.draw(Scene(self._game.view(seat), self._game.names), move)

    def _remind(self) -> None:
        self._say(f"{self._front_end.move_help}. Type 'help' for more.")

    def _announce(self, turn: Any) -> None:
        self._say(f"{self._game.names[turn.seat]} {self._front_end.announce(turn)}.")

    def _say(self, text: str) -> None:
        self._screen.show([[text]])
