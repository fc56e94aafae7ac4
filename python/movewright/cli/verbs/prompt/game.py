"""A game at the terminal: bots move, and people are prompted."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from movewright.cli.verbs.prompt.base import Prompt, winners_row
from movewright.core.errors import OptionError
from movewright.core.messages import Say, msg
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Bot, Position, Scene
from movewright.core.search.bot_specs import blaming, start_bot
from movewright.core.show.styled import Row
from movewright.core.spec import AnySpec
from movewright.core.text.source import OwnFile
from movewright.service import answers


class GamePrompt(Prompt):
    """`bots` has None for each seat that a person takes."""

    def __init__(
        self, spec: AnySpec, game: AnyGame, bots: Sequence[Bot | None], path: str | None, say: Say
    ) -> None:
        super().__init__(spec, path, {}, say)
        self._game = game
        self._bots = bots
        self._file = OwnFile(path) if path else None
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._at_screen: int | None = None

    def run(self, move_time: float | None) -> None:
        """Play until the game is over, someone quits, or the input ends."""
        game = self._game
        for seat, bot in enumerate(self._bots):
            if bot is not None:
                with blaming(self._game.names[seat]):
                    start_bot(bot, seat=seat, game_seed=game.seed, move_time=move_time)
        self._save()
        if self._people:
            self._remind()
        with suppress(EOFError):
            while not game.is_over:
                self._take_turn(game.to_move)
                self._save()

    def farewell(self) -> Iterator[Row]:
        game = self._game
        if game.is_over:
            yield []
            yield from self._drawing()
            names = [game.names[seat] for seat in game.winners]
            yield winners_row(names, are_partners=game.winners in game.sides)
        else:
            yield [msg("The game is unfinished.")]
        if self._record_path:
            yield [msg("The record is in {}.", self._record_path)]

    def _take_turn(self, seat: int) -> None:
        bot = self._bots[seat]
        if bot is None:
            self._prompt(seat)
            return
        with blaming(self._game.names[seat]):
            turn = self._game.play(bot.choose(self._game.view(seat)))
        self._announce(turn)

    def _prompt(self, seat: int) -> None:
        """Take commands until one changes the game."""
        # Where a turn is several moves, the screen changes hands only once.
        if len(self._people) > 1 and self._is_interactive and seat != self._at_screen:
            self._hand_over(seat)
        self._at_screen = seat
        self._screen.show([[], *self._drawing()])
        self._await_change()

    def _scene(self) -> Scene[Position]:
        game = self._game
        return Scene(
            game.view((self._people or [0])[0] if game.is_over else game.to_move), game.names
        )

    def _own_commands(self) -> Sequence[tuple[str, str]]:
        return [("undo", msg("go back to a person's last turn"))]

    def _change(self, typed: str) -> None:
        if typed.casefold() == "undo":
            self._undo()
        else:
            self._announce(self._game.play(self._listed_move(typed) or typed))

    def _undo(self) -> None:
        if not answers.can_undo(self._game, self._people):
            raise OptionError(msg("there is no turn of yours to undo"))
        answers.undo(self._game, self._people)

    def _hand_over(self, seat: int) -> None:
        """Keep each hand from the other people at the same screen."""
        self._screen.clear()
        history = self._game.history
        own_last = max((n for n, turn in enumerate(history) if turn.seat == seat), default=0)
        for turn in history[own_last:]:
            self._announce(turn)
        self._remind()
        self._ask(msg("{}, press Enter to see your hand. ", self._game.names[seat]))

    def _write_record(self, path: str) -> None:
        file = self._file if self._file and self._file.path == path else OwnFile(path)
        file.write(self._game.dumps())
        self._file = file

    def _save(self) -> None:
        try:
            if self._record_path:
                self._write_record(self._record_path)
        except OptionError as error:
            self._record_path = None
            self._say(msg("Not saved: ") + str(error) + msg("; 'save FILE' goes on in a new file."))
