"""What the library reads in a stored file, as JSON."""

import json
from hashlib import sha256

import movewright
from movewright import qwirkle, tournament
from tests.release.objects import contents

_WHOLE_RECORDS = {"finished", "house-rules", "unfinished"}


def stored_files(folder):
    paths = [*folder.glob("*/*.txt"), *folder.glob("*/*.toml"), *folder.glob("*/tournament-*")]
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def reading(path):
    module = getattr(movewright, path.parent.name)
    if path.is_dir():
        facts = tournament.load(path).to_dict()
    elif path.suffix == ".toml":
        facts = contents(getattr(module, path.stem.title()).read(path))
    else:
        position = module.Position.read(path)
        facts = {"position": position.to_dict(), "text": str(position)}
        facts["moves"] = _digest(position.moves())
        if path.stem in _WHOLE_RECORDS:
            facts["game"] = _game(module.Game.load(path))
        if path.stem in ("followed", "one-seat", "typed") and module is qwirkle:
            facts["followed"] = contents(qwirkle.FollowedGame.load(path))
    return json.loads(json.dumps(facts))


def _game(game):
    facts = {name: getattr(game, name) for name in ("names", "scores", "is_over", "winners")}
    return facts | {"turns": len(game.history), "dumps": _digest([game.dumps()])}


def _digest(items):
    return sha256("\n".join(map(str, items)).encode()).hexdigest()
