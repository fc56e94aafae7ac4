import pytest

from movewright import tournament


@pytest.mark.parametrize(
    ("game", "spec", "settings"),
    [
        ("qwirkle", "ten_line_bot.py:Thrifty", {}),
        ("qwirkle", "mcts_bot.py:Mcts:iterations=8", {"rules": {"rounds": 6}}),
        ("split", "mcts_bot.py:Mcts:iterations=8", {}),
        ("gameone", "mcts_bot.py:Mcts:iterations=6", {"players": 4, "rules": {"max_deals": 12}}),
    ],
)
def test_the_example_bots_outscore_random(examples, game, spec, settings):
    bots = [str(examples / spec), "random"]
    results = tournament.run(game, bots, games=4, jobs=0, fail_fast=True, **settings)
    assert results.bots[0].mean_spread > 0
