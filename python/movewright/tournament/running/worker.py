"""The process that runs users' bots: a module that is given `ORDERS NEWS LIFELINE`.

The arguments are pipes. It reads pickled orders, and writes its news as lines of JSON. It tells of
each turn before the bot has it, so that its supervisor knows whom to blame and for what position.
"""

import faulthandler
import json
import os
import pickle
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread
from typing import BinaryIO

from movewright.core.errors import MovewrightError
from movewright.tournament.running.loop import GameLoop


def serve(orders: BinaryIO, news: BinaryIO) -> None:
    moves_told = 0

    def tell(*message: object) -> None:
        news.write(json.dumps(message).encode() + b"\n")
        news.flush()

    def witness(seat: int, is_move: bool, moves: Sequence[str]) -> None:
        nonlocal moves_told
        tell("turn", seat, is_move, moves[moves_told:])
        moves_told = len(moves)

    try:
        setup, entrants, move_time = pickle.load(orders)
        loop = GameLoop(setup, entrants, move_time, passed_on=())
    except MovewrightError as error:
        tell("refused", str(error))
        return
    tell("ready")
    while True:
        for seed, seating in pickle.load(orders):
            moves_told = 0
            tell("over", *loop.play(seed, seating, witness))


def _end_with_supervisor(lifeline: int) -> None:
    """Nothing is ever written to the pipe, and it closes even after `kill -9`."""
    os.read(lifeline, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


def main() -> None:
    orders, news, lifeline = pipes = [int(word) for word in sys.argv[1:]]
    for pipe in pipes:
        os.set_inheritable(pipe, False)
    faulthandler.register(signal.SIGUSR1, all_threads=False)
    Thread(target=_end_with_supervisor, args=[lifeline], daemon=True).start()
    with suppress(EOFError, BrokenPipeError):
        serve(os.fdopen(orders, "rb"), os.fdopen(news, "wb"))


if __name__ == "__main__":
    main()
