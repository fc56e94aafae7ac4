"""What the tables of turn-based games share: hints, reviews and files to save."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from movewright.core.advice import Advice
from movewright.core.ask import Ask
from movewright.core.effort import Flag
from movewright.core.errors import MovewrightError, OptionError
from movewright.core.front_end import FrontEnd
from movewright.core.page import Json, Thought, TurnPage
from movewright.core.phrases import quote
from movewright.core.review import ReviewedTurn
from movewright.core.text import LINE_LIMIT, Source, decode
from movewright.web import limits

_HINTS = 3
_LOGGED_TURNS = 60
_SECONDS_A_TURN = 0.2

Action = Callable[[Ask], Json | Thought | None]


class Kit(NamedTuple):
    name: str
    front_end: FrontEnd
    page: TurnPage

    def furnished(self, ask: Ask) -> FrontEnd:
        """The front end, with the user's own board or sheet if the request holds one."""
        front_end: Any = self.front_end
        kind = getattr(front_end, "data_kind", None)
        if not kind or not ask.has(kind):
            return self.front_end
        data = front_end.data_class.parse(decode(ask.file(kind), ""))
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
    def _position(self, ask: Ask) -> Any:
        """What the seat at the screen knows."""

    @abstractmethod
    def _record(self, ask: Ask) -> str:
        """As much of the game as the seat at the screen may see."""

    @abstractmethod
    def _own_actions(self) -> dict[str, Action]: ...

    def act(self, action: str, ask: Ask) -> Json | Thought | None:
        actions: dict[str, Action] = {
            "hint": self._hint,
            "review": self._review,
            "step": self._step,
            "preview": lambda ask: self._kit.page.preview(self._position(ask), ask),
            "record": lambda ask: {"text": self._record(ask)},
            "position": lambda ask: {"text": str(self._position(ask))},
            **self._own_actions(),
        }
        if action not in actions:
            raise OptionError(f"this table cannot {quote(action)}")
        return actions[action](ask)

    def _scene(self, position: Any, names: Sequence[str], ask: Ask, *, is_open: bool) -> Json:
        """Only an open scene holds the hand."""
        page, history = self._kit.page, position.history
        first = max(0, len(history) - _LOGGED_TURNS)
        return {
            "names": names,
            "position": position.to_dict() if is_open else page.public(position),
            **page.scenery(position),
            "can_hint": is_open and _holds_movers_hand(position),
            "log": [
                {"number": number, "seat": turn.seat, **page.tell(turn, names, ask)}
                for number, turn in enumerate(history[first:], first + 1)
            ],
        }

    def _hint(self, ask: Ask) -> Thought:
        position, (_, front_end, page) = self._position(ask), self._kit
        seconds = ask.seconds("seconds", limits.HINT_SECONDS, 1)
        if not _holds_movers_hand(position):
            raise OptionError("a hint needs the hand of the player to move")

        def work(stop: Flag) -> Json:
            advice = front_end.hint(position, seconds=seconds, top=_HINTS, cancel=stop)
            return {"hints": [_figures(a, ask) | page.mark(position, a.move, ask) for a in advice]}

        return Thought(work)

    def _review(self, ask: Ask) -> Thought:
        record, front_end = Source.from_text(self._record(ask)), self._kit.front_end
        seconds = ask.seconds("seconds", limits.REVIEW_SECONDS, 8)

        def work(stop: Flag) -> Json:
            each = min(_SECONDS_A_TURN, seconds / len(record.lines))
            review = front_end.review(record, seconds=each, cancel=stop)
            return {
                "turns": [_reviewed(turn, ask) for turn in review.turns],
                "chances": review.chances,
                "worst": [turn.number for turn in review.worst],
                "problems": [ask.say(m.message) for m in (*review.problems, *review.standing)],
            }

        return Thought(work)

    def _step(self, ask: Ask) -> Json:
        """The scene after some turns of the record, and how `moves` look in it."""
        record, (_, front_end, page) = Source.from_text(self._record(ask)), self._kit
        position, names = front_end.read(record, ask.number("turn", 0, LINE_LIMIT))
        marks: list[Json | None] = []
        for notation in ask.texts("moves", 2):
            try:
                marks.append(page.mark(position, position.move(notation), ask))
            except MovewrightError:
                # A mistake that stood, or a move of which only a part was seen.
                marks.append(None)
        return self._scene(position, names, ask, is_open=True) | {"marks": marks}


def _holds_movers_hand(position: Any) -> bool:
    is_movers = position.hand is not None and position.seat == position.to_move
    return is_movers and not position.is_over


def _figures(advice: Advice, ask: Ask) -> Json:
    figures = {name: getattr(advice, name) for name in ("score", "win", "spread", "exact")}
    return figures | {"move": str(advice.move), "why": advice.why and ask.say(advice.why)}


def _reviewed(turn: ReviewedTurn, ask: Ask) -> Json:
    facts = {name: getattr(turn, name) for name in ("number", "seat", "move", "score", "win_lost")}
    judged = {"played": turn.played, "best": turn.best}
    return facts | {name: advice and _figures(advice, ask) for name, advice in judged.items()}
