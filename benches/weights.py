"""How long the trainer takes, and whether it gives the shipped weights byte for byte."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import harness
from harness import CHECKOUT
from movewright.core.registry import ENGINE_GAMES

TRAINER = ["--quiet", "--locked", "--release", "--package", "movewright-trainer"]


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=["all", *ENGINE_GAMES])
    game = parser.parse_args().game

    subprocess.check_call(["cargo", "build", *TRAINER], cwd=CHECKOUT)
    with TemporaryDirectory() as folder:
        start = perf_counter()
        subprocess.check_call(["cargo", "run", *TRAINER, "--", game, folder], cwd=CHECKOUT)
        print(f"{game}: fitted in {(perf_counter() - start) / 60:.1f} minutes")
        for name in ENGINE_GAMES if game == "all" else [game]:
            fitted = Path(folder, f"{name}.weights")
            shipped = CHECKOUT / "rust" / "engine" / "weights" / fitted.name
            harness.check(fitted.read_bytes() == shipped.read_bytes(), f"{shipped.name} repeats")
            print(f"{shipped.name} is the same")


if __name__ == "__main__":
    harness.run(main)
