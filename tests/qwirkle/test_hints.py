import re
from threading import Event

import pytest

from movewright import OptionError, qwirkle
from movewright.qwirkle import Game, Position, bot, hint, solve

FOUR_REDS = "board:\nRc Rs Rd Rx\n"


def why(text, move):
    advice = hint(Position.parse(text), rollouts=40, top=1, consider=[move])
    return next(entry.why for entry in advice if str(entry.move) == move)


@pytest.fixture
def midgame(examples):
    return Position.read(examples / "qwirkle-midgame.txt")


def test_a_count_of_rollouts_repeats_without_a_seed(midgame):
    first, again = (hint(midgame, rollouts=300, threads=n) for n in (1, 2))
    assert first == again != hint(midgame, rollouts=300, seed=1)


def test_moves_to_consider_are_added_once(midgame):
    best = hint(midgame, rollouts=2000, top=1)[0].move
    advice = hint(midgame, rollouts=2000, top=2, consider=["trade Od", "trade od", best])
    moves = [str(entry.move) for entry in advice]
    assert (len(moves), moves[-1]) == (3, "trade Od")
    assert len(hint(midgame, rollouts=50, top=None)) == len(midgame.moves())


def test_a_hint_reports_progress_and_can_be_cancelled(midgame):
    shares, cancel = [], Event()

    def progress(share):
        shares.append(share)
        cancel.set()

    assert hint(midgame, seconds=3600, progress=progress, cancel=cancel)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] == 1


@pytest.mark.parametrize("option", [{"progress": 3}, {"cancel": True}, {"top": 0}])
def test_a_bad_option_is_refused_before_the_search(midgame, option):
    with pytest.raises(OptionError, match=next(iter(option))):
        hint(midgame, seconds=3600, **option)


@pytest.mark.parametrize(
    ("text", "move", "remark"),
    [
        (
            f"hand: Rt Gs\n{FOUR_REDS}",
            "Rt@4,0",
            "the red line in row 0 short of the red clover; 3 of 102 unseen tiles finish it.",
        ),
        (
            f"hand: Rt Rl Rl Gs\n{FOUR_REDS}",
            "Rt@4,0",
            "red clover and keeps that tile; 1 of 100 unseen tiles finishes it.",
        ),
        (f"hand: Rt Rl\n{FOUR_REDS}", "Rt@4,0 Rl@5,0", "Makes a Qwirkle."),
        (f"hand: Rt Rl\n{FOUR_REDS}", "trade Rl", "The best play scores 12."),
        (f"hand: Rt Gs Gd Gl\n{FOUR_REDS}", "Rt@4,0", "Keeps 3 tiles that make a line."),
        ("hand: Oc\nboard:\nRc\nGc\nBc", "Oc@0,3", "Brings the circle line in column 0 to four"),
        (f"hand: Gs\n{FOUR_REDS}", "Gs@1,1", "The reply averages"),
        (
            "hand: Gc\nboard:\n. Rc Rs Rd Rx Rt\nBc Yc . . . Gt",
            "Gc@6,1",
            "Blocks the red line in row 0, which the red clover would finish.",
        ),
    ],
)
def test_a_reason_names_what_the_move_does(text, move, remark):
    assert remark in why(text, move)


def test_reasons_are_true_throughout_a_game():
    game, claims = Game(seed=4), 0
    while not game.is_over:
        position = game.view(game.to_move)
        advice = hint(position, rollouts=20, top=3)
        for entry in advice:
            after = game.copy()
            after.play(entry.move)
            assert ("nds the game" in entry.why) <= after.is_over
            counts = re.findall(r"short of[^;]*; (\d+) of (\d+)", entry.why)
            claims += len(counts)
            for finishers, unseen in counts:
                assert int(unseen) == len(position.unseen)
                assert int(finishers) <= len(qwirkle_makers(position, after))
        game.play(advice[-1].move)
    assert claims > 5


def qwirkle_makers(position, game):
    """The tiles unseen in `position` that would make a Qwirkle in `game`."""
    board = game.view(0).board
    listed = " ".join(f"{tile}@{x},{y}" for (x, y), tile in board.items())
    kinds = {
        tile
        for tile in set(position.unseen)
        for probe in [Position.parse(f"hand: {tile}\nboard: {listed}")]
        if any(line.bonus for play in probe.plays() for line in probe.itemise(play).lines)
    }
    return [tile for tile in position.unseen if tile in kinds]


def test_a_proven_line_ends_the_game_with_its_spread(examples):
    position = Position.read(examples / "qwirkle-endgame.txt")
    solution = solve(position, rollouts=10**6)
    game = position.sample(0)
    for move in solution.line:
        game.play(move)
    assert (solution.exact, game.is_over) == (True, True)
    assert game.scores[0] - game.scores[1] == solution.spread
    assert solve(game.view(1))[:3] == (True, -solution.spread, ())
    assert f"Wins by {solution.spread} with best play." in hint(position, rollouts=10**6)[0].why


def test_hidden_tiles_make_a_solution_an_estimate(midgame):
    solution = solve(midgame, rollouts=200)
    assert not solution.exact
    assert solution.estimate == hint(midgame, rollouts=200, top=1)[0]
    with pytest.raises(OptionError, match="mover's hand"):
        solve(Position.parse("board: Rc"))


@pytest.mark.parametrize("spec", ["easy", "medium", "expert:rollouts=20"])
@pytest.mark.parametrize("players", [2, 4])
def test_a_bot_plays_a_whole_game_the_same_way_twice(spec, players):
    def record():
        game, player = Game(players, seed=2), bot(spec)
        while not game.is_over:
            game.play(player.choose(game.view(game.to_move)))
        return game.dumps()

    assert record() == record()


def test_every_exported_name_exists():
    assert all(hasattr(qwirkle, name) and name in dir(qwirkle) for name in qwirkle.__all__)


def test_every_move_has_a_reason_however_many_there_are():
    position = Position.parse("hand: Rc Rs Rd Rx Rt Rl\nboard:\nBc")
    advice = hint(position, rollouts=50, top=None)
    assert len(advice) == len(position.moves()) > 1000
    assert "Makes a Qwirkle" in advice[0].why
    assert advice[-1].why == f"Scores {advice[-1].score} points."


def test_all_moves_are_rated_in_one_call(midgame):
    assert qwirkle.move_worths(midgame).tolist() == [*map(midgame.evaluate, midgame.moves())]


@pytest.mark.parametrize("policy", ["easy", "greedy", "fast"])
def test_many_playouts_are_those_that_a_loop_gives(midgame, policy):
    def playout(move, seed):
        game = midgame.sample(seed)
        game.play(move)
        return list(game.playout(policy, seed))

    moves = [midgame.moves()[0], "trade Od"]
    expected = [[playout(move, seed) for seed in (7, 8, 9)] for move in moves]
    assert qwirkle.playouts(midgame, moves, 3, policy, seed=7).tolist() == expected


@pytest.mark.parametrize(("deals", "policy"), [(-1, "fast"), (10**8, "fast"), (1, "expert")])
def test_playouts_past_their_limits_are_refused(midgame, deals, policy):
    with pytest.raises(OptionError):
        qwirkle.playouts(midgame, ["trade Od"], deals, policy)
