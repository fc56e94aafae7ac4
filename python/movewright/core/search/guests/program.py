"""Any program as a bot: our end of the engine protocol."""

import json
import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from shutil import which
from time import monotonic, perf_counter_ns
from typing import Any, Final
from weakref import finalize

from movewright.core.errors import Foul, OptionError, strerror
from movewright.core.messages import msg, quote
from movewright.core.options import shortened
from movewright.core.play.position import game_name
from movewright.core.play.protocols import Json
from movewright.core.search.guests.process import Late, Process

PROTOCOL: Final = 1
SECONDS_TO_LEAVE: Final = 2.0


def read_command(command: str) -> list[str]:
    """Its words, split as a shell would. No shell runs it."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    # On Windows a backslash is part of a path.
    lexer.escape = lexer.escape.replace(os.sep, "")
    try:
        words = list(lexer)
    except ValueError:
        raise OptionError(msg("the command {} has an open quote", quote(command))) from None
    if not words:
        raise OptionError(msg("name a program, as in cmd:./bot"))
    return words


def find_program(word: str, folder: Path) -> str | None:
    """The file that a command's first word names in `folder`. Windows would look in ours."""
    if Path(word).name == word:
        return which(word)
    path = folder / word
    # Before Python 3.12, only a search adds Windows' `.exe`.
    return which(path) or which(path.name, path=path.parent)


class Program:
    """A running program, for one seat at a time. A method raises Foul if it misbehaves."""

    def __init__(self, words: Sequence[str], folder: str | None = None) -> None:
        try:
            file = find_program(words[0], Path(folder or "").absolute()) or words[0]
            self._process = Process([file, *words[1:]], folder=folder)
        except OSError as error:
            raise OptionError(msg("cannot run {}: {}", quote(words[0]), strerror(error))) from None
        self._leave = finalize(self, self._process.close, SECONDS_TO_LEAVE)

    def start(self, game: str, players: int, facts: Json, limit: float | None = None) -> None:
        """`facts` are the keywords of a bot's `start`."""
        table = {"type": "start", "protocol": PROTOCOL, "game": game, "players": players}
        self._ask(table | facts | {"seed": shortened(facts["seed"])}, "ready", limit)

    def choose(self, position: Any, limit: float | None = None) -> tuple[object, int]:
        """What it names as its move, and its nanoseconds. `limit` is the most seconds to wait."""
        request = {
            "type": "choose",
            "position": position.to_dict(),
            "text": str(position),
            "history": [turn.to_dict() for turn in position.history],
            "moves": [str(move) for move in position.moves()],
        }
        answer, spent = self._ask(request, "move", limit)
        if not isinstance(answer.get("move"), str):
            raise Foul(msg("answered with no text under 'move'"))
        return answer["move"], spent

    def end(self, scores: Sequence[int]) -> None:
        self._process.send(json.dumps({"type": "end", "scores": scores}).encode() + b"\n")

    def close(self) -> None:
        self._leave()

    def kill(self) -> None:
        self._leave.detach()
        self._process.close()

    def _ask(self, request: Json, wanted: str, limit: float | None) -> tuple[Json, int]:
        data = json.dumps(request).encode() + b"\n"
        began, deadline = perf_counter_ns(), monotonic() + (limit or float("inf"))
        self._process.send(data)
        while (line := self._process.receive(deadline - monotonic())) is not None:
            answer = _read_answer(line)
            if answer.get("type") == wanted:
                return answer, perf_counter_ns() - began
            if answer.get("type") in ("ready", "move"):
                raise Foul(msg("answered {!r} when {!r} was due", answer["type"], wanted))
            if monotonic() > deadline:
                break
        raise Late(limit or 0)


def _read_answer(line: bytes) -> Json:
    try:
        answer = json.loads(line.strip() or b"{}")
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        raise Foul(msg("wrote {}, which is no JSON object", quote(line.decode(errors="replace"))))
    return answer


class ProgramBot:
    """The program starts at the bot's first move, and ends when the bot is dropped."""

    def __init__(self, command: str) -> None:
        self._words = read_command(command)
        if find_program(self._words[0], Path.cwd()) is None:
            cause = msg("cannot run {}: no such program, or it is not executable")
            advice = msg("; write ./NAME for one in this folder")
            raise OptionError(cause.format(quote(self._words[0])) + advice)
        self._program: Program | None = None
        self.start(seat=0, seed=0, move_time=None)

    def start(self, *, seat: int, seed: int, move_time: float | None) -> None:
        self._untold: Json | None = {"seed": seed, "move_time": move_time}

    def choose(self, position: Any, /) -> object:
        program = self._program = self._program or Program(self._words)
        if self._untold:
            facts, self._untold = self._untold | {"seat": position.seat}, None
            program.start(game_name(position), position.players, facts)
        return program.choose(position)[0]

    def end(self, scores: Sequence[int]) -> None:
        if self._program and not self._untold:
            self._program.end(scores)

    def __reduce__(self) -> tuple[object, ...]:
        return ProgramBot, (shlex.join(self._words),)

    def __repr__(self) -> str:
        return f"<bot cmd:{shlex.join(self._words)}>"
