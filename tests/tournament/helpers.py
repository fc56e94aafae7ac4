"""What the tests of tournaments share."""

import csv
import sys
import time
from pathlib import Path

import psutil

BOTS = Path(__file__).with_name("bots.py")
COMMAND = [sys.executable, "-m", "movewright", "qwirkle", "tournament"]
SHORT = {"rounds": 4}


def bot(name):
    return f"{BOTS}:{name}"


def games_in(folder):
    """The lines of games.csv, without what depends on the clock."""
    with (folder / "games.csv").open(newline="", encoding="utf-8") as file:
        return [
            {key: cell for key, cell in row.items() if not key.startswith(("timed", "nanoseconds"))}
            for row in csv.DictReader(file)
        ]


def untimed(results):
    data = results.to_dict()
    for key in "bots", "seats", "turn_order", "openers":
        for standing in data[key]:
            del standing["seconds_per_move"]
    return data


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_until(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
