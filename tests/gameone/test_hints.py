import pytest

from movewright.gameone import Game, Position, bot, hint


def advice_on(text, move):
    advice = hint(Position.parse(text), rollouts=40, threads=1, consider=[move])
    return next(entry for entry in advice if str(entry.move) == move)


@pytest.mark.parametrize(
    ("text", "move", "remark"),
    [
        ("hand: 10 2\nwhite: 18 19\ngrey: 21 24", "10 18-28", "Loses 1 pawn of yours and sends"),
        ("hand: 2 4\nwhite: 17\ngrey: 10", "2 17-19", "the plan loses 1 pawn of yours on red"),
        ("hand: 2 8\nwhite: 40\ngrey: 10", "2 40-42", "leaves 8 to be folded"),
        ("hand: 2 J\nwhite: 0\ngrey: 10", "2 0-2", "only legal move"),
        ("hand: 2 2 4 4 8 8\ngrey: 10\nredraw: yes", "redraw", "plays none of them"),
        ("hand: 2 2 4 4 8 8\ngrey: 10\nredraw: yes", "fold", "saves the bad hand"),
        (
            "hand: 5 2\nwhite: 41 42 43 44 45\nrules: first_row_wins=yes",
            "5 41-46",
            "Wins the game, at 6 to 0",
        ),
    ],
)
def test_a_reason_tells_what_the_move_and_the_hand_come_to(text, move, remark):
    assert remark in advice_on(text, move).why


def test_a_plan_spends_the_hand_in_an_order_that_works():
    entry = advice_on("hand: A 8\ngrey: 10", "A enter")
    assert list(map(str, entry.plan)) == ["A enter", "8 0-8"]


def test_every_move_of_a_game_has_a_reason():
    game, player = Game(players=4, seed=2, first_row_wins=True), bot("medium")
    while not game.is_over:
        view = game.view(game.to_move)
        for entry in hint(view, rollouts=1, threads=1, top=None):
            assert entry.why
            assert entry.plan[0] == entry.move
        game.play(player.choose(view))
