import pytest

from movewright import NotationError, split
from movewright.split import Game, Position

START = "names: Me, Jo\nrow: 9d\nhand Me: 2c 2h 3c 3h 4c 4h 5c 5h 6c\n"
# Nine cards and one more are even, so going out on the first turn takes a bonus card.
FIRST_TURN_OUT = (
    START.replace("6c", "9h")
    + "Me: take 1\nMe: match 9d 9h\nMe: draws Ks\n"
    + "".join(f"Me: match {rank}c {rank}h\n" for rank in "2345")
    + "Me: discard Ks\n"
)


def finished(game):
    bot = split.bot("greedy")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def test_a_table_s_record_needs_only_one_hand(examples):
    position = Position.read(examples / "split-table.txt")
    assert position.hand == ("4h", "7c", "7d", "7s", "Qc", "Qs")
    assert position.tables[1] == (("9d", "9s"),)
    assert (position.known[0], position.scores) == (("7c",), (0, -10, 0))
    with pytest.raises(NotationError, match="lacks that of Noor"):
        Game.load(examples / "split-table.txt")


@pytest.mark.parametrize("lines", ["Me: draws 6h", "Me: draw draws 6h", "Me: draw\nMe: draws 6h"])
def test_a_drawn_card_may_be_told_in_several_ways(lines):
    assert Position.parse(START + lines) == Position.parse(START + "Me: draw 6h")


def test_a_hand_is_unknown_from_an_untold_draw_until_it_is_given():
    assert Position.parse(START + "Me: draw").hand is None
    told = START + "Me: draw\nhand Me: 2c 2h 3c 3h 4c 4h 5c 5h 6c 6h"
    assert Position.parse(told) == Position.parse(START + "Me: draw 6h")


@pytest.mark.parametrize(
    "names", [("7h", "+1", "draws"), ("Jo", "Jo Ann", "row"), ('a = "b"', "#1: x", "stands")]
)
def test_any_names_survive_a_record(names):
    game = finished(Game(seed=5, names=names, rounds=1))
    twin = Game.loads(game.dumps())
    assert (twin.names, twin.history) == (names, game.history)


def test_a_record_replays_without_its_seed():
    game = finished(Game(3, seed=5))
    twin = Game.loads(game.dumps().replace("seed: 5", "seed: 6"))
    assert (twin.history, twin.scores) == (game.history, game.scores)


def test_a_seat_s_record_hides_other_hands_and_draws():
    lines = finished(Game(seed=5, names=["Me", "Jo"])).dumps(seat=0).splitlines()
    assert not [line for line in lines if line.startswith(("hand Jo", "Jo: draw "))]
    assert "Jo: draw" in lines


def test_a_record_may_stop_between_rounds():
    position = Position.parse(FIRST_TURN_OUT)
    assert (position.phase, position.moves()) == ("scoring", [])
    assert Position.parse(str(position)) == position


def test_those_who_had_no_turn_lay_their_matches():
    hand = "hand Jo: Ac Ad Kc Kh 7c 8c 10c Jc Qc\n"
    game = Game.loads("rules: rounds=1\n" + FIRST_TURN_OUT.replace("row:", hand + "row:"))
    assert game.scores[1] == 30 + 20 - 25
    seen = game.dumps(seat=0)
    assert seen.endswith("Jo: lays Kc+Kh Ac+Ad\n")
    assert Position.parse(seen) == game.view(0)
    dealt = Position.parse(FIRST_TURN_OUT + "Jo: lays Ac+Ad Kc+Kh\nrow: 2s")
    assert (dealt.round, dealt.scores) == (2, game.scores)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("Jo: draw", "out-of-turn"),
        ("Me: take 1", "cannot-play"),
        ("row: 2s", "early-deal"),
        ("hand Me: 2c 2h 3c 3h 4c 4h 5c 5h As", "wrong-hand"),
        ("hand Jo: 2c 2c 3d 3s 4d 4s 5d 5s As", "third-copy"),
        ("Jo: lays 7c+7d", "wrong-phase"),
        ("Me: draw 6h\nMe: match 2c 2h = 10", "wrong-score"),
    ],
)
def test_a_review_gives_the_line_of_a_mistake(lines, reason):
    (problem,) = split.review(START + lines, rollouts=5).problems
    assert (problem.reason, problem.line) == (reason, 4 + lines.count("\n"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("names: Me, Jo\nMe: draw", "before any deal"),
        ("names: Me, Jo\nhand Me: 2c 3c 4c 5c 6c 7c 8c 9c Jc", "has no 'row:'"),
        ("names: Me\nrow: 2c", "2 to 6 players"),
        (START + "hand Jo: 2s", "holds 9 cards here, not 1"),
        (FIRST_TURN_OUT + "Jo: draw", "round 1 is over"),
    ],
)
def test_an_unreadable_record_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        Position.parse(text)
