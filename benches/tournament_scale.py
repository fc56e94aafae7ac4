"""The time and peak memory of the command, for some games and for ten times as many.

The larger tournament is then run again, which reads every game back and plays none. The default
pairing is the quickest, so book-keeping weighs most. Ten million games take about 1 GB of disk.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import harness
from movewright.core.registry import ENGINE_GAMES

FACTOR = 10
BYTES_A_UNIT_OF_RSS = 1 if sys.platform == "darwin" else 1024


def measure(name: str, command: list[str], games: int, out: Path) -> float:
    """Prints a line, and gives the seconds."""
    arguments = ["--games", str(games), "--out", str(out), "--json"]
    start = perf_counter()
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE) as process:
        answer = json.loads(process.stdout.read() if process.stdout else b"")
        peak = os.wait4(process.pid, 0)[2].ru_maxrss * BYTES_A_UNIT_OF_RSS
    seconds = perf_counter() - start
    harness.check(answer.get("games") == games, f"{games:,} games are counted")
    disk = sum(path.stat().st_size for path in out.iterdir())
    print(f"{name} {games:,} games: {seconds:.1f} s, ", end="")
    print(f"{peak / 1e6:.0f} MB of memory, {disk / 1e6:,.0f} MB on disk")
    return seconds


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES, nargs="?", default="split")
    parser.add_argument("--bots", nargs="+", default=["greedy", "greedy"])
    parser.add_argument("--games", type=harness.count, default=1_000_000, help="of the smaller")
    options = parser.parse_args()

    command = [sys.executable, "-m", "movewright", options.game, "tournament", *options.bots]
    command += ["--seed", str(options.first_seed)]
    with TemporaryDirectory() as scratch:
        small = measure("playing", command, options.games, Path(scratch, "small"))
        large = measure("playing", command, FACTOR * options.games, Path(scratch, "large"))
        measure("reading", command, FACTOR * options.games, Path(scratch, "large"))
    print(f"{FACTOR} times the games take {large / small:.1f} times as long")


if __name__ == "__main__":
    harness.run(main)
