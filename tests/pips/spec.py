"""Only the fields that a spec must have."""

from functools import partial

from movewright.core.play.protocols import POLICIES
from movewright.core.search.advice import Advice
from movewright.core.search.bot_specs import make_bot
from movewright.core.search.bots import built_in_bots
from movewright.core.spec import GameSpec
from tests.pips.game import Game, Move, read_scene

_BOTS = {name: make for name, make in built_in_bots("pips", Move, None).items() if name in POLICIES}


def hint(position, *, top=5, **effort):
    ranked = sorted(position.moves(), key=position.score, reverse=True)
    return [Advice(move, position.score(move), position.score(move)) for move in ranked[:top]]


SPEC = GameSpec(
    name="pips",
    game=Game,
    read=read_scene,
    bot=partial(make_bot, built_in=_BOTS),
    hint=hint,
    move_help="A move is a digit of your hand",
)
