"""The prompt beside a real table. Every change goes to the record at once."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from movewright.cli.screen import describe_error
from movewright.cli.verb import progress_bar
from movewright.cli.verbs.prompt.base import Prompt, winners_row
from movewright.cli.verbs.prompt.correcting import corrected
from movewright.cli.verbs.review import review_rows
from movewright.core.errors import IllegalMove, OptionError
from movewright.core.messages import Say, msg
from movewright.core.play.protocols import Position, Scene
from movewright.core.replay.following import AnyFollowedGame, are_partners, prompts_of
from movewright.core.replay.replay import Mistake
from movewright.core.show.styled import Row, Span, table
from movewright.core.spec import AnySpec
from movewright.core.text.source import Source, read_bytes
from movewright.service import answers


class Scorekeeper(Prompt):
    def __init__(
        self,
        spec: AnySpec,
        game: AnyFollowedGame,
        path: str,
        effort: Mapping[str, object],
        say: Say,
    ) -> None:
        super().__init__(spec, path, effort, say)
        self.game = game
        self._on_disk = self._read_disk()
        self._saved_text = game.dumps()
        self._unsaved: Exception | None = None
        self._refused: str | None = None
        """The last line typed, if it was refused and could stand."""

    def run(self) -> None:
        """Until someone quits or the input ends: a finished game may still need an undo."""
        self._remind()
        try:
            with suppress(EOFError):
                while True:
                    self._screen.show([[], *self._drawing(), *self._next_step()])
                    self._await_change()
                    self._save()
        finally:
            # Ctrl-C may come between a change and its save.
            if self._unsaved or self.game.dumps() != self._saved_text:
                self._save()
            if self._unsaved:
                heading = self._screen.say(msg("The record, which is not saved:"))
                print(heading, self.game.dumps(), sep="\n", file=sys.stderr)
        if self._unsaved:
            raise self._unsaved

    def farewell(self) -> Iterator[Row]:
        yield [msg("The record is in {}.", self._record_path)]

    def _scene(self) -> Scene[Position]:
        return Scene(answers.best_view(self.game), self.game.names)

    def _movers_position(self) -> Position:
        self._take_up_edits()
        return super()._movers_position()

    def _own_commands(self) -> Sequence[tuple[str, str]]:
        return [
            (msg("NAME: MOVE"), msg("a turn, if the prompt names someone else")),
            *prompts_of(type(self.game)).lines,
            ("stands", msg("keep the last mistake, as the table did")),
            ("undo", msg("take back the last turn, hand or draw")),
            ("redo", msg("take back an undo")),
            ("turns", msg("the turns so far, with their numbers")),
            ("correct 4", msg("put the fourth turn right, and check the later ones again")),
            ("review", msg("where points were lost so far")),
        ]

    def _answer(self, typed: str) -> bool:
        command, sheets = typed.strip().casefold(), prompts_of(type(self.game)).sheets
        if command == "review":
            self._review()
        elif command == "turns":
            self._list_turns()
        elif command in ("sheet", "sheets") and sheets:
            self._screen.show(sheets(self.game))
        else:
            return super()._answer(typed)
        return True

    def _list_turns(self) -> None:
        self._take_up_edits()
        names = self.game.names
        rows = [(str(n), names[t.seat], str(t)) for n, t in enumerate(self.game.history, 1)]
        self._screen.show(table(["#", msg("player"), msg("move")], rows, align="><<"))

    def _review(self) -> None:
        self._take_up_edits()
        assert self._spec.review
        record = Source.from_text(self.game.dumps())
        # A hint's time would be spent on every turn, so only a count is passed on.
        effort = {**self._hint_settings, "seconds": None}
        try:
            with progress_bar(self._screen.say(msg("Reviewing"))) as progress:
                review = self._spec.review(record, **effort, progress=progress)
        except KeyboardInterrupt:
            self._say(msg("Stopped."))
            return
        self._screen.show(review_rows(review))

    def _next_step(self) -> Iterator[Row]:
        game = self.game
        if game.is_over:
            winners = [game.names[seat] for seat in game.winners]
            yield winners_row(winners, are_partners=are_partners(game))
            yield [msg("Type 'review', 'quit', or 'undo' to correct something.")]
            return
        yield from ([text] for text in prompts_of(type(game)).due(game))

    def _change(self, typed: str) -> None:
        self._take_up_edits()
        game = self.game
        refused, self._refused = self._refused, None
        turns, mistakes = len(game.history), game.mistakes
        if asked := re.fullmatch(r"(?i)correct(?:\s+([0-9]{1,6})(\s.*)?)?", typed):
            if not asked[1]:
                raise OptionError(msg("say which, as in 'correct 4'; 'turns' lists them"))
            answer = (asked[2] or "").strip()
            self.game = corrected(game, int(asked[1]), answer, self._ask, self._say)
            # A later line that stood may now do so for another reason.
            told = {mistake.message for mistake in mistakes}
            self._tell(mistake for mistake in self.game.mistakes if mistake.message not in told)
            return
        match typed.casefold():
            case "redo":
                self._say(msg("Entered again: {}", game.redo()))
                return
            case "undo":
                self._say(msg("Took back {}", game.undo()))
                return
            case "stands" | "stand" if refused:
                game.enter(refused, stands=True)
            case "stands" | "stand":
                game.let_stand()
            case _:
                self._enter(typed)
        for turn in game.history[turns:]:
            self._announce(turn)
        self._tell(mistake for mistake in game.mistakes if mistake not in mistakes)

    def _tell(self, mistakes: Iterable[Mistake]) -> None:
        for mistake in mistakes:
            label = msg("Stands: ") if mistake.stands else msg("Miscounted: ")
            self._screen.show([[Span(label, "bold yellow"), mistake.message, "."]])
            if not mistake.stands:
                self._say(prompts_of(type(self.game)).miscount)

    def _enter(self, typed: str) -> None:
        number, _, rest = typed.partition(" ")
        # A move of GameOne begins with a number too.
        if re.fullmatch(r"(?i)\s*((=|draw|stand)[^:]*)?", rest) and (
            move := self._listed_move(number)
        ):
            typed = f"{self.game.spell(move)} {rest}"
        try:
            self.game.enter(typed)
        except IllegalMove as illegal:
            if self.game.can_stand(illegal):
                self._refused = typed
            raise

    def _refuse(self, illegal: IllegalMove) -> None:
        super()._refuse(illegal)
        if self._refused:
            self._say(msg("Type it again, or 'stands' if the table leaves it so."))

    def _take_up_edits(self) -> None:
        """An older turn is put right in an editor, and the next save must not undo that."""
        on_disk = self._read_disk()
        if on_disk is None or on_disk == self._on_disk or self._record_path is None:
            return
        if self._unsaved:
            raise OptionError(msg("the record has changed on disk; type 'save' and a new name"))
        self.game = self.game.load(self._record_path)
        self._on_disk, self._saved_text = on_disk, self.game.dumps()
        self._last_list, self._refused = (), None
        self._screen.show(self._drawing())
        cause = msg("the record had changed on disk, and is read again; now type that again")
        raise OptionError(cause)

    def _read_disk(self) -> bytes | None:
        with suppress(OSError):
            return read_bytes(self._record_path or "")
        return None

    def _write_record(self, path: str) -> None:
        if path == self._record_path:
            self._take_up_edits()
        self.game.save(path)
        self._saved_text = self.game.dumps()
        self._on_disk, self._unsaved = self._saved_text.encode(), None

    def _save(self) -> None:
        """The table will not wait for a full disk, so the game goes on in memory."""
        try:
            self._write_record(self._record_path or "")
        except (OSError, OptionError) as error:
            self._unsaved = error
            self._screen.show([[Span(msg("Not saved: "), "bold red"), describe_error(error), "."]])
            self._say(msg("Every turn tries again; 'save FILE' goes on in another file."))
