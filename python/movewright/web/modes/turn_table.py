"""What the tables of turn-based games share: hints, reviews and files to save."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.front_end import FrontEnd
from movewright.core.page import Job, Json, TurnPage
from movewright.core.params import Params
from movewright.core.phrases import quote
from movewright.core.replay.review import ReviewedTurn
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Flag
from movewright.core.text.source import LINE_LIMIT, Source, decode
from movewright.web import limits

_HINTS = 3
_LOGGED_TURNS = 60
_SECONDS_A_TURN = 0.2

Action = Callable[[Params], Json | Job | None]


class Kit(NamedTuple):
    name: str
    front_end: FrontEnd
    page: TurnPage

    def furnished(self, params: Params) -> FrontEnd:
        """The front end, with the user's own board or sheet if the request holds one."""
        front_end: Any = self.front_end
        kind = getattr(front_end, "data_kind", None)
        if not kind or not params.has(kind):
            return self.front_end
        data = front_end.data_class.parse(decode(params.file(kind), ""))
        furnished: FrontEnd = front_end.with_data(data)
        return furnished

    def can_play_on(self, record: str) -> bool:
        """Whether a record holds every hand and draw of a game that is not over."""
        try:
            return not self.page.loads(record).is_over
        except MovewrightError:
            return False


class TurnTable(ABC):
    def __init__(self, kit: Kit) -> None:
        self._kit = kit

    @abstractmethod
    def _position(self, params: Params) -> Any:
        """What the seat at the screen knows."""

    @abstractmethod
    def _record(self, params: Params) -> str:
        """As much of the game as the seat at the screen may see."""

    @abstractmethod
    def _own_actions(self) -> dict[str, Action]: ...

    def act(self, action: str, params: Params) -> Json | Job | None:
        actions: dict[str, Action] = {
            "hint": self._hint,
            "review": self._review,
            "step": self._step,
            "preview": lambda params: self._kit.page.preview(self._position(params), params),
            "record": lambda params: {"text": self._record(params)},
            "position": lambda params: {"text": str(self._position(params))},
            **self._own_actions(),
        }
        if action not in actions:
            raise OptionError(f"this table cannot {quote(action)}")
        return actions[action](params)

    def _scene(self, position: Any, names: Sequence[str], params: Params, *, is_open: bool) -> Json:
        """Only an open scene holds the hand."""
        page, history = self._kit.page, position.history
        first = max(0, len(history) - _LOGGED_TURNS)
        return {
            "names": names,
            "position": position.to_dict() if is_open else page.public(position),
            **page.scenery(position),
            "can_hint": is_open and _holds_movers_hand(position),
            "log": [
                {"number": number, "seat": turn.seat, **page.tell(turn, names, params)}
                for number, turn in enumerate(history[first:], first + 1)
            ],
        }

    def _hint(self, params: Params) -> Job:
        position, (_, front_end, page) = self._position(params), self._kit
        seconds = params.seconds("seconds", limits.HINT_SECONDS, 1)
        if not _holds_movers_hand(position):
            raise OptionError("a hint needs the hand of the player to move")

        def work(stop: Flag) -> Json:
            advice = front_end.hint(position, seconds=seconds, top=_HINTS, cancel=stop)
            return {
                "hints": [_figures(a, params) | page.mark(position, a.move, params) for a in advice]
            }

        return Job(work)

    def _review(self, params: Params) -> Job:
        record, front_end = Source.from_text(self._record(params)), self._kit.front_end
        seconds = params.seconds("seconds", limits.REVIEW_SECONDS, 8)

        def work(stop: Flag) -> Json:
            each = min(_SECONDS_A_TURN, seconds / len(record.lines))
            review = front_end.review(record, seconds=each, cancel=stop)
            return {
                "turns": [_reviewed(turn, params) for turn in review.turns],
                "chances": review.chances,
                "worst": [turn.number for turn in review.worst],
                "problems": [params.say(m.message) for m in (*review.problems, *review.standing)],
            }

        return Job(work)

    def _step(self, params: Params) -> Json:
        """The scene after some turns of the record, and how `moves` look in it."""
        record, (_, front_end, page) = Source.from_text(self._record(params)), self._kit
        position, names = front_end.read(record, params.number("turn", 0, LINE_LIMIT))
        marks: list[Json | None] = []
        for notation in params.texts("moves", 2):
            try:
                marks.append(page.mark(position, position.move(notation), params))
            except MovewrightError:
                # A mistake that stood, or a move of which only a part was seen.
                marks.append(None)
        return self._scene(position, names, params, is_open=True) | {"marks": marks}


def _holds_movers_hand(position: Any) -> bool:
    is_movers = position.hand is not None and position.seat == position.to_move
    return is_movers and not position.is_over


def _figures(advice: Advice, params: Params) -> Json:
    figures = {name: getattr(advice, name) for name in ("score", "win", "spread", "exact")}
    return figures | {"move": str(advice.move), "why": advice.why and params.say(advice.why)}


def _reviewed(turn: ReviewedTurn, params: Params) -> Json:
    facts = {name: getattr(turn, name) for name in ("number", "seat", "move", "score", "win_lost")}
    judged = {"played": turn.played, "best": turn.best}
    return facts | {name: advice and _figures(advice, params) for name, advice in judged.items()}
