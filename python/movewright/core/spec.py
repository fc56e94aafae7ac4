"""All that shared code knows of a game. The verbs, pages and environments follow from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from movewright.core.errors import OptionError
from movewright.core.play.game import AnyGame, MoveT, TurnT
from movewright.core.play.protocols import Bot, PositionT, Scene
from movewright.core.search.advice import Advice
from movewright.core.show.styled import Answer, Row
from movewright.core.text.source import Source

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from movewright._engine import Arena
    from movewright.core.bulk.encoding import Encoding
    from movewright.core.page import Page
    from movewright.core.replay.following import AnyFollowedGame
    from movewright.core.replay.review import Review
    from movewright.core.search.solution import Solution
    from movewright.core.text.data_file import DataFile

DataT = TypeVar("DataT", bound="DataFile")
AnySpec: TypeAlias = "GameSpec[Any, Any, Any]"


class Verb(NamedTuple):
    name: str
    summary: str
    add_arguments: Callable[["ArgumentParser"], None]
    run: Callable[[AnySpec, "Namespace"], Answer]


class DataFileSpec(NamedTuple, Generic[DataT]):
    """A part of a game that its owner may replace. It gives its name to a verb and an option."""

    kind: type[DataT]
    spec_with: Callable[[DataT], AnySpec]
    """The game's spec with this one for new games, and for files that hold none."""
    picture: Callable[[DataT], str]
    show: Callable[[DataT, "Namespace"], tuple[Answer, str]]
    """The verb's answer, and the same as SVG."""
    add_arguments: Callable[["ArgumentParser"], None] | None = None
    """The verb's options beyond those that every game has."""
    given: DataT | None = None
    """What `spec_with` was given."""

    @property
    def name(self) -> str:
        return self.kind._KIND


class GameSpec(NamedTuple, Generic[PositionT, MoveT, TurnT]):
    """A game's module `spec` holds one, as `SPEC`.

    Every command imports that module, so what is slow to import stands behind a function.
    """

    name: str
    game: type[AnyGame]
    """Takes `players`, `seed`, `names`, and the house rules. It must end whatever is played."""
    read_rules: Callable[[Mapping[str, str]], dict[str, Any]]
    """From house rules as they are typed to keywords for `game`."""
    rules_of: Callable[[Any], dict[str, Any]]
    """Every house rule of a game, as keywords. JSON must hold each value but a data file."""
    read: Callable[[Source, int | None], Scene[PositionT]]
    """A position, or a record after so many moves (by default, all)."""
    load_game: Callable[[str], AnyGame]
    """The game in a file, to go on with."""
    bot: Callable[..., Bot]
    hint: Callable[..., list[Advice]]

    move_help: str
    """How a move is typed."""
    describe: Callable[[PositionT, MoveT], str]
    """A move in words, for someone at a real table."""
    announce: Callable[[TurnT, Sequence[str]], str]
    """What follows a player's name to tell of their turn. It is given every name."""
    itemise: Callable[[PositionT, MoveT], Answer]
    """What a legal move scores or does."""
    unseen: Callable[[PositionT], Answer]
    """What the viewer has not seen, under the key `unseen`."""
    draw: Callable[[Scene[PositionT], MoveT | None], Iterable[Row]]
    """The scene for a terminal, with the move marked, or else the last turn."""
    picture: Callable[[Scene[PositionT], MoveT | None], str]
    """The same as SVG."""
    ranked_moves: Callable[[PositionT], Sequence[MoveT]]
    """Every legal move, best first as far as that is known without a search."""
    list_move: Callable[[PositionT, MoveT], dict[str, Any]]
    """A move's entry in a list of moves."""

    solve: Callable[..., "Solution"] | None = None
    review: Callable[..., "Review"] | None = None
    followed_game: Callable[[], "type[AnyFollowedGame]"] | None = None
    data_file: DataFileSpec[Any] | None = None
    arena_of: Callable[[Any], "Arena"] | None = None
    """The engine's arena with a game's players and rules. Without one, built-in bots too run in
    worker processes, and every game's moves are stored."""
    encoding: Callable[[], "Encoding"] | None = None
    page: Callable[[AnySpec], "Page"] | None = None
    own_verbs: Callable[[], Iterable[Verb]] = tuple
    """One that has the name of a shared verb takes its place."""

    def new_game(self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]) -> AnyGame:
        deal: Callable[..., AnyGame] = self.game
        return deal(seed=seed, names=names, **self.read_rules(rules))

    def new_followed_game(
        self, names: Sequence[str], rules: Mapping[str, str]
    ) -> "AnyFollowedGame":
        begin: Callable[..., AnyFollowedGame] = self.followed_class()
        return begin(names, **self.read_rules(rules))

    def followed_class(self) -> "type[AnyFollowedGame]":
        if self.followed_game is None:
            raise OptionError("this game cannot be followed")
        return self.followed_game()
