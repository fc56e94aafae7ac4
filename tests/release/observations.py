"""Digests of what a learner is shown, which hold an encoding to its version."""

from hashlib import sha256

import numpy as np

import movewright
from movewright import rl

_RECORDS = ("finished.txt", "house-rules.txt")


def digests(folder, name):
    """`name` is that of an encoding, such as `qwirkle_v0`."""
    encoding = rl.encoding(name)
    parts = encoding.unpack(np.zeros(encoding.observation_size, np.int16)).dtype
    return {
        "actions": {kind: str(numbers) for kind, numbers in encoding.actions.items()},
        "parts": [[part, parts.fields[part][1], list(parts[part].shape)] for part in parts.names],
        **{record: _along(folder / encoding.game / record, encoding) for record in _RECORDS},
        "vector_env": _stepped(encoding),
    }


def _action(mask, step):
    """A legal one, by no generator that a library could change."""
    legal = np.flatnonzero(mask)
    return int(legal[step * 7919 % len(legal)])


def _add(digest, *arrays):
    for array in arrays:
        digest.update(f"{array.dtype} {array.shape} {array.tolist()}".encode())


def _along(record, encoding):
    """At every turn of a stored game, so that no deal from a seed comes into it."""
    game = getattr(movewright, encoding.game).Game.load(record)
    digest, actions = sha256(), []

    def policy(seen):
        _add(digest, seen["observation"], seen["action_mask"])
        actions.append(_action(seen["action_mask"], len(actions)))
        return actions[-1]

    bot = rl.as_bot(policy, encoding.name)
    while game.history:
        game.undo()
        digest.update(str(bot.choose(game.view(game.to_move))).encode())
    return {"steps": len(actions), "sha256": digest.hexdigest()}


def _stepped(encoding):
    has_planes = encoding.game == "qwirkle"
    tables = rl.vector_env(encoding.name, 2, reward="spread", planes=has_planes and 12)
    batch, digest, games = tables.reset(seed=7), sha256(), 0
    for step in range(400):
        batch = tables.step([_action(mask, step) for mask in batch.action_mask])
        _add(digest, batch.observation, batch.action_mask, batch.to_move, batch.rewards)
        _add(digest, *[batch.planes] * has_planes)
        games += int(batch.ended.sum())
    return {"games": games, "sha256": digest.hexdigest()}
