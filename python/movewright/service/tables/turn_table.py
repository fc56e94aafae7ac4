"""What the tables of turn-based games share: hints, reviews and files to save."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from movewright.core.coach.analysis import Analysis, Sequel
from movewright.core.errors import MovewrightError, OptionError
from movewright.core.messages import msg, quote, subject
from movewright.core.page import AnyTurnPage, Job, Params
from movewright.core.play.protocols import Json, Position, Scene, Turn, holds_movers_hand
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Flag
from movewright.core.text.source import LINE_LIMIT, Source
from movewright.service import answers, limits

_HINTS = 3
_LOGGED_TURNS = 60

Action = Callable[[Params], Json | Job | None]


class TurnTable(ABC):
    def __init__(self, page: AnyTurnPage) -> None:
        self._page = page

    @abstractmethod
    def view(self, params: Params) -> Json: ...

    @abstractmethod
    def _position(self, params: Params) -> Position:
        """What the seat at the screen knows."""

    def _record(self, params: Params) -> str:
        """As much of the game as the seat at the screen may see."""
        raise OptionError(msg("only a record has turns, and this is a position"))

    @abstractmethod
    def _own_actions(self) -> dict[str, Action]: ...

    def act(self, action: str, params: Params) -> Json | Job | None:
        actions: dict[str, Action] = {
            "hint": self._hint,
            "review": self._review,
            "step": self._step,
            "preview": lambda params: self._page.preview(self._asked_for(params), params),
            "record": lambda params: {"text": self._record(params)},
            "position": lambda params: {"text": str(self._asked_for(params))},
            **self._own_actions(),
        }
        if action not in actions:
            raise OptionError(msg("this table cannot {}", quote(action)))
        return actions[action](params)

    def _asked_for(self, params: Params) -> Position:
        """With `at_turn`, the position after so many turns of the record."""
        return self._at(params, "at_turn")[0] if params.has("at_turn") else self._position(params)

    def _at(self, params: Params, key: str) -> Scene[Position]:
        record = Source.from_text(self._record(params))
        return self._page.spec.read(record, params.number(key, 0, LINE_LIMIT))

    def _live_scene(self, position: Position, names: Sequence[str], params: Params) -> Json:
        """One in which the mover's hand can be played."""
        choices = self._page.choices(position) if _can_hint(position) else []
        scene = self._scene(position, names, params, is_open=True)
        return scene | {"can_move": scene["can_hint"], "choices": choices}

    def _told(self, sequel: Sequel, names: Sequence[str]) -> Json:
        turns = [self._entry(turn, names) for turn in sequel.turns]
        return {"turns": turns, "is_proven": sequel.is_proven}

    def _entry(self, turn: Turn, names: Sequence[str]) -> Json:
        facts = {"seat": turn.seat, "subject": subject(names[turn.seat])}
        return facts | self._page.tell(turn, names)

    def _scene(
        self, position: Position, names: Sequence[str], params: Params, *, is_open: bool
    ) -> Json:
        """Only an open scene holds the hand."""
        page, history = self._page, position.history
        first = 0 if params.flag("whole_log") else max(0, len(history) - _LOGGED_TURNS)
        return {
            "names": names,
            "position": position.to_dict() if is_open else page.public(position),
            **page.scenery(position),
            "can_hint": is_open and _can_hint(position),
            "log": [
                {"number": number} | self._entry(turn, names)
                for number, turn in enumerate(history[first:], first + 1)
            ],
        }

    def _hint(self, params: Params) -> Job:
        position, spec, page = self._position(params), self._page.spec, self._page
        seconds = params.seconds("seconds", limits.HINT_SECONDS, 1)
        if not _can_hint(position):
            raise OptionError(msg("a hint needs the hand of the player to move"))

        own = [position.move(move) for move in params.texts("consider", 1)]
        names = self.view(params)["names"]

        def marked(entry: Advice, data: Json) -> Json:
            mark = page.mark(position, entry.move) | {"is_own": entry.move in own}
            return mark | data if entry.plan else data | mark

        def work(stop: Flag) -> Json:
            advice = spec.hint(position, seconds=seconds, top=_HINTS, consider=own, cancel=stop)
            beaten = answers.contrasts(spec, position, advice, own)
            hints = map(marked, advice, answers.hints(spec, position, advice, beaten))
            proof = None
            if spec.coach and spec.coach().is_solvable(position) and any(e.exact for e in advice):
                sequel = Analysis(position).sequel(stop)
                proof = self._told(sequel, names) if sequel.is_proven else None
            return {"hints": list(hints), "proof": proof}

        return Job(work)

    def _review(self, params: Params) -> Job:
        record, review_game = Source.from_text(self._record(params)), self._page.spec.review
        if review_game is None:
            raise OptionError(msg("this table cannot {}", "'review'"))
        seconds = params.seconds("seconds", limits.REVIEW_SECONDS, 8)

        def work(stop: Flag) -> Json:
            each = min(limits.SECONDS_A_TURN, seconds / len(record.lines))
            review = review_game(record, seconds=each, cancel=stop)
            mistakes = (*review.problems, *review.standing)
            return review.to_dict() | {"problems": [mistake.message for mistake in mistakes]}

        return Job(work)

    def _photo(self, params: Params, known: Position | None = None) -> Job:
        photo, page = params.file("photo"), self._page
        return Job(lambda _: page.read_photo(photo, known, params))

    def _step(self, params: Params) -> Json:
        """The scene after some turns of the record, and how `moves` look in it."""
        (position, names), page = self._at(params, "turn"), self._page
        marks: list[Json | None] = []
        for notation in params.texts("moves", 2):
            try:
                marks.append(page.mark(position, position.move(notation)))
            except MovewrightError:
                # A mistake that stood, or a move of which only a part was seen.
                marks.append(None)
        return self._live_scene(position, names, params) | {"marks": marks}


def _can_hint(position: Position) -> bool:
    return holds_movers_hand(position) and not position.is_over
