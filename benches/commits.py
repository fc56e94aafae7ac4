"""Builds an earlier commit beside the working tree, and lets its bots play."""

import json
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from harness import CHECKOUT


def python_of(commit: str) -> Path:
    """An interpreter that has `commit` installed. It is built once, under target/commits."""
    found = subprocess.run(
        ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}"],
        cwd=CHECKOUT,
        capture_output=True,
        text=True,
    )
    if found.returncode:
        sys.exit(f"this clone has no commit {commit!r}")
    folder = CHECKOUT / "target" / "commits" / found.stdout.strip()
    python, stamp = folder / "venv" / "bin" / "python", folder / "built"
    if not stamp.exists():
        print(f"building {commit}, which takes a minute or two", file=sys.stderr)
        archive = subprocess.check_output(["git", "archive", folder.name], cwd=CHECKOUT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder / "source", filter="data")
        subprocess.check_call([sys.executable, "-m", "venv", folder / "venv"])
        subprocess.check_call([python, "-m", "pip", "install", "--quiet", folder / "source"])
        stamp.touch()
    return python


class Rival:
    """A process of another commit, which follows a game and moves for some of its seats."""

    def __init__(self, python: Path) -> None:
        command = [str(python), "-I", str(Path(__file__).with_name("rival.py"))]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def start(self, name: str, game: Any, specs: Mapping[int, str], board: str | None) -> None:
        deal = {"game": name, "players": game.players, "seed": game.seed, "board": board}
        dealt = self._ask({**deal, "bots": [*specs.items()]})
        if dealt != str(game.view(game.to_move)):
            sys.exit("that commit deals another game from the same seed")

    def choose(self, moves: list[str]) -> str:
        """Its move, after the `moves` that it has not been told yet."""
        return self._ask({"moves": moves})

    def _ask(self, request: Mapping[str, Any]) -> str:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        answer: str = json.loads(self._process.stdout.readline() or sys.exit("that commit failed"))
        return answer


rival_of = cache(Rival)
