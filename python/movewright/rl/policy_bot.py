"""The way back: a trained policy as a bot."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self, SupportsIndex

from movewright.core.errors import IllegalMove, OptionError
from movewright.core.messages import msg
from movewright.core.play.position import game_name
from movewright.core.search.bots import no_move
from movewright.rl.episodes import Episodes, News, one_action
from movewright.rl.task import Seen, Sight, arena_from, encoding


class LearnedBot:
    """Get one from `as_bot`."""

    def __init__(
        self, policy: Callable[[Seen], SupportsIndex], game: str | None, planes: bool | int
    ) -> None:
        self._policy = policy
        self._game = game
        self._planes = planes

    def choose(self, position: Any, /) -> Any:
        moves = position.moves()
        if not moves:
            raise no_move(position)
        name = game_name(position)
        sight = Sight(encoding(self._game or name), self._planes)
        if sight.encoding.game != name:
            raise OptionError(msg("this bot plays {}, not {}", sight.encoding.game, name))
        episodes = Episodes.dealt(partial(arena_from, position), [None] * position.players, [0])
        news = News.unfilled(1, position.players, sight.encoding)
        while not (made := episodes.record()[1]):
            action = self._policy(episodes.look(sight, position.seat))
            episodes.step(one_action(action), news, restart=False)
            if news.offenders[0] >= 0:
                cause = msg("the policy's action {} is not legal", action)
                raise IllegalMove("masked-action", cause)
        return moves[made[0]]

    def __call__(self) -> Self:
        """It remembers nothing, so it can stand where a bot's class is asked for."""
        return self

    def __repr__(self) -> str:
        return f"<bot of the policy {getattr(self._policy, '__name__', self._policy)}>"


def as_bot(
    policy: Callable[[Seen], SupportsIndex], game: str | None = None, *, planes: bool | int = False
) -> LearnedBot:
    """A bot that shows `policy` what an environment would, and takes its actions up to a move.

    Name the `game`, as in "qwirkle_v0", to refuse any other game or version.
    """
    if not callable(policy):
        raise OptionError(msg("policy must be a function from an observation to an action"))
    if game is not None:
        game = Sight(encoding(game), planes).encoding.name
    return LearnedBot(policy, game, planes)
