"""Fit the photo reader's palettes and network, to rendered scenes alone. It needs PyTorch.

python -m benches.photos.fit python/movewright/qwirkle/photo
"""

import argparse
from pathlib import Path

import numpy as np

from . import fit_colours, fit_network
from .examples import SEEDS, examples, training_scene


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for colours.npz and network.npz")
    parser.add_argument("--scenes", type=int, default=len(SEEDS))
    parser.add_argument("--steps", type=int, default=3700)
    options = parser.parse_args()
    inks, parts = [], []
    for seed in SEEDS[: options.scenes]:
        scene = training_scene(seed)
        inks.append(fit_colours.measure(seed, scene))
        parts.append(examples(seed, scene))
    np.savez(options.folder / "colours.npz", **fit_colours.fit_both(inks))
    data = tuple(map(np.concatenate, zip(*parts, strict=True)))
    network = fit_network.fit(data, fit_network.schedule(options.steps))
    np.savez_compressed(options.folder / "network.npz", *fit_network.exported(network))


if __name__ == "__main__":
    main()
