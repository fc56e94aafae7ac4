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


def test_a_hint_finds_a_move_that_fast_ranks_low():
    """The decks are used up, so white is known to hold 6 8 K."""
    every = "2 2 2 2 3 3 3 3 4 4 4 4 6 6 6 7 7 7 7 8 8 8 9 9 9 J J J J Q Q Q Q K K K A A A A X"
    position = Position.parse(f"""
        turn: grey
        hand: 9 10 K X
        white: 13 42 43 44 45
        grey: 10 11 12 63
        hands: 4 3
        deal: 9
        seen +0: {every} 5 5 5 5 6 8 10 10 10
        seen +1: {every} 5 5 5 5 9 10 10 10 10 X
    """)
    best = hint(position, rollouts=1000, top=1)[0].move
    assert str(best) == "X 13-15"
    assert best not in sorted(position.moves(), key=position.evaluate)[-4:]


def test_only_a_long_search_looks_into_the_next_deal():
    position = Position.parse("hand: 4\nwhite: 0 18\ngrey: 40\nhands: 1 0")
    short, long = (hint(position, rollouts=count, top=None)[0] for count in (10, 1000))
    assert len(set(short.spread_interval)) == 1 < len(set(long.spread_interval))
