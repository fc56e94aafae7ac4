"""What every prompt has: questions, answers to mistakes, hints and numbered moves."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from movewright.cli.scenes import announcement, to_move
from movewright.cli.screen import Screen, describe_error
from movewright.cli.verb import progress_bar
from movewright.cli.verbs.hint import hint_rows
from movewright.cli.verbs.moves import move_rows
from movewright.cli.verbs.score import refusal_row
from movewright.core.errors import IllegalMove, MovewrightError, OptionError
from movewright.core.messages import Say, about, listed, msg
from movewright.core.play.protocols import Move, Position, Scene, Turn, holds_movers_hand
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import AnySpec
from movewright.service import answers

_COMMANDS = (
    ("hint", msg("the best moves")),
    (msg("hint MOVE"), msg("the same, with your own idea beside them")),
    ("moves", msg("every legal move")),
    ("3", msg("make the third move of the last list")),
    ("unseen", msg("what you have not seen yet")),
    ("board", msg("draw the board again")),
)


class Prompt(ABC):
    _SAVE = msg("write the record, now and after every turn")

    def __init__(
        self, spec: AnySpec, record_path: str | None, hint_settings: Mapping[str, Any], say: Say
    ) -> None:
        self._spec = spec
        self._record_path = record_path
        self._hint_settings = hint_settings
        self._screen = Screen(sys.stdout, say)
        self._is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._last_list: Sequence[Move] = ()
        if self._is_interactive:
            # Importing it gives `input` line editing, where the platform has it.
            with suppress(ImportError):
                import readline  # noqa: F401

    @abstractmethod
    def _scene(self) -> Scene[Position]:
        """What the person at the prompt may see."""

    @abstractmethod
    def _change(self, typed: str) -> None:
        """Make the change that was typed, or raise."""

    @abstractmethod
    def _own_commands(self) -> Sequence[tuple[str, str]]: ...

    @abstractmethod
    def _write_record(self, path: str) -> None: ...

    def _await_change(self) -> None:
        """Take commands until one changes the game. Raises EOFError when it is time to stop."""
        self._last_list = ()
        while True:
            position, names = self._scene()
            try:
                typed = self._ask("> " if position.is_over else names[position.to_move] + "> ")
                if not self._answer(typed):
                    self._change(typed.strip())
                    return
            except IllegalMove as illegal:
                self._refuse(illegal)
            except BrokenPipeError:
                raise
            except (MovewrightError, OSError) as error:
                self._say(describe_error(error))

    def _answer(self, typed: str) -> bool:
        """Obey a command that leaves the game as it is, and say whether it was one."""
        command, _, argument = typed.strip().partition(" ")
        # A line may start with a player's name, which may be any word.
        if ":" in argument and command.casefold() != "save":
            return False
        match command.casefold(), argument.strip():
            case "", _:
                pass
            case "quit" | "exit" | "q", "":
                raise EOFError
            case "help" | "?", _:
                self._say(self._spec.move_help + ".")
                commands = [*self._own_commands(), *_COMMANDS]
                commands += [(msg("save FILE"), self._SAVE), ("quit", msg("stop"))]
                self._screen.show(table([msg("type"), msg("for")], commands, align="<<"))
            case "board" | "show", "":
                self._screen.show(self._drawing())
            case "unseen", "":
                self._screen.show(self._spec.unseen(self._scene().position).rows)
            case "hint", move:
                self._hint([move] if move else [])
            case "moves", "":
                self._list_moves()
            case "save", path:
                self._save_as(path)
            case _:
                return False
        return True

    def _list_moves(self) -> None:
        data, self._last_list = answers.moves(self._spec, self._movers_position(), None)
        self._screen.show(move_rows(data))

    def _hint(self, consider: Sequence[str]) -> None:
        position = self._movers_position()
        try:
            with progress_bar(self._screen.say(msg("Thinking"))) as progress:
                advice = self._spec.hint(
                    position, **self._hint_settings, consider=consider, progress=progress
                )
        except KeyboardInterrupt:
            self._say(msg("Stopped."))
            return
        self._last_list = [entry.move for entry in advice]
        self._screen.show(self._drawing(advice[0].move))
        contrasts = answers.contrasts(self._spec, position, advice, consider)
        self._screen.show(hint_rows(self._spec, position, advice, contrasts, self._screen))

    def _movers_position(self) -> Position:
        position, names = self._scene()
        if position.is_over:
            raise OptionError(msg("the game is over"))
        if not holds_movers_hand(position):
            cause = msg("{}, and that hand is not known", to_move(names[position.to_move]))
            raise OptionError(cause)
        return position

    def _listed_move(self, word: str) -> Move | None:
        """The move that `word` picks from the last list, if it is a number."""
        if not (word.isdecimal() and len(word) < 7):
            return None
        if not 1 <= int(word) <= len(self._last_list):
            raise OptionError(msg("no move {} is listed; type 'hint' or 'moves' first", word))
        return self._last_list[int(word) - 1]

    def _save_as(self, path: str) -> None:
        path = path or self._record_path or ""
        if not path:
            raise OptionError(msg("say where, as in 'save game.txt'"))
        if path != self._record_path and Path(path).exists():
            raise OptionError(msg("{} exists; use a new name", path))
        self._write_record(path)
        self._record_path = path
        self._say(msg("Saved to {}.", path))

    def _ask(self, prompt: str) -> str:
        try:
            return input(self._screen.safe(self._screen.say(prompt)))
        except UnicodeDecodeError:
            raise OptionError(msg("that is not text in this terminal's encoding")) from None
        except EOFError:
            self._say("")
            raise

    def _drawing(self, move: Move | None = None) -> Iterator[Row]:
        yield from self._spec.draw(self._scene(), move)

    def _refuse(self, illegal: IllegalMove) -> None:
        self._screen.show([refusal_row(illegal)])

    def _remind(self) -> None:
        self._say(msg("{}. Type 'help' for more.", self._spec.move_help))

    def _announce(self, turn: Turn) -> None:
        self._say(announcement(self._spec, turn, self._scene().names))

    def _say(self, text: str) -> None:
        self._screen.show([[text]])


def winners_row(winners: Sequence[str], *, are_partners: bool = False) -> Row:
    together = msg("{} win.") if are_partners else msg("{} share the win.")
    alone = about(winners[0], "{name} wins.", "I win.")
    return [Span(together.format(listed(winners)) if winners[1:] else alone, "bold")]
