"""The command line: its verbs, their flags, and what `--json` answers."""

import io
import json
import re
import shlex
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from unittest.mock import patch

import movewright
from movewright.cli import main
from tests.release.compare import outline, unworded
from tests.release.files import ENGINE_GAMES, GAMES

# Each flag of the usage line, and the start of its value if it takes one.
_FLAG = re.compile(r"(--[\w-]+)(\s+\[?[A-Z{])?")
_VERB = re.compile(r"^    (\w+)\s", re.MULTILINE)


def every_verb():
    verbs = [f"{game} {verb}" for game in GAMES for verb in _VERB.findall(_run(f"{game} -h")[1])]
    return [*verbs, "serve"]


def flags(verb):
    """Whether each takes a value."""
    usage = _run(f"{verb} --help")[1].partition("\n\n")[0]
    return {flag: bool(value) for flag, value in _FLAG.findall(usage)}


def answer(folder, command, is_exact):
    """Run in `folder`, which it may change."""
    with chdir(folder):
        status, out = _run(f"{command} --json")
    return {"status": status, "json": (unworded if is_exact else outline)(json.loads(out))}


def questions(folder):
    """Commands, and whether their values are pinned as well as their keys."""
    for game in GAMES:
        position = getattr(movewright, game).Position.read(folder / game / "unfinished.txt")
        move = shlex.quote(str(position.moves()[0]))
        effort = "--rollouts 200 --threads 1" if game in ENGINE_GAMES else ""
        unseen = "--unseen" if game in ENGINE_GAMES else ""
        rules = "--variant pairs --field 3x2 --target 1 --deck ahrbol/deck.toml" * (not effort)
        yield f"{game} show {game}/typed.txt --turn 2", True
        # The card games list their moves in the order that `fast` likes them.
        yield f"{game} moves {game}/unfinished.txt", False
        yield f"{game} score {game}/unfinished.txt {move}", True
        yield f"{game} score {game}/unfinished.txt nonsense", True
        yield f"{game} show {game}/tournament-half/games.csv", True
        yield f"{game} hint {game}/unfinished.txt {effort} {unseen}", False
        yield f"{game} review {game}/typed.txt {effort}", False
        yield f"{game} play greedy greedy --seed 1 {rules}", False
        yield f"{game} tournament greedy random --games 2 --jobs 0 --sprt {rules}", False
        yield f"{game} tournament --out {game}/tournament-finished", False
    yield "qwirkle moves qwirkle/unfinished.txt --top 3", True
    yield "qwirkle score qwirkle/typed.txt Gx@9,9", True
    yield "split score split/typed.txt draw", True
    yield "gameone score gameone/typed.txt fold", True
    yield "qwirkle solve qwirkle/endgame.txt --rollouts 200 --threads 1", False
    yield "qwirkle solve qwirkle/position.txt --rollouts 200 --threads 1", False
    yield "qwirkle review qwirkle/followed.txt --rollouts 200 --threads 1", False
    yield "qwirkle follow qwirkle/followed.txt", True
    yield "split sheet split/sheet.toml --marks 2=2 K=1 minus=3", True
    yield "gameone board gameone/board.toml", True
    yield "ahrbol deck ahrbol/deck.toml", True
    yield "ahrbol certificate ahrbol/house-rules.txt", False
    for verb in ("split sheet", "gameone board", "ahrbol deck"):
        yield f"{verb} --template", False


def _run(command):
    out, status = io.TextIOWrapper(io.BytesIO(), "utf-8"), 0
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(b"quit\n"), "utf-8")),
        redirect_stdout(out),
        redirect_stderr(io.TextIOWrapper(io.BytesIO(), "utf-8")),
        suppress(SystemExit),
    ):
        status = main(shlex.split(command))
    out.seek(0)
    return status, out.read()
