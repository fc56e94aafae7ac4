"""All that shared code knows of a game. The verbs, pages and environments follow from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from movewright.core.errors import OptionError
from movewright.core.messages import about, msg
from movewright.core.play.game import AnyGame, MoveT, TurnT
from movewright.core.play.protocols import Bot, Json, Move, Position, PositionT, Scene, Turn
from movewright.core.search.advice import Advice, Solution
from movewright.core.show.styled import Row
from movewright.core.text.source import Source

if TYPE_CHECKING:
    from movewright._engine import Arena
    from movewright.core.bulk.encoding import Encoding
    from movewright.core.coach.coach import AnyCoach
    from movewright.core.coach.review import Review
    from movewright.core.page import Page
    from movewright.core.replay.following import AnyFollowedGame


DataT = TypeVar("DataT")
AnySpec: TypeAlias = "GameSpec[Any, Any, Any]"


class Option(NamedTuple):
    """A keyword of `DataFileSpec.show`. It is given as text, or as None if it is left out."""

    name: str
    help: str
    metavar: str | None = None
    choices: Sequence[str] | None = None
    is_list: bool = False


class Answer(NamedTuple):
    """One result in both forms: `data` for `--json`, and `rows` for people."""

    data: Json
    rows: Iterable[Row]
    status: int = 0


class PhotoReading(NamedTuple, Generic[PositionT]):
    """What a game read in a photo."""

    position: Callable[[], PositionT]
    """Raises NotationError if no game can hold what was read."""
    text: str
    """The board as a position file has it, even then."""
    findings: Json
    """The doubts and warnings."""
    remarks: Sequence[str]
    """The same in words."""
    overlay: Callable[[str], bytes]
    """The photo with the reading drawn over it, as a file with this suffix."""


class DataFileSpec(NamedTuple, Generic[DataT]):
    """A part of a game that its owner may replace. It gives its name to a verb and an option."""

    kind: type[DataT]
    """A subclass of `DataFile`."""
    spec_with: Callable[[DataT], AnySpec]
    """The game's spec with this one for new games, and for files that hold none."""
    picture: Callable[[DataT], str]
    show: Callable[..., tuple[Answer, str]]
    """From the data and its `options` to the verb's answer, and the same as SVG."""
    options: Sequence[Option] = ()
    given: DataT | None = None
    """What `spec_with` was given."""

    @property
    def name(self) -> str:
        return self.kind.__name__.casefold()

    @property
    def word(self) -> str:
        """Its name in a sentence."""
        return msg(self.name)


AnyDataFileSpec: TypeAlias = DataFileSpec[Any]


def _no_rules(written: Mapping[str, str]) -> Json:
    if written:
        raise OptionError(msg("this game has no house rules"))
    return {}


def _as_text(scene: Scene[PositionT], move: Move | None) -> list[Row]:
    return [[line] for line in str(scene.position).splitlines()]


def _is_legal(position: Position, move: Move) -> Answer:
    return Answer({}, [[msg("{}: legal.", move)]])


def _plays(turn: Turn, names: Sequence[str]) -> str:
    return about(names[turn.seat], "plays {}", "play {}", turn)


def _nothing_unseen(position: Position) -> Answer:
    return Answer({"unseen": []}, ())


class GameSpec(NamedTuple, Generic[PositionT, MoveT, TurnT]):
    """A game's module `spec` holds one, as `SPEC`.

    Every command imports that module, so what is slow to import may stand behind a function.
    """

    name: str
    game: type[AnyGame]
    """Takes `players`, `seed`, `names`, and the house rules. It must end whatever is played."""
    read: Callable[[Source, int | None], Scene[PositionT]]
    """A position, or a record after so many moves (by default, all)."""
    bot: Callable[..., Bot]
    hint: Callable[..., list[Advice]]
    move_help: str
    """How a move is typed."""

    read_rules: Callable[[Mapping[str, str]], Json] = _no_rules
    """From house rules as they are typed to keywords for `game`. JSON must hold all but a file."""
    load_game: Callable[[str], AnyGame] | None = None
    """The game in a file, to go on with, if `game.load` will not do."""

    describe: Callable[[PositionT, MoveT], str] = lambda position, move: ""
    """A move in words, for someone at a real table."""
    describe_plan: Callable[[PositionT, Sequence[MoveT]], str] | None = None
    """The same for the plan of a hint, in a game whose search makes the plans."""
    announce: Callable[[TurnT, Sequence[str]], str] = _plays
    """What follows a player's name to tell of their turn. It is given every name."""
    itemise: Callable[[PositionT, MoveT], Answer] = _is_legal
    """What a legal move scores or does."""
    unseen: Callable[[PositionT], Answer] = _nothing_unseen
    """What the viewer has not seen, under the key `unseen`."""
    draw: Callable[[Scene[PositionT], MoveT | None], Iterable[Row]] = _as_text
    """The scene for a terminal, with the move marked, or else the last turn."""
    picture: Callable[[Scene[PositionT], MoveT | None], str] | None = None
    """The same as SVG."""
    ranked_moves: Callable[[PositionT], Sequence[Move]] = lambda position: position.moves()
    """Every legal move, best first as far as that is known without a search."""
    list_move: Callable[[PositionT, MoveT], Json] = lambda position, move: move.to_dict()
    """A move's entry in a list of moves."""

    solve: Callable[..., Solution] | None = None
    review: Callable[..., "Review"] | None = None
    coach: Callable[[], "AnyCoach"] | None = None
    read_turn: Callable[[Json], TurnT] | None = None
    """A turn from its `to_dict()`. With those two, a game has the engine protocol."""
    read_photo: Callable[[bytes, str, str | None], PhotoReading[PositionT]] | None = None
    """From a file's bytes, its name, and the hand as it was typed."""
    followed_game: Callable[[], "type[AnyFollowedGame]"] | None = None
    data_file: AnyDataFileSpec | None = None
    arena_of: Callable[[AnyGame], "Arena"] | None = None
    """The engine's arena with a game's players and rules. Without one, built-in bots too run in
    worker processes, and every game's moves are stored."""
    encoding: Callable[[], "Encoding"] | None = None
    page: Callable[[AnySpec], "Page"] | None = None
    own_verbs: Callable[[], Iterable[object]] = tuple
    """Each a `cli.verb.Verb`. One that has the name of a shared verb takes its place."""

    def new_game(self, names: Sequence[str], seed: int | None, rules: Mapping[str, str]) -> AnyGame:
        deal: Callable[..., AnyGame] = self.game
        return deal(seed=seed, names=names, **self.read_rules(rules))

    def new_followed_game(
        self, names: Sequence[str], rules: Mapping[str, str]
    ) -> "AnyFollowedGame":
        begin: Callable[..., AnyFollowedGame] = self.followed_class()
        return begin(names, **self.read_rules(rules))

    def the_coach(self) -> "AnyCoach":
        if self.coach is None:
            raise OptionError(msg("this game has no coach"))
        return self.coach()

    def followed_class(self) -> "type[AnyFollowedGame]":
        if self.followed_game is None:
            raise OptionError(msg("this game cannot be followed"))
        return self.followed_game()
