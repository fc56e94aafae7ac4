import pytest

from movewright import Advice, OptionError
from movewright.core.search.bot_specs import make_bot
from movewright.core.search.bots import built_in_bots


def asked_by(spec, **told):
    """What an expert asks of a game's search."""

    def search(position, effort, top, consider, poll):
        return [Advice((effort, top, poll), None, 0.0)]

    bot = make_bot(spec, built_in_bots("qwirkle", None, search))
    if told:
        bot.start(seat=0, **told)
    return bot.choose(None)


@pytest.mark.parametrize(
    ("spec", "move_time", "amount"),
    [
        ("expert", None, 1.0),
        ("expert", 60, 1.0),
        ("expert", 0.5, 0.4),
        ("expert:seconds=2", None, 2.0),
        ("expert:rollouts=2", None, 2),
    ],
)
def test_an_expert_thinks_within_its_move_time(spec, move_time, amount):
    effort, top, poll = asked_by(spec, seed=5, move_time=move_time)
    assert (effort.amount, type(effort.amount)) == (amount, type(amount))
    assert (effort.seed, top, poll) == (5, 1, None)


def test_a_count_of_rollouts_is_cut_short_by_the_move_time(monkeypatch):
    now = 100
    monkeypatch.setattr("movewright.core.search.bots.monotonic", lambda: now)
    _, _, poll = asked_by("expert:rollouts=9", seed=5, move_time=10)
    now = 107
    assert not poll(0.1)
    now = 109
    assert poll(0.2)


def test_an_expert_keeps_its_own_seed_and_threads():
    assert asked_by("expert:seed=3,threads=7", seed=5, move_time=None)[0][1:3] == (3, 7)


@pytest.mark.parametrize("options", ["seconds=0", "seconds=1,rollouts=1", "threads=0", "depth=2"])
def test_an_experts_options_are_checked_when_it_is_made(options):
    with pytest.raises(OptionError):
        make_bot(f"expert:{options}", built_in_bots("qwirkle", None, None))
