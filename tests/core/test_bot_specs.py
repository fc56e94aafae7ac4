import pytest

from movewright import OptionError
from movewright.core.search.bot_specs import make_bot, read_spec, start_bot

OWN_BOT = """
class Mine:
    def __init__(self, depth=1):
        self.depth = depth
    def start(self, **told):
        self.told = told
    def choose(self, position):
        return position.moves()[0]

class Mute:
    pass
"""


@pytest.mark.parametrize(
    ("spec", "parts"),
    [
        ("Greedy", (None, "greedy", {})),
        ("expert:seconds=0.01,threads=1", (None, "expert", {"seconds": 0.01, "threads": 1})),
        ("mine.py:Mcts:c=1.4,log=true", ("mine.py", "Mcts", {"c": 1.4, "log": True})),
        (r"C:\bots\a=b.py:Mcts", (r"C:\bots\a=b.py", "Mcts", {})),
        ("my.bots:Mcts:style=bold", ("my.bots", "Mcts", {"style": "bold"})),
    ],
)
def test_a_spec_is_split_into_source_name_and_options(spec, parts):
    assert read_spec(spec) == parts


def test_each_call_makes_a_new_bot_from_a_file(write):
    spec = f"{write(OWN_BOT, 'mine.py')}:Mine:depth=3"
    first, second = make_bot(spec, {}), make_bot(spec, {})
    assert first.depth == 3
    assert first is not second


def test_a_bot_comes_from_a_module(write, monkeypatch):
    monkeypatch.syspath_prepend(write(OWN_BOT, "bots_of_mine.py").parent)
    assert make_bot("bots_of_mine:Mine", {}).depth == 1


@pytest.mark.parametrize(
    ("ending", "cause"),
    [(":Other", "Other"), (":Mute", "no method choose"), (":Mine:x=1", "'x'"), ("", "which class")],
)
def test_a_faulty_spec_names_its_cause(write, ending, cause):
    with pytest.raises(OptionError, match=cause):
        make_bot(f"{write(OWN_BOT, 'mine.py')}{ending}", {})


def test_each_seat_is_told_a_seed_of_its_own(write):
    bot = make_bot(f"{write(OWN_BOT, 'mine.py')}:Mine", {})
    seeds = {7}
    for seat in (0, 1, 0):
        start_bot(bot, seat=seat, game_seed=7, move_time=0.5)
        seeds.add(bot.told.pop("seed"))
        assert bot.told == {"seat": seat, "move_time": 0.5}
    assert len(seeds) == 3
