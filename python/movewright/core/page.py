"""What a game gives the browser's server, so that the server needs to know no rules.

Beside the module of its `Page` is its view, in `static/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.language import Language
from movewright.core.messages import msg, quote, suggest
from movewright.core.params import Params
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Position
from movewright.core.search.effort import Flag
from movewright.core.spec import AnySpec, Json
from movewright.core.text.source import Source, decode

if TYPE_CHECKING:
    from movewright.core.replay.following import AnyFollowedGame
    from movewright.core.replay.replay import Step

HUMAN = "human"


class Job(NamedTuple):
    """Slow work, which is done while the table goes on answering other requests."""

    work: Callable[[Flag], object]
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
            raise OptionError(msg("{} cannot play; {}", quote(seat), suggest(seat, known)))


def summary_of(game: "AnyGame | AnyFollowedGame") -> Json:
    return {"names": game.names, "scores": game.scores, "is_over": game.is_over}


class Mode(NamedTuple):
    """A kind of table."""

    name: str
    start: Callable[[Params], Table]
    restore: Callable[[Params], Table]
    """Is given what `Table.dump` gave."""


class Page(ABC):
    own_modes: Sequence[Mode] = ()

    def __init__(self, spec: AnySpec) -> None:
        self.spec = spec

    @abstractmethod
    def offer(self) -> Json:
        """What the form for a new game needs to know."""


class TurnPage(Page):
    """The page of a game played in turns. It has the shared modes that its spec allows."""

    players: range
    blank: str
    """A position with nothing in it."""

    def offer(self) -> Json:
        data_file = self.spec.data_file
        template = {"template": data_file.kind.template()} if data_file else {}
        return {"players": list(self.players), **template}

    def polish(self, notation: str, language: Language) -> str:
        """Notation in a message, with the signs that the view draws."""
        return notation

    def spec_for(self, params: Params) -> AnySpec:
        """The spec, with the user's own board or sheet if the request holds one."""
        data_file = self.spec.data_file
        if not data_file or not params.has(data_file.name):
            return self.spec
        return data_file.spec_with(data_file.kind.parse(decode(params.file(data_file.name), "")))

    def can_play_on(self, record: str) -> bool:
        """Whether a record holds every hand and draw of a game that is not over."""
        try:
            return not self.spec.game.loads(record).is_over
        except MovewrightError:
            return False

    def set_up(self, spec: AnySpec) -> str:
        """The position that a set-up starts from. It holds the spec's board or sheet."""
        return str(spec.read(Source.from_text(self.blank), None).position)

    def public(self, position: Position) -> Json:
        """What every seat may see. The unseen pieces would give the hand away."""
        return position.to_dict() | {"hand": None, "unseen": None}

    def scenery(self, position: Any) -> Json:
        """What the view needs besides the position's own data. It must be public."""
        return {}

    @abstractmethod
    def choices(self, position: Any) -> list[Json]:
        """The legal moves that are made by tapping: each `move`, with its `taps` in order."""

    @abstractmethod
    def mark(self, position: Any, move: Any) -> Json:
        """How a move is shown before it is made, and its `words`."""

    @abstractmethod
    def tell(self, turn: Any, names: Sequence[str]) -> Json:
        """A turn for the log, with the `words` that follow its player's name."""

    def preview(self, position: Any, params: Params) -> Json:
        """How a move that is being put together stands."""
        raise OptionError(msg("this game's moves have no preview"))

    def kept(self, step: "Step[Any, Any]") -> Sequence[str] | None:
        """What the mover held after a step that can be judged, and before the draw."""
        return None

    def named(self, position: Position, names: Sequence[str]) -> Position:
        """The position, with these names in its messages."""
        return position
