"""How often the photo reader gets a whole board right, and what a photo of 12 megapixels costs.

In a folder, each photo with a NAME.txt that holds its board is read. Of a label with several groups
of tiles, as in Qwirkle Connect, any one is right.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np
from PIL import Image

import harness
from movewright import NotationError, qwirkle
from movewright.qwirkle.photo.results import Photo
from photos.labels import Board, groups_in, is_same_board
from photos.scenes import board_scene, opening_scene, rack_scene

OUTCOMES = ("right, no doubt", "right, in doubt", "wrong, in doubt", "wrong, no doubt", "refused")


def outcome(is_right: bool, doubts: Iterable[qwirkle.Doubt]) -> str:
    if any(doubts):
        return "right, in doubt" if is_right else "wrong, in doubt"
    return "right, no doubt" if is_right else "wrong, no doubt"


def judge_board(photo: Photo, truths: Sequence[Board]) -> str:
    try:
        scan = qwirkle.scan(photo)
    except NotationError:
        return "refused"
    return outcome(any(is_same_board(scan.board, truth) for truth in truths), scan.doubts)


def judge_rack(photo: Photo, truths: Sequence[Board]) -> str:
    try:
        rack = qwirkle.scan_rack(photo)
    except NotationError:
        return "refused"
    return outcome(sorted(rack.tiles) == sorted(truths[0].values()), rack.doubts)


def judge_folder(folder: Path) -> Iterator[tuple[str, str]]:
    for path in sorted(folder.iterdir()):
        if path != (label := path.with_suffix(".txt")) and label.exists():
            yield path.name, judge_board(path, groups_in(label.read_text(encoding="utf-8")))


def report(title: str, outcomes: Mapping[Any, str]) -> None:
    harness.check(bool(outcomes), f"{title} has a photo with a label")
    print(f"{title}: {len(outcomes)} photos, with 95% intervals")
    for kind in ("right", *OUTCOMES):
        which = [str(name) for name in outcomes if outcomes[name].startswith(kind)]
        share = harness.share_of([[outcome.startswith(kind)] for outcome in outcomes.values()])
        names = "" if kind.startswith("right") else " ".join(which[:12])
        print(f"  {kind:16} {len(which):4}  {share:.1%}  {names}".rstrip(), flush=True)


def large_photo(seed: int) -> Image.Image:
    """Enlarged, since a child's peak memory counts what its parent held. Grain costs time."""
    photo = Image.fromarray(board_scene(seed, 108).photo)
    photo = photo.resize((4000, 3000) if photo.width > photo.height else (3000, 4000))
    grain = np.random.default_rng(seed).integers(256, size=photo.size[::-1], dtype=np.uint8)
    return Image.blend(photo, Image.fromarray(grain).convert("RGB"), 0.04)


def cost_of_large_photos(seeds: range) -> None:
    """Of the whole command, with Python's start, each time in a new process on one core."""
    core, times, cpu_times, peaks = harness.pin_to_core(None), [], [], []
    with TemporaryDirectory() as folder:
        path = Path(folder, "photo.jpg")
        command = [sys.executable, "-m", "movewright", "qwirkle", "scan", str(path), "--json"]
        for seed in seeds:
            large_photo(seed).save(path, quality=95)
            start = perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
                assert child.stdout
                answer, usage = json.load(child.stdout), os.wait4(child.pid, 0)[2]
            times.append(perf_counter() - start)
            cpu_times.append(usage.ru_utime + usage.ru_stime)
            peaks.append(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
            harness.check("outlines" in answer, f"seed {seed} shows a board")
    print(f"A JPEG of 12 megapixels and 108 tiles, {core}: median (quartiles), and most")
    for unit, samples in {"seconds": times, "CPU seconds": cpu_times, "peak MB": peaks}.items():
        print(f"  {unit:16} {harness.median_of(samples):.2f}  {max(samples):.2f}", flush=True)


def main() -> None:
    parser = harness.new_parser(__doc__)
    add = parser.add_argument
    add("folders", metavar="FOLDER", nargs="*", type=Path)
    add("--boards", type=int, default=0, metavar="N", help="rendered, of 20 to 108 tiles")
    add("--openings", type=int, default=0, metavar="N", help="rendered, of 1 to 19 tiles")
    add("--racks", type=int, default=0, metavar="N", help="rendered")
    add("--timed", type=int, default=0, metavar="N", help="photos of 12 megapixels")
    options = parser.parse_args()
    seeds = partial(harness.seeds_from, options.first_seed)

    if options.timed:
        cost_of_large_photos(seeds(options.timed))
    for folder in options.folders:
        report(str(folder), dict(judge_folder(folder)))
    for title, render, judge, number in [
        ("20 to 108 tiles", board_scene, judge_board, options.boards),
        ("1 to 19 tiles", opening_scene, judge_board, options.openings),
        ("racks", rack_scene, judge_rack, options.racks),
    ]:
        if number:
            scenes = ((seed, render(seed)) for seed in seeds(number))
            report(title, {seed: judge(scene.photo, [scene.board]) for seed, scene in scenes})


if __name__ == "__main__":
    harness.run(main)
