"""Users' bots, good and bad. Tournaments load this as a file."""

import ctypes
import os
import random
import re
import signal
import sys
import threading
import time
from pathlib import Path

FAULTY_TURN = 2


class Seeded:
    """Plays at random, and the same again from the same seed."""

    def start(self, *, seat, seed, move_time):
        self.seed, self.random = seed, random.Random(seed)

    def choose(self, position):
        return self.random.choice(position.moves())


class Faulty(Seeded):
    """Commits `fault` at its third move, in the games in which it has seat 1."""

    def __init__(self, fault):
        self.fault, self.turn = getattr(self, fault), -1

    def choose(self, position):
        self.turn += 1
        if position.seat == 1 and self.turn == FAULTY_TURN:
            return self.fault(position)
        return super().choose(position)

    def raises(self, position):
        raise KeyError("no idea")

    def interrupts(self, position):
        raise KeyboardInterrupt

    def cheats(self, position):
        return "Rc@50,50"

    def babbles(self, position):
        return 'a "b",\n=c'

    def forgets(self, position):
        return None

    def dawdles(self, position):
        time.sleep(0.7)
        return position.moves()[0]

    def hangs(self, position):
        while True:
            time.sleep(60)

    def exits(self, position):
        sys.exit(3)

    def vanishes(self, position):
        os._exit(7)

    def dies(self, position):
        os.kill(os.getpid(), signal.SIGKILL)

    def crashes(self, position):
        ctypes.string_at(0)


class Steady(Seeded):
    def choose(self, position):
        time.sleep(0.02)
        return super().choose(position)


class Meddler(Seeded):
    """Answers at once, and leaves `trouble` behind for the other player's turn."""

    def __init__(self, trouble):
        self.trouble = getattr(self, trouble)

    def choose(self, position):
        self.trouble()
        return super().choose(position)

    def crashes(self):
        threading.Timer(0.005, os._exit, [9]).start()

    def hogs(self):
        threading.Timer(0.005, re.match, [r"(a+)+$", "a" * 50 + "b"]).start()

    def forks(self):
        if child := os.fork():
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 5
        else:
            sys.exit(5)


class Clinging(Seeded):
    def __del__(self):
        time.sleep(600)


class Stuck:
    """Says which process it has, and then never lets go of the GIL."""

    def __init__(self, folder):
        self.folder = Path(folder)

    def choose(self, position):
        (self.folder / f"{os.getpid()}.pid").touch()
        ctypes.PyDLL(None).sleep(600)


class WalksASet:
    def choose(self, position):
        return set(map(str, position.moves())).pop()


class BadStarter(Seeded):
    def start(self, *, seat, seed, move_time):
        raise RuntimeError(f"not from seat {seat}")


class Noisy(Seeded):
    def choose(self, position):
        print("thinking")
        os.write(1, b"below Python\n")
        ctypes.CDLL(None).puts(b"from C")
        return super().choose(position)


class Gated(Seeded):
    """In about one game in eight, it waits for as long as the file `hold` is in `folder`.

    The file `waiting` then tells its process.
    """

    def __init__(self, folder):
        self.folder = Path(folder)

    def start(self, *, seat, seed, move_time):
        super().start(seat=seat, seed=seed, move_time=move_time)
        if seed % 8 == 0 and (self.folder / "hold").exists():
            draft = self.folder / str(os.getpid())
            draft.write_text(f"{os.getpid()}")
            draft.replace(self.folder / "waiting")
            while (self.folder / "hold").exists():
                time.sleep(0.01)
