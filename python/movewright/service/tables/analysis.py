"""An analysis board, on which one person moves for everyone."""

from copy import copy
from typing import Self

from movewright.core.coach.analysis import MOST_LINES, Analysis
from movewright.core.options import MAX_SEED
from movewright.core.page import AnyTurnPage, Job, Params
from movewright.core.play.position import remembering
from movewright.core.play.protocols import Json, Move, Position
from movewright.core.search.effort import Flag
from movewright.core.text.source import LINE_LIMIT, Source, decode
from movewright.service import answers, limits
from movewright.service.tables.study import names_for
from movewright.service.tables.turn_table import Action, TurnTable

_THEN = "\n"


class AnalysisTable(TurnTable):
    def __init__(self, page: AnyTurnPage, text: str, params: Params) -> None:
        super().__init__(page)
        turn = params.number("turn", 0, LINE_LIMIT) if params.has("turn") else None
        with answers.naming_other_games(page.spec, source := Source.from_text(text)):
            position, _ = page.spec.read(source, turn)
        names = names_for(position, params.texts("names", page.players[-1]), params)
        # Only the position is stored, so the turns before it are dropped at once.
        start = page.named(remembering(position, ()), names)
        self._analysis = Analysis(start, names=names)
        self._origin = params.text("origin", "")
        """The table to go back to."""

    @classmethod
    def start(cls, page: AnyTurnPage, params: Params) -> Self:
        table = cls(page, decode(params.file("file"), ""), params)
        if params.has("move"):
            table._analysis.play(params.text("move"))
        return table

    @classmethod
    def restore(cls, page: AnyTurnPage, state: Params) -> Self:
        table = cls(page, state.text("position"), state)
        # Other weights would choose other deals, which the lines might not fit.
        deals = Params(state.data.get("deals") or {})
        table._analysis.deals |= {move: deals.number(move, 0, MAX_SEED) for move in deals.data}
        for line in [*reversed(state.texts("lines", MOST_LINES)), state.text("line")]:
            table._analysis.go(filter(None, line.split(_THEN)))
        return table

    def dump(self) -> Json:
        analysis = self._analysis
        return {
            "position": str(analysis.start),
            "names": [*analysis.names],
            "origin": self._origin,
            "deals": {line[0]: analysis.deals[line[0]] for line in analysis.lines if line},
            "lines": [_THEN.join(line) for line in analysis.lines],
            "line": _THEN.join(analysis.line),
        }

    def summary(self) -> Json:
        return {"names": self._analysis.names, "scores": [], "is_over": False}

    def view(self, params: Params) -> Json:
        analysis, position = self._analysis, self._analysis.position
        branches = [self._marked(position, position.move(move)) for move in analysis.branches]
        return self._live_scene(position, analysis.names, params) | {
            "can_undo": bool(analysis.line),
            "line": analysis.line,
            "branches": branches,
            "origin": self._origin,
        }

    def _position(self, params: Params) -> Position:
        position: Position = self._analysis.position
        return position

    def _own_actions(self) -> dict[str, Action]:
        analysis = self._analysis
        return {
            "move": lambda params: analysis.go([*analysis.line, params.text("move")]),
            "instead": lambda params: analysis.go([*analysis.line[:-1], params.text("move")]),
            "undo": lambda _: analysis.back(),
            "start": lambda _: analysis.go(()),
            "next": self._next,
            "judge": self._judge,
        }

    def _next(self, params: Params) -> Job:
        twin = copy(self._analysis)
        return Job(twin.forward, lambda _: self._analysis.go(twin.line))

    def _judge(self, params: Params) -> Job:
        twin, seconds = copy(self._analysis), params.seconds("seconds", limits.HINT_SECONDS, 1)

        def work(stop: Flag) -> Json:
            sequel = {"sequel": self._told(twin.sequel(stop), twin.names)}
            if not twin.line:
                return sequel
            verdict, before = twin.judge(seconds=seconds, cancel=stop), twin.before
            marks = [self._marked(before, e.move) for e in (verdict.played, verdict.best)]
            return sequel | verdict.to_dict() | {"marks": marks}

        return Job(work)

    def _marked(self, position: Position, move: Move) -> Json:
        return self._page.mark(position, move) | {"move": str(move)}
