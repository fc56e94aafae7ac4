"""What a game gives the browser's server, so that the server needs to know no rules.

Beside the module of its `Page` is its view, in `static/`.
"""

from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias

from movewright.core.errors import MovewrightError, OptionError
from movewright.core.language import Language
from movewright.core.messages import msg, quote, suggest
from movewright.core.options import check_choice, whole_number
from movewright.core.play.game import AnyGame, MoveT, TurnT
from movewright.core.play.protocols import Json, Position, PositionT
from movewright.core.replay.following import AnyFollowedGame
from movewright.core.replay.replay import Step
from movewright.core.search.effort import Flag
from movewright.core.spec import AnySpec
from movewright.core.text.source import Source, decode

HUMAN = "human"


class Params(NamedTuple):
    """A request's parameters, each checked as it is read. One that is null counts as left out."""

    data: Json
    language: str = "en"

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str, default: str | None = None) -> str:
        value: str = self._typed(key, str, msg("text"), default)
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default)
        if value not in choices:
            cause = msg("{} cannot be {}; {}", key, quote(value), suggest(value, choices))
            raise OptionError(cause)
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        return whole_number(key, self._typed(key, int, msg("a whole number"), default), least, most)

    def seconds(self, key: str, most: float, default: float) -> float:
        value = self._typed(key, int | float, msg("a number"), default)
        if isinstance(value, bool) or not 0 < value <= most:
            raise OptionError(msg("{} must be above 0 and at most {:g}", key, most))
        return float(value)

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, bool, msg("true or false"), False))

    def texts(self, key: str, most: int) -> list[str]:
        values: list[str] = self._typed(key, list, msg("a list"), [])
        if len(values) > most or not all(isinstance(value, str) for value in values):
            raise OptionError(msg("{} must be a list of at most {} texts", key, most))
        return values

    def numbers(self, key: str, highest: int, most: int) -> list[int]:
        values: list[int] = self._typed(key, list, msg("a list"), [])
        if len(values) > most:
            raise OptionError(msg("{} must be a list of at most {} numbers", key, most))
        return [whole_number(key, value, 0, highest) for value in values]

    def mapping(self, key: str) -> dict[str, str]:
        values: dict[str, str] = self._typed(key, dict, msg("an object"), {})
        if not all(isinstance(value, str) for value in values.values()):
            raise OptionError(msg("the values of {} must be text", key))
        return values

    def mappings(self, key: str, most: int) -> list[dict[str, str]]:
        values: list[object] = self._typed(key, list, msg("a list"), [])
        return [Params({key: value}).mapping(key) for value in values[:most]]

    def file(self, key: str) -> bytes:
        """The bytes of a file that the user chose, which come as Base64."""

        text = self.text(key)
        try:
            return b64decode(text, validate=True)
        except ValueError:
            raise OptionError(msg("{} must be Base64", key)) from None

    def _typed(self, key: str, kind: Any, called: str, default: Any) -> Any:
        value = self.data[key] if self.has(key) else default
        if not isinstance(value, kind):
            raise OptionError(msg("{} must be {}", key, called))
        return value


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
    for seat in seats:
        check_choice(seat, (HUMAN, *bots), msg("{} cannot play; {}"))


def summary_of(game: AnyGame | AnyFollowedGame) -> Json:
    return {"names": game.names, "scores": game.scores, "is_over": game.is_over}


class Mode(NamedTuple):
    """A kind of table."""

    name: str
    start: Callable[[Params], Table]
    restore: Callable[[Params], Table]
    """Is given what `Table.dump` gave."""


class Draft(NamedTuple, Generic[PositionT]):
    """Pieces that were put down in a set-up, in any order."""

    position: PositionT | None
    """What they make, unless no game can hold them yet."""
    facts: Json
    """The pieces for the view; and with no position, its `fault` and that one's `reason`."""


class Page(ABC):
    own_modes: Sequence[Mode] = ()

    def __init__(self, spec: AnySpec) -> None:
        self.spec = spec

    @abstractmethod
    def offer(self) -> Json:
        """What the form for a new game needs to know."""


class TurnPage(Page, Generic[PositionT, MoveT, TurnT]):
    """The page of a game played in turns. It has the shared modes that its spec allows."""

    players: range
    blank: str
    """A position with nothing in it."""
    follows_positions = True
    """Whether a position's file opens in the companion, as a record does, or else as a set-up."""

    def offer(self) -> Json:
        data_file = self.spec.data_file
        template = {"template": data_file.kind.template()} if data_file else {}
        has_proofs = bool(self.spec.coach and self.spec.coach().HAS_PROOFS)
        return {"players": list(self.players), "has_proofs": has_proofs, **template}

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

    def scenery(self, position: PositionT) -> Json:
        """What the view needs besides the position's own data. It must be public."""
        return {}

    @abstractmethod
    def choices(self, position: PositionT) -> list[Json]:
        """The legal moves that are made by tapping: each `move`, with its `taps` in order."""

    @abstractmethod
    def mark(self, position: PositionT, move: MoveT) -> Json:
        """How a move is shown before it is made, and its `words`."""

    @abstractmethod
    def tell(self, turn: TurnT, names: Sequence[str]) -> Json:
        """A turn for the log, with the `words` that follow its player's name."""

    def preview(self, position: PositionT, params: Params) -> Json:
        """How a move that is being put together stands."""
        raise OptionError(msg("this game's moves have no preview"))

    def pieces_of(self, move: str) -> Json:
        """What a record's move puts down, legal or not, so that it can be mended piece by piece."""
        return {}

    def drafted(self, position: PositionT, pieces: Mapping[str, str]) -> Draft[PositionT]:
        """`position` with other pieces, which are given as a position's keys."""
        raise OptionError(msg("this table cannot {}", "'draft'"))

    def read_photo(self, photo: bytes, known: PositionT | None, params: Params) -> Json:
        """What a photo shows, or what it adds to the `known` position. It may be slow."""
        raise OptionError(msg("this table cannot {}", "'photo'"))

    def kept(self, step: Step[Any, MoveT]) -> Sequence[str] | None:
        """What the mover held after a step that can be judged, and before the draw."""
        return None

    def at_table(self, game: AnyFollowedGame, position: PositionT) -> Json:
        """What the companion's view needs besides its scene."""
        return {}

    def named(self, position: PositionT, names: Sequence[str]) -> PositionT:
        """The position, with these names in its messages."""
        return position


AnyTurnPage: TypeAlias = TurnPage[Any, Any, Any]
