"""An analysis board at the terminal."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from movewright.cli.screen import remark_rows
from movewright.cli.verb import progress_bar
from movewright.cli.verbs.coaching import sequel_rows, verdict_rows
from movewright.cli.verbs.prompt.base import Prompt
from movewright.cli.verbs.prompt.game import GamePrompt
from movewright.core.coach.analysis import Analysis
from movewright.core.errors import OptionError
from movewright.core.messages import Say, joined, msg
from movewright.core.play.protocols import Move, Position, Scene
from movewright.core.spec import AnySpec
from movewright.core.text.source import write_text


class AnalysisPrompt(Prompt):
    _SAVE = msg("write this position")

    def __init__(
        self, spec: AnySpec, analysis: Analysis, settings: Mapping[str, Any], say: Say
    ) -> None:
        super().__init__(spec, None, settings, say)
        self._analysis = analysis

    def run(self) -> None:
        self._remind()
        self._say(msg("You move for everyone. What is hidden is dealt at random."))
        self._screen.show([[], *self._drawing()])
        with suppress(EOFError):
            while True:
                self._await_change()

    def _scene(self) -> Scene[Position]:
        return Scene(self._analysis.position, self._analysis.names)

    def _own_commands(self) -> Sequence[tuple[str, str]]:
        return [
            (msg("a move"), msg("make it, and see it beside the best")),
            ("next", msg("go on along the last branch, or with the likely or proven move")),
            ("back", msg("take the last move back; its branch is kept")),
            ("start", msg("go back to the start")),
            ("line", msg("the likely sequel, or the proven line")),
            ("branches", msg("list the moves that were tried from here")),
            (msg("play BOT"), msg("play on from here; by default against 'fast'")),
        ]

    def _change(self, typed: str) -> None:
        analysis, (command, _, argument) = self._analysis, typed.partition(" ")
        match command.casefold(), argument.strip():
            case "line", "":
                self._show_sequel()
                return
            case "next", "":
                self._announce(analysis.forward())
            case "back" | "undo", "":
                analysis.back()
            case "start", "":
                analysis.go(())
            case "play", bot:
                self._play_on(bot or "fast")
            case _:
                self._try(self._listed_move(typed) or typed)
                return
        self._show_place()

    def _try(self, move: Move | str) -> None:
        analysis = self._analysis
        analysis.play(move)
        self._show_place()
        try:
            with progress_bar(self._screen.say(msg("Thinking"))) as progress:
                verdict = analysis.judge(**self._hint_settings, progress=progress)
        except KeyboardInterrupt:
            self._say(msg("Stopped."))
            return
        self._screen.show(verdict_rows(self._spec, analysis.before, verdict))
        self._show_sequel()

    def _show_place(self) -> None:
        self._screen.show([[], *self._drawing()])
        if line := self._analysis.line:
            self._screen.show(remark_rows(msg("After: {}", joined(", ", line)), "dim", indent=0))

    def _show_sequel(self) -> None:
        self._screen.show(sequel_rows(self._spec, self._analysis.sequel(), self._analysis.names))

    def _list_branches(self) -> None:
        if not (branches := self._analysis.branches):
            raise OptionError(msg("no move has been tried from here"))
        self._last_list = list(map(self._analysis.position.move, branches))
        self._screen.show([f"{number}  {move}"] for number, move in enumerate(branches, 1))

    def _answer(self, typed: str) -> bool:
        # A list of branches must outlast its command, as that of a hint does.
        if typed.strip().casefold() == "branches":
            self._list_branches()
            return True
        return super()._answer(typed)

    def _play_on(self, bot: str) -> None:
        own = self._movers_position().seat
        game = self._analysis.play_on()
        bots = [None if seat == own else self._spec.bot(bot) for seat in range(game.players)]
        prompt = GamePrompt(self._spec, game, bots, None, self._screen.say)
        prompt.run(None)
        self._screen.show([*prompt.farewell(), [msg("Back at the analysis.")]])

    def _write_record(self, path: str) -> None:
        write_text(path, str(self._analysis.position))
