"""Many games under one set of rules, for tournaments and for learning."""

from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Self, cast

from movewright._engine import Arena
from movewright.core.messages import msg
from movewright.core.options import check_choice
from movewright.core.play.game import AnyGame
from movewright.core.play.protocols import Bot, Json
from movewright.core.registry import load_spec
from movewright.core.search.bot_specs import read_spec
from movewright.core.search.bots import NativeBot, as_native
from movewright.core.text.data_file import DataFile


class Setup:
    """A game with its number of players and house rules, checked once. It can be pickled."""

    def __init__(
        self, game: str, players: int | None = None, rules: Mapping[str, object] | None = None
    ) -> None:
        self.game = game
        self._spec = load_spec(game)
        self._deal = cast("Callable[..., AnyGame]", self._spec.game)
        known = signature(self._deal).parameters.keys() - {"players", "seed", "names"}
        for key in rules or ():
            check_choice(key, sorted(known), msg("{} is not a house rule; {}"))
        self._example = self._deal(players=players, seed=0, **rules or {})
        self.players = self._example.players
        self.sides = self._example.sides
        self.rules = self._example.house_rules

    def new_game(self, seed: int, names: Sequence[str] | None = None) -> AnyGame:
        """The game that the arena deals from the same seed."""
        return self._deal(players=self.players, seed=seed, names=names, **self.rules)

    def bot(self, spec: str, **options: object) -> Bot:
        return self._spec.bot(spec, **options)

    def new_arena(self) -> Arena | None:
        """None for a game without an engine. Halting one arena leaves the others running."""
        return self._spec.arena_of(self._example) if self._spec.arena_of else None

    def native_bot(self, spec: str, move_time: float | None = None) -> NativeBot | None:
        """None for a bot that only Python can run. A user's bot is not loaded to tell."""
        if read_spec(spec).source is not None or self._spec.arena_of is None:
            return None
        return as_native(self.bot(spec), move_time)

    def to_dict(self) -> Json:
        """For JSON. A sheet or a board is given as its TOML."""
        rules = {k: str(v) if isinstance(v, DataFile) else v for k, v in self.rules.items()}
        return {"game": self.game, "players": self.players, "rules": rules}

    @classmethod
    def from_dict(cls, stored: Json) -> Self:
        rules, data_file = dict(stored["rules"]), load_spec(stored["game"]).data_file
        if data_file and data_file.name in rules:
            rules[data_file.name] = data_file.kind.parse(rules[data_file.name])
        return cls(stored["game"], stored["players"], rules)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.game, self.players, self.rules)

    def __repr__(self) -> str:
        return f"<Setup: {self.game} for {self.players}>"
