"""What a game gives the command line, so that the command line needs to know no rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from movewright.core.play.protocols import Bot, Position
from movewright.core.search.advice import Advice
from movewright.core.show.styled import Row
from movewright.core.text.source import Source

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from movewright.core.play.game import BaseGame
    from movewright.core.replay.review import Review

AnyGame: TypeAlias = "BaseGame[Any, Any, Any, Any, Any]"
PositionT = TypeVar("PositionT", bound=Position)


class Scene(NamedTuple, Generic[PositionT]):
    """A position, and who is playing."""

    position: PositionT
    names: tuple[str, ...]


class Answer(NamedTuple):
    """One result in both forms: `data` for `--json`, and `rows` for people."""

    data: dict[str, Any]
    rows: Iterable[Row]
    status: int = 0


class Verb(NamedTuple):
    name: str
    summary: str
    add_arguments: Callable[["ArgumentParser"], None]
    run: Callable[["FrontEnd", "Namespace"], Answer]


class FrontEnd(Protocol):
    """Positions, moves and turns are the game's own, and come back to it unchanged."""

    @property
    def verbs(self) -> Sequence[str | Verb]:
        """The shared verbs that it supports, by name, and any of its own."""

    @property
    def move_help(self) -> str:
        """How a move is typed."""

    def read(self, source: Source, turn: int | None, /) -> Scene[Any]:
        """A position, or a record after `turn` moves (by default, all)."""

    def new_game(
        self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]
    ) -> AnyGame: ...

    def load_game(self, path: str, /) -> AnyGame: ...

    def bot(self, spec: str, /) -> Bot: ...

    @property
    def hint(self) -> Callable[..., list[Advice]]:
        """The library's `hint`."""

    def review(self, record: Source, /, **settings: Any) -> "Review":
        """The library's `review`."""

    def ranked_moves(self, position: Any) -> Sequence[Any]:
        """Every legal move, best first as far as that is known without a search."""

    def list_move(self, position: Any, move: Any) -> dict[str, Any]:
        """A move's entry in a list of moves."""

    def unseen(self, position: Any) -> Answer:
        """What the viewer has not seen, under the key `unseen`."""

    def itemise(self, position: Any, move: Any) -> Answer:
        """What a legal move scores or does."""

    def describe(self, position: Any, move: Any) -> str:
        """A move in words, for someone at a real table."""

    def announce(self, turn: Any, names: Sequence[str]) -> str:
        """What follows a player's name to tell the table of their turn."""

    def draw(self, scene: Scene[Any], move: Any | None) -> Iterable[Row]:
        """The scene for a terminal, with `move` marked, or else the last turn."""

    def picture(self, scene: Scene[Any], move: Any | None) -> str:
        """The same as SVG."""
