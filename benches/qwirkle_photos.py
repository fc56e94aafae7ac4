"""How often the photo reader gets a whole board right, and what a photo of 12 megapixels costs.

In a folder, each photo with a NAME.txt that holds its board is read. Of a label with several groups
of tiles, as in Qwirkle Connect, any one is right.
"""

import json
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PIL import Image

import harness
from movewright import NotationError, qwirkle
from movewright.qwirkle.photo.results import Photo
from photos.labels import Board, is_same_board, read_label
from photos.scenes import board_scene, opening_scene, rack_scene

OUTCOMES = ("right", "right, in doubt", "wrong, in doubt", "wrong, no doubt", "refused")


def outcome(is_right: bool, doubts: Iterable[qwirkle.Doubt]) -> str:
    if any(doubts):
        return "right, in doubt" if is_right else "wrong, in doubt"
    return "right" if is_right else "wrong, no doubt"


def judge_board(photo: Photo, truths: list[Board]) -> str:
    try:
        scan = qwirkle.scan(photo)
    except NotationError:
        return "refused"
    return outcome(any(is_same_board(scan.board, truth) for truth in truths), scan.doubts)


def judge_rack(photo: Photo, truths: list[Board]) -> str:
    try:
        rack = qwirkle.scan_rack(photo)
    except NotationError:
        return "refused"
    return outcome(sorted(rack.tiles) == sorted(truths[0].values()), rack.doubts)


def labelled(folder: Path) -> Iterator[tuple[Path, list[Board]]]:
    for path in sorted(folder.iterdir()):
        if path.suffix != ".txt" and path.with_suffix(".txt").exists():
            yield path, read_label(path.with_suffix(".txt"))


def report(title: str, outcomes: Mapping[object, str]) -> None:
    counts = Counter(outcomes.values())
    print(f"{title}: {counts[OUTCOMES[0]] + counts[OUTCOMES[1]]} of {len(outcomes)} right")
    for kind in OUTCOMES:
        which = [str(name) for name in outcomes if outcomes[name] == kind and "right" not in kind]
        print(f"  {counts[kind]:5}  {kind:16} {' '.join(which[:12])}".rstrip())


def cost_of_large_photos(seeds: range) -> None:
    """Of the whole command, with Python's start, each time in a new process on one core."""
    core, times = harness.pin_to_core(None), []
    with TemporaryDirectory() as folder:
        path = Path(folder, "photo.jpg")
        command = [sys.executable, "-m", "movewright", "qwirkle", "scan", str(path), "--json"]
        for seed in seeds:
            # Enlarged, since a child's peak memory counts what its parent held. Grain costs time.
            photo = Image.fromarray(board_scene(seed, 108).photo)
            photo = photo.resize((4000, 3000) if photo.width > photo.height else (3000, 4000))
            Image.blend(photo, Image.effect_noise(photo.size, 60).convert("RGB"), 0.05).save(
                path, quality=95
            )
            start = perf_counter()
            answer = subprocess.run(command, capture_output=True, check=False).stdout
            times.append(perf_counter() - start)
            harness.check("outlines" in json.loads(answer), f"seed {seed} shows a board")
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
    print(f"12 megapixels, 108 tiles, {core}: {harness.median_of(times):.2f} s", end=", ")
    print(f"at most {max(times):.2f} s and {peak:.0f} MB")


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
        report(str(folder), {p.name: judge_board(p, truths) for p, truths in labelled(folder)})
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
