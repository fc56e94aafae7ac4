"""Users' own bots and policies, as the opponents in an environment."""

from typing import Any

from movewright.core.bulk.arena import Setup
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.play.protocols import Bot
from movewright.core.search.bots import NativeBot, as_native
from movewright.rl.policy_bot import as_bot


def opponent(setup: Setup, given: Any, planes: bool | int) -> NativeBot | Bot:
    """From a bot, its class, its name as for `bot`, or a policy. A built-in one runs in Rust."""
    if isinstance(given, str):
        given = setup.bot(given)
    elif isinstance(given, type) and hasattr(given, "choose"):
        given = given()
    elif not hasattr(given, "choose"):
        if not callable(given):
            raise OptionError(msg("an opponent is a bot, its name or a policy, not {!r}", given))
        given = as_bot(given, setup.game, planes=planes)
    bot: Bot = given
    return as_native(bot, None) or bot
