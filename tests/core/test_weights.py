"""Other weights than the shipped ones, in every game that has any."""

import pickle
import zlib
from pathlib import Path

import pytest

import movewright
from movewright import OptionError, tournament
from movewright.core.registry import ENGINE_GAMES

SHIPPED = Path(__file__).parents[2] / "rust" / "engine" / "weights"


@pytest.fixture
def novice(write):
    """GameOne's weights, all zero."""
    header, _, rest = (SHIPPED / "gameone.weights").read_bytes().partition(b"\n\n")
    data = header + b"\n\n" + bytes(len(rest) - 4)
    return write(data + zlib.crc32(data).to_bytes(4, "little"), "mine.weights")


def opening(library):
    game = library.Game(seed=1)
    return game.view(game.to_move)


@pytest.mark.parametrize("name", ENGINE_GAMES)
def test_the_shipped_file_gives_the_shipped_advice(name):
    library, path = getattr(movewright, name), SHIPPED / f"{name}.weights"
    position = opening(library)
    assert library.hint(position, rollouts=60, weights=path) == library.hint(position, rollouts=60)
    for spec in ("fast", "expert:rollouts=60"):
        bot = pickle.loads(pickle.dumps(library.bot(spec, weights=path)))
        assert bot.choose(position) == library.bot(spec).choose(position)


def test_other_weights_give_other_advice(novice):
    position = opening(movewright.gameone)
    usual, other = (
        movewright.gameone.hint(position, rollouts=60, weights=w) for w in (None, novice)
    )
    assert {entry.worth for entry in usual}.isdisjoint(entry.worth for entry in other)


@pytest.mark.parametrize("bot", ["fast:", "expert:rollouts=4,"])
def test_a_bot_plays_by_its_own_weights_in_a_tournament(bot, novice):
    bots = [bot.rstrip(":,"), f"{bot}weights={novice}"]
    results = tournament.run("gameone", bots, games=60, seed=0, jobs=1)
    assert {each.name: each.win_rate for each in results.bots}[bots[0]] > 0.75


def test_a_tournament_does_not_resume_under_changed_weights(tmp_path, novice):
    bots, settings = ["greedy", f"fast:weights={novice}"], {"seed": 0, "out": tmp_path / "out"}
    tournament.run("gameone", bots, games=2, **settings)
    novice.write_bytes((SHIPPED / "gameone.weights").read_bytes())
    with pytest.raises(movewright.MovewrightError, match=r"mine\.weights"):
        tournament.run("gameone", bots, games=4, **settings)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "does not start with 'movewright weights'"),
        (lambda data: data[:-1], "damaged or cut short"),
        (lambda data: data[:-99] + bytes([data[-99] ^ 1]) + data[-98:], "damaged or cut short"),
        (lambda data: data.replace(b"weights 1", b"weights 2", 1), "has 'movewright weights 2'"),
        (lambda data: data.replace(b"features ", b"features 9", 1), "has 'features 9"),
        (lambda data: (SHIPPED / "split.weights").read_bytes(), "has 'game split'"),
    ],
)
def test_a_wrong_file_is_refused_with_its_name_and_the_cause(novice, spoil, cause):
    novice.write_bytes(spoil(novice.read_bytes()))
    with pytest.raises(OptionError, match=f"mine.weights.*{cause}"):
        movewright.gameone.bot(f"fast:weights={novice}")


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ("fast:weights=missing", "'missing' as weights: No such file"),
        ("expert:weights=3", "must be the path of a file"),
        ("greedy:weights=missing", "greedy has no option 'weights'"),
    ],
)
def test_a_wrong_option_is_refused(spec, complaint):
    with pytest.raises(OptionError, match=complaint):
        movewright.qwirkle.bot(spec)
