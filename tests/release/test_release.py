"""What a release wrote is still read, and what it named is still there. More may be added.

Each folder here is the work of `pin.py` under that release, and is not to be edited.
"""

import json
import pickle
import shutil
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name

import pytest

from movewright import OptionError, __version__, tournament
from tests.release import api, commands, files, names, objects, observations, readings
from tests.release.compare import losses
from tests.tournament.helpers import games_in, untimed

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/exports.json"))


def each_entry(listing):
    cases = [
        pytest.param(release, key, pinned, id=f"{release.name}-{key}")
        for release in RELEASES
        for key, pinned in json.loads((release / f"{listing}.json").read_text()).items()
    ]
    assert cases
    return pytest.mark.parametrize(("release", "key", "pinned"), cases)


def assert_kept(pinned, now):
    assert losses(pinned, now) == []


def assert_callable_as_before(pinned, now):
    assert [name for name in pinned if name not in now] == []
    faults = {name: names.broken_calls(pinned[name], now[name]) for name in pinned}
    assert {name: found for name, found in faults.items() if found} == {}


samples = cache(objects.samples)


@pytest.fixture(scope="session")
def copy_of(tmp_path_factory):
    """A release's folder, for commands that write."""
    return cache(lambda release: shutil.copytree(release, tmp_path_factory.mktemp("pin") / "copy"))


@pytest.fixture(scope="module")
def client_of(copy_of):
    with ExitStack() as servers:
        yield cache(lambda release: servers.enter_context(api.serving(copy_of(release))))


@each_entry("files")
def test_a_file_reads_the_same(release, key, pinned):
    assert_kept(pinned, readings.reading(release / key))


@each_entry("pickles")
def test_a_pickle_loads(release, key, pinned):
    loaded = pickle.loads((release / "pickles" / key).read_bytes())
    assert isinstance(loaded, resolve_name(pinned["class"]))
    assert_kept(pinned["contents"], objects.contents(loaded))


@each_entry("exports")
def test_a_package_exports_what_it_did(release, key, pinned):
    assert_callable_as_before(pinned, names.exports(key))


@each_entry("classes")
def test_a_class_is_at_its_path_with_its_members(release, key, pinned):
    kind = resolve_name(key)
    handed_out = [sample for sample in samples(release).values() if isinstance(sample, kind)]
    assert handed_out, "the library no longer hands out this class"
    now = names.interface(min(handed_out, key=lambda sample: type(sample) is not kind))
    assert_callable_as_before(pinned["members"], now["members"])
    assert set(pinned["bases"]) <= set(now["bases"])
    assert set(pinned["protocols"]) <= set(now["protocols"])
    assert now["unpacks_as"][: len(pinned["unpacks_as"])] == pinned["unpacks_as"]


@each_entry("flags")
def test_a_verb_has_its_flags(release, key, pinned):
    assert_kept(pinned, commands.flags(key))


@each_entry("commands")
def test_a_command_answers_in_the_same_json(release, key, pinned, copy_of):
    assert_kept(pinned["answer"], commands.answer(copy_of(release), key, pinned["is_exact"]))


@each_entry("encodings")
def test_an_encoding_means_the_same(release, key, pinned):
    assert_kept(pinned, observations.digests(release, key))


@each_entry("listings")
def test_a_listing_has_its_keys(release, key, pinned, client_of):
    assert_kept(pinned, api.listings(client_of(release))[key])


@each_entry("tables")
def test_a_table_reopens(release, key, pinned, client_of):
    assert_kept(pinned["answer"], api.reopened(client_of(release), pinned["id"]))


@each_entry("conversations")
def test_the_routes_answer_with_the_same_keys(release, key, pinned, client_of):
    assert_kept(pinned["answers"], api.converse(client_of(release), release, pinned["requests"]))


@pytest.mark.parametrize("game", files.GAMES)
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_only_its_own_version_finishes_a_tournament(release, game, tmp_path):
    shutil.copytree(release / game, tmp_path / game)
    half, finished = tmp_path / game / "tournament-half", release / game / "tournament-finished"
    finish = partial(files.run_tournament, tmp_path, game, files.TOURNAMENT_GAMES, half.name)
    if release.name != __version__:
        with pytest.raises(OptionError, match="version"):
            finish()
        return
    assert untimed(finish()) == untimed(tournament.load(finished))
    assert games_in(half) == games_in(finished)
    for number, row in enumerate(games_in(finished)):
        assert tournament.replay(finished, number).scores == (
            int(row["score_0"]),
            int(row["score_1"]),
        )
