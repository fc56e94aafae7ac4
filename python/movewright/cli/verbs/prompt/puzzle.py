"""Puzzles at the terminal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from movewright.cli.screen import remark_rows
from movewright.cli.verbs.coaching import sequel_rows
from movewright.cli.verbs.prompt.base import Prompt
from movewright.core.coach.analysis import names_in
from movewright.core.coach.puzzles import Puzzle
from movewright.core.messages import Say, listed, msg
from movewright.core.play.protocols import Position, Scene
from movewright.core.show.styled import Row, Span
from movewright.core.spec import AnySpec
from movewright.core.text.source import write_text


class PuzzlePrompt(Prompt):
    _SAVE = msg("write this position")
    _puzzle: Puzzle

    def __init__(self, spec: AnySpec, say: Say) -> None:
        super().__init__(spec, None, {}, say)
        self._is_open = self._is_unaided = True

    def run(self, puzzles: Sequence[Puzzle]) -> int:
        """How many were solved at the first try."""
        solved = 0
        self._remind()
        with suppress(EOFError):
            for number, self._puzzle in enumerate(puzzles, 1):
                self._is_open = self._is_unaided = True
                self._screen.show([[], *puzzle_rows(self._spec, number, self._puzzle)])
                while self._is_open:
                    self._await_change()
                solved += self._is_unaided
        return solved

    def _scene(self) -> Scene[Position]:
        return _scene_of(self._puzzle)

    def _own_commands(self) -> Sequence[tuple[str, str]]:
        return [("answer", msg("give up, and go on to the next"))]

    def _hint(self, consider: Sequence[str]) -> None:
        self._is_unaided = False
        super()._hint(consider)

    def _change(self, typed: str) -> None:
        if typed.casefold() == "answer":
            self._is_open = self._is_unaided = False
            self._screen.show(answer_rows(self._puzzle))
            return
        attempt = self._puzzle.attempt(self._listed_move(typed) or typed)
        if not (attempt.contrast and attempt.refutation):
            self._is_open = False
            self._screen.show(answer_rows(self._puzzle, msg("Right. ")))
            return
        self._is_unaided = False
        self._screen.show([[Span(msg("There is a better move."), "bold")]])
        self._screen.show(remark_rows(attempt.contrast.sentence))
        self._screen.show(sequel_rows(self._spec, attempt.refutation, self._scene().names))

    def _write_record(self, path: str) -> None:
        write_text(path, str(self._puzzle.position))


def puzzle_rows(spec: AnySpec, number: int, puzzle: Puzzle) -> Iterator[Row]:
    yield [Span(msg("Puzzle {}: find the best move", number), "bold")]
    yield from spec.draw(_scene_of(puzzle), None)


def answer_rows(puzzle: Puzzle, lead: str = "") -> list[Row]:
    said = msg("{}, proven better by {:g}.") if puzzle.is_proven else msg("{}, better by {:g}.")
    answers = listed(map(str, puzzle.answers), "or")
    rows = remark_rows(lead + said.format(answers, round(puzzle.margin, 1)), indent=0)
    reason = puzzle.reason()
    return rows + remark_rows(reason and msg("Beside the most points: ") + reason.sentence)


def _scene_of(puzzle: Puzzle) -> Scene[Position]:
    return Scene(puzzle.position, names_in(puzzle.position))
