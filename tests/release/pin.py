"""Pins the installed Movewright as a release: `python -m tests.release.pin`.

It writes a folder named after the version, and `test_release.py` holds later commits to each one.
"""

import json
import pickle
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from movewright import __version__, rl
from tests.release import api, commands, files, names, objects, observations, readings
from tests.release.compare import unworded


def pin(folder):
    folder.mkdir()
    files.write_files(folder)
    tables = api.write_tables(folder)
    samples = objects.samples(folder)
    encodings = [rl.encoding(game).name for game in files.ENGINE_GAMES]
    listings = {
        "files": {name: readings.reading(folder / name) for name in readings.stored_files(folder)},
        "pickles": _write_pickles(folder / "pickles", samples),
        "exports": {package: names.exports(package) for package in names.PACKAGES},
        "classes": {path: names.interface(sample) for path, sample in samples.items()},
        "flags": {verb: commands.flags(verb) for verb in commands.every_verb()},
        "encodings": {name: observations.digests(folder, name) for name in encodings},
    }
    with TemporaryDirectory() as scratch:
        listings |= _ask(shutil.copytree(folder, Path(scratch, "copy")), tables)
    for name, listing in listings.items():
        _write_listing(folder / f"{name}.json", listing)


def _ask(folder, tables):
    answers = {
        " ".join(command.split()): {"is_exact": is_exact}
        | {"answer": commands.answer(folder, command, is_exact)}
        for command, is_exact in commands.questions(folder)
    }
    with api.serving(folder) as client:
        return {
            "commands": answers,
            "listings": api.listings(client),
            "tables": {
                name: {"id": key, "answer": api.reopened(client, key)}
                for name, key in tables.items()
            },
            "conversations": {
                name: {"requests": requests, "answers": api.converse(client, folder, requests)}
                for name, requests in api.conversations(folder).items()
            },
        }


def _write_pickles(folder, samples):
    folder.mkdir()
    listing = {}
    for path, sample in samples.items():
        try:
            data = pickle.dumps(sample)
        except TypeError:
            print(f"{path} cannot be pickled")
            continue
        name = path.removeprefix("movewright.").replace(":", ".") + ".pickle"
        (folder / name).write_bytes(data)
        loaded = pickle.loads(data)
        held = unworded(objects.contents(loaded))
        listing[name] = {"class": objects.class_path(type(loaded)), "contents": held}
    return listing


def _write_listing(path, listing):
    """An entry a line: small, and yet a search or a diff shows whose it is."""
    rows = (f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in listing.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    pin(Path(__file__).with_name(__version__))
