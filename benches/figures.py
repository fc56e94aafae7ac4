"""Measures every figure of docs/performance.md again, or the groups that are named.

All of them take a few hours on two cores, which must be free of other work.
"""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
# No weight or constant was tuned on the deals from here on.
FIRST_SEED = 900_000_000
# A result on the first of those led to a change in a card game's search.
CARD_SEEDS = "--first-seed=910000000"
RELEASE = "bedad8e"
CARGO_EXAMPLE = "cargo run --quiet --locked --release --package movewright-benches --example"
SMALL_HINTS = "--rollouts 200 --every 2 --late-every 1"


class Figure(NamedTuple):
    program: str
    """A command, where a first word ending in .py is a program of this folder."""
    size: str = ""
    tiny: str | None = None
    """The size at which it only checks its answers. With None, it has no such size."""


def strength(game: str, bots: str, games: int, tiny: str | None = None) -> Figure:
    return Figure(f"strength.py {game} {bots} --jobs 2", f"--games {games}", tiny)


def expert(seconds: float) -> str:
    return f"expert:seconds={seconds},threads=1"


def against_release(game: str, bot: str, games: int, more: str = "", players: int = 2) -> Figure:
    return strength(game, f"{' '.join([bot] * players)} --commit {RELEASE} {more}", games)


def calibration(game: str, games: int, hints: str, tiny: str | None = None) -> Figure:
    return Figure(f"calibration.py {game} --bot fast --jobs 2", f"--games {games} {hints}", tiny)


def ladder(game: str, games: int) -> list[Figure]:
    steps = ["easy random", "medium easy", "greedy medium"]
    return [strength(game, step, games) for step in steps]


GROUPS = {
    "speed": [
        Figure("cargo bench --quiet --locked --package movewright-benches"),
        Figure("python -m pytest benches --quiet", tiny="--benchmark-disable"),
        Figure("race.py", tiny="--rounds 2 --seconds 0.02 'echo 1000 games/s'"),
        Figure("qwirkle_fast.py", tiny="--games 100"),
        Figure("threads.py qwirkle", tiny="--rounds 2 --rollouts 200"),
    ],
    "release": [
        Figure(f"speedup.py games {RELEASE}"),
        Figure(f"speedup.py endgames {RELEASE} --size 50 --rounds 10"),
        Figure(f"speedup.py tournament {RELEASE} --size 2000 --rounds 5"),
        Figure(f"speedup.py sample {RELEASE} --size 200"),
        Figure(f"speedup.py copy {RELEASE} --size 200"),
        against_release("qwirkle", "fast", 10_000),
        against_release("qwirkle", expert(0.01), 1400, "--luck"),
        against_release("qwirkle", expert(0.01), 900, players=3),
        against_release("qwirkle", expert(0.01), 1000, players=4),
    ],
    "qwirkle": [
        *ladder("qwirkle", 10_000),
        strength("qwirkle", "fast greedy", 10_000),
        strength("qwirkle", "fast greedy greedy", 6000, tiny="--games 3"),
        strength("qwirkle", "fast greedy greedy greedy", 6000),
        strength("qwirkle", f"{expert(0.01)} greedy", 600),
        strength("qwirkle", f"{expert(0.01)} fast --luck", 600, tiny="--games 2"),
        strength("qwirkle", f"{expert(0.1)} {expert(0.01)} --luck", 1500),
        Figure("suite.py qwirkle fast greedy", "--positions 1500", "--positions 2 --deals 2"),
    ],
    "solver": [
        Figure("qwirkle_endgames.py", tiny="--endgames 3 --seconds 0.1"),
        Figure("qwirkle_last_tile.py", tiny="--positions 1 --seconds 0.1"),
        Figure(f"{CARGO_EXAMPLE} last_tiles_match", f"150 10000 {FIRST_SEED}"),
        Figure("qwirkle_memory.py", tiny="--seconds 0.1"),
    ],
    "calibration": [
        calibration("qwirkle", 1000, SMALL_HINTS, tiny="--games 2 --rollouts 20 --every 2"),
        *(calibration("qwirkle", 600, f"{SMALL_HINTS} --players {count}") for count in (3, 4)),
        calibration("qwirkle", 300, "--rollouts 4000 --every 10 --late-every 3"),
        calibration("split", 2000, f"--rollouts 300 --every 20 {CARD_SEEDS}"),
        calibration("gameone", 1000, f"--rollouts 300 --every 40 {CARD_SEEDS}"),
    ],
    "split": [
        *ladder("split", 4000),
        Figure(f"speedup.py games {RELEASE} --game split --size 150 --rounds 9"),
        against_release("split", "fast", 4000),
        against_release("split", "fast", 2000, players=4),
        against_release("split", expert(0.01), 1000, f"--luck {CARD_SEEDS}"),
        strength("split", f"{expert(0.1)} {expert(0.01)} --luck {CARD_SEEDS}", 720),
    ],
    "gameone": [
        *ladder("gameone", 2000),
        Figure(f"speedup.py games {RELEASE} --game gameone --size 60 --rounds 9"),
        against_release("gameone", "fast", 2000),
        against_release("gameone", "fast", 1000, "--players 4"),
        against_release("gameone", "fast", 1000, "--random-boards"),
        against_release("gameone", expert(0.01), 760, CARD_SEEDS),
        strength("gameone", f"{expert(0.1)} {expert(0.01)} --luck {CARD_SEEDS}", 680),
    ],
    "coach": [
        Figure(
            "coach.py qwirkle --jobs 2", "--games 3", tiny="--games 1 --luck-games 2 --rollouts 1"
        ),
        Figure("coach.py split --jobs 2 --games 2"),
        Figure("coach.py gameone --jobs 2 --games 1"),
    ],
    "ahrbol": [
        Figure("ahrbol.py --jobs 2", tiny="--deals 2 --fields 1 --hint-games 1 --language en"),
    ],
    "tournaments": [
        Figure("tournament_rate.py", tiny="--games 200 --rounds 2"),
        Figure("tournament_scale.py", tiny="--games 200"),
        Figure("tournament_cluster.py", tiny="--seconds 0.2"),
        Figure("self_play.py qwirkle", tiny="--games 4 --rounds 1"),
        *(Figure(f"self_play.py {game}") for game in ("split", "gameone")),
        Figure("python examples/learn_qwirkle.py"),
        Figure("vector_env.py", tiny="--tables 16 --steps 20 --rounds 2"),
    ],
    "photos": [
        Figure(
            "qwirkle_photos.py",
            "--boards 300 --openings 60 --racks 60 --timed 10",
            "--boards 1 --openings 1 --racks 1 --timed 1",
        )
    ],
    "weights": [Figure("weights.py all")],
}


def measure(figure: Figure, size: str, peers: list[str]) -> None:
    first, *rest = shlex.split(f"{figure.program} {size}")
    if first == "race.py":
        rest += peers
    print(f"\n$ {shlex.join([first, *rest])}", flush=True)
    if first.endswith(".py"):
        command = [sys.executable, f"benches/{first}", f"--first-seed={FIRST_SEED}", *rest]
    else:
        command = [sys.executable if first == "python" else first, *rest]
    if status := subprocess.call(command, cwd=CHECKOUT):
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument(
        "--peer", action="append", default=[], metavar="COMMAND", help="a program for race.py"
    )
    parser.add_argument(
        "--tiny", action="store_true", help="only check that the programs run and answer rightly"
    )
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)!r}; choose from {', '.join(GROUPS)}")

    for group in options.groups or GROUPS:
        for figure in GROUPS[group]:
            size = figure.tiny if options.tiny else figure.size
            if size is not None:
                measure(figure, size, options.peer)


if __name__ == "__main__":
    main()
