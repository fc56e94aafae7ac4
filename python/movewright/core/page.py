"""What a game gives the browser's server, so that the server needs to know no rules.

A game's package `web` holds `PAGE`, its phrase book `nl.toml`, and its view in `static/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from movewright.core.errors import OptionError
from movewright.core.params import Params
from movewright.core.phrases import quote, suggest
from movewright.core.search.effort import Flag
from movewright.core.text.source import Source

if TYPE_CHECKING:
    from movewright.core.front_end import AnyGame, FrontEnd
    from movewright.core.replay.following import BaseFollowedGame
    from movewright.core.replay.transcript import Played

Json: TypeAlias = dict[str, Any]
HUMAN = "human"


class Job(NamedTuple):
    """Slow work, which is done while the table goes on answering other requests."""

    work: Callable[[Flag], Any]
    """Gives the answer, and must not touch the table. The flag says that time is up."""
    then: Callable[[Any], Json | None] | None = None
    """Is given that answer and may change the table, unless that has changed meanwhile."""


class Table(Protocol):
    """One game in the browser. The server calls one method at a time."""

    def view(self, params: Params) -> Json:
        """All that the page may see."""

    def act(self, action: str, params: Params) -> Json | Job | None:
        """Do or answer something. A MovewrightError must leave the table as it was."""

    def dump(self) -> Json:
        """What `Mode.restore` needs. It is stored whenever it changes, and never sent."""

    def summary(self) -> Json:
        """`names`, `scores` and `is_over`, for the list of games."""


def check_seats(seats: Sequence[str], bots: Sequence[str]) -> None:
    """Only these words may reach the maker of bots, which would also load a file or a module."""
    known = (HUMAN, *bots)
    for seat in seats:
        if seat not in known:
            raise OptionError(f"{quote(seat)} cannot play; {suggest(seat, known)}")


def summary_of(game: "AnyGame | BaseFollowedGame[Any, Any]") -> Json:
    return {"names": game.names, "scores": game.scores, "is_over": game.is_over}


class Mode(NamedTuple):
    """A kind of table."""

    name: str
    start: Callable[[Params], Table]
    restore: Callable[[Params], Table]
    """Is given what `Table.dump` gave."""


class Page(ABC):
    modes: Sequence[str | Mode]
    """The shared modes that it supports, by name, and any of its own."""

    @abstractmethod
    def offer(self) -> Json:
        """What the form for a new game needs to know."""

    def polish(self, text: str, language: str) -> str:
        """A message, without the notation that only a terminal needs."""
        return text


class TurnPage(Page):
    """The page of a game that has a front end, for the modes `play`, `follow` and `study`."""

    players: range
    blank: str
    """A position with nothing in it."""

    def offer(self) -> Json:
        return {"players": list(self.players)}

    @abstractmethod
    def loads(self, record: str, /) -> "AnyGame": ...

    def set_up(self, front_end: "FrontEnd") -> str:
        """The position that a set-up starts from. It holds the front end's board or sheet."""
        return str(front_end.read(Source.from_text(self.blank), None).position)

    def public(self, position: Any) -> Json:
        """What every seat may see. The unseen pieces would give the hand away."""
        facts: Json = position.to_dict()
        return facts | {"hand": None, "unseen": None}

    def scenery(self, position: Any) -> Json:
        """What the view needs besides the position's own data. It must be public."""
        return {}

    @abstractmethod
    def choices(self, position: Any, params: Params) -> list[Json]:
        """The legal moves that are made by tapping: each `move`, with its `taps` in order."""

    @abstractmethod
    def mark(self, position: Any, move: Any, params: Params) -> Json:
        """How a move is shown before it is made, and its `words`."""

    @abstractmethod
    def tell(self, turn: Any, names: Sequence[str], params: Params) -> Json:
        """A turn for the log, with the `words` that follow its player's name."""

    def preview(self, position: Any, params: Params) -> Json:
        """How a move that is being put together stands."""
        raise OptionError("this game's moves have no preview")

    def follow(self, record: str, /) -> "BaseFollowedGame[Any, Any]":
        raise OptionError("this game cannot be followed")

    def kept(self, played: "Played") -> Sequence[str] | None:
        """What the mover held after a turn and before the draw, if that is known."""
        return None

    def named(self, position: Any, names: Sequence[str]) -> Any:
        """The position, with these names in its messages."""
        return position
