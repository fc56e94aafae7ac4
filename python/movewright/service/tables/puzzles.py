"""Puzzles one after another, from self-play or from the user's own mistakes."""

import secrets
from typing import Self

from movewright.core.coach.contrast import Contrast
from movewright.core.coach.progress import read_records
from movewright.core.coach.puzzles import Attempt, Puzzle, find_puzzles
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.page import AnyTurnPage, Job, Params
from movewright.core.play.protocols import Json, Position
from movewright.core.search.effort import Flag
from movewright.core.text.source import Source
from movewright.service import limits
from movewright.service.tables.study import names_for
from movewright.service.tables.turn_table import Action, TurnTable

_STATES = ("open", "missed", "solved", "shown")
_MOST = 2**31
_MOST_WAITING = 30


class PuzzleTable(TurnTable):
    def __init__(self, page: AnyTurnPage, state: Params) -> None:
        super().__init__(page)
        self._seed = state.number("seed", 0, _MOST, secrets.randbelow(_MOST))
        self._endgames = state.flag("endgames")
        self._records = state.texts("records", limits.RECORDS)
        self._player = state.text("player") if state.has("player") else None
        self._number, self._solved = (state.number(k, 0, _MOST, 0) for k in ("number", "solved"))
        self._state = state.choice("state", _STATES, "open")
        self._puzzles = [*map(self._read, state.mappings("puzzles", _MOST_WAITING))]
        """The one on show, and those that wait."""

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        given = {key: params.data.get(key) for key in ("seed", "endgames", "records", "player")}
        table = cls(page, Params(given))
        read_records(page.spec.the_coach(), table._records)
        return table

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        return cls(page, state)

    def _read(self, stored: dict[str, str]) -> Puzzle:
        facts = Params(stored)
        position = self._page.spec.read(Source.from_text(facts.text("position")), None).position
        answers = tuple(map(position.move, facts.text("answers").split("\n")))
        return Puzzle(position, answers, 0, is_proven=False)

    def dump(self) -> Json:
        puzzles = [
            {"position": str(each.position), "answers": "\n".join(map(str, each.answers))}
            for each in self._puzzles
        ]
        source = {"endgames": self._endgames, "records": self._records, "player": self._player}
        score = {"number": self._number, "solved": self._solved, "state": self._state}
        return {"seed": self._seed, **source, **score, "puzzles": puzzles}

    def summary(self) -> Json:
        return {"names": [], "scores": [], "is_over": False}

    def view(self, params: Params) -> Json:
        position = self._position(params)
        scene = self._live_scene(position, names_for(position, (), params), params)
        is_open = bool(self._puzzles) and self._state in ("open", "missed")
        answers = self._puzzles[0].answers if self._puzzles and not is_open else ()
        facts = {
            "number": self._number,
            "solved": self._solved,
            "state": self._state if self._puzzles else None,
            "answer": self._page.mark(position, answers[0]) if answers else None,
            "has_next": not (self._records and self._number and len(self._puzzles) < 2),
        }
        closed = {} if is_open else {"can_move": False, "choices": []}
        return scene | closed | {"can_hint": bool(answers), "puzzle": facts}

    def _position(self, params: Params) -> Position:
        page = self._page
        if self._puzzles:
            position: Position = self._puzzles[0].position
        else:
            position = page.spec.read(Source.from_text(page.set_up(page.spec)), None).position
        named: Position = page.named(position, names_for(position, (), params))
        return named

    def _own_actions(self) -> dict[str, Action]:
        return {"next": self._next, "move": self._attempt, "answer": self._give_up}

    def _next(self, params: Params) -> Job | None:
        def show(puzzles: list[Puzzle]) -> None:
            if not puzzles:
                raise OptionError(msg("no more puzzles were found"))
            self._puzzles, self._state = puzzles, "open"
            self._number += 1

        if self._puzzles[1:] or (self._records and self._number):
            show(self._puzzles[1:])
            return None
        source = self._page.spec.the_coach(), self._records, self._player
        count, seed = _MOST_WAITING if self._records else 1, self._seed + self._number

        def work(stop: Flag) -> list[Puzzle]:
            return find_puzzles(
                *source, count=count, seed=seed, endgames=self._endgames, cancel=stop
            )

        return Job(work, show)

    def _attempt(self, params: Params) -> Job:
        puzzle, position = self._open_puzzle(), self._position(params)
        move = position.move(params.text("move"))

        def work(stop: Flag) -> Attempt:
            attempt = puzzle.attempt(move, stop)
            return attempt._replace(contrast=puzzle.reason(stop)) if attempt.is_right else attempt

        def answer(attempt: Attempt) -> Json:
            is_right, contrast, refutation = attempt
            self._solved += is_right and self._state == "open"
            self._state = "solved" if is_right else "missed"
            sequel = refutation and self._told(refutation, names_for(position, (), params))
            said = {"contrast": contrast and contrast.to_dict(), "sequel": sequel}
            return {"is_right": is_right, **said}

        return Job(work, answer)

    def _give_up(self, params: Params) -> Job:
        def answer(contrast: Contrast | None) -> Json:
            self._state = "shown"
            return {"contrast": contrast and contrast.to_dict()}

        return Job(self._open_puzzle().reason, answer)

    def _open_puzzle(self) -> Puzzle:
        if not self._puzzles or self._state not in ("open", "missed"):
            raise OptionError(msg("no puzzle is open"))
        return self._puzzles[0]
