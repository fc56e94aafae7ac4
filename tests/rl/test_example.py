import runpy

from movewright import tournament


def test_the_example_learns_to_beat_greedy(examples):
    learner = runpy.run_path(str(examples / "learn_qwirkle.py"))["learn"](games=200)
    results = tournament.run("qwirkle", [learner, "greedy"], games=120, seed=10**6, jobs=0)
    assert results.bots[0].win_interval[0] > 0.5
