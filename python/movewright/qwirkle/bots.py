"""Qwirkle's bots."""

from typing import Any

from movewright.core.bots import make_bot
from movewright.core.built_in_bots import built_in_bots
from movewright.core.protocols import Bot
from movewright.qwirkle.hints import search
from movewright.qwirkle.moves import Move
from movewright.qwirkle.position import Position


def _choose(position: Position, policy: Any, seed: int) -> Move | None:
    raw = position._native.choose(policy, seed)
    return raw and Move(raw)


BUILT_IN = built_in_bots(_choose, search)


def bot(spec: str, /, **options: Any) -> Bot:
    """A new bot: `"greedy"`, `"expert:seconds=0.1"`, `"mine.py:Mcts:c=1.4"` or `"module:Name"`."""
    return make_bot(spec, BUILT_IN, **options)
