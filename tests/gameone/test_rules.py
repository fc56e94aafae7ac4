"""One test for each rule of GameOne, on the stand-in. Unless it says otherwise, white is to move.

Red: 7 23 39 55. White starts on 0 and 1, is safe on 4 20 48, and goes home on 42-46 and 57-61.
Grey starts on 32 and 33, is safe on 36 52 16, and goes home on 10-14 and 25-29.
"""

from collections import Counter

import pytest

from movewright import IllegalMove, OptionError, gameone
from tests.gameone.referee import CARDS, DECK

WHITE, GREY = 0, 1
FOUR_HOME = "42 43 44 45"
NINE_HOME = "42 43 44 45 46 57 58 59 60"
NINE_GREY_HOME = "10 11 12 13 14 25 26 27 28"
SHORT_GAME = "rules: first_row_wins=true"


def position(hand, white="", grey="", *keys):
    lines = ["turn: white", f"hand: {hand}", f"white: {white}", f"grey: {grey}", *keys]
    return gameone.Position.parse("\n".join(lines))


def holding(move, *facts):
    """A position in which white holds the card of `move`."""
    return position(move.split()[0], *facts)


def played(move, *facts):
    game = holding(move, *facts).sample(0)
    game.play(move)
    return game


def after(move, *facts):
    """The squares of white and of grey."""
    return tuple(" ".join(map(str, squares)) for squares in played(move, *facts).view(0).pawns)


def listed(*facts):
    return [str(move) for move in position(*facts).moves()]


def refusal_in(view, move):
    with pytest.raises(IllegalMove) as caught:
        view.move(move)
    return caught.value.reason


def refusal(move, *facts):
    return refusal_in(holding(move, *facts), move)


def play_to_deal(game, deal):
    while not game.is_over and game.view(0).deal < deal:
        game.play(game.moves()[0])
    return game.view(0)


# Material and the board


def test_each_colour_begins_on_its_start_squares_with_eight_in_reserve():
    start = gameone.Game(seed=0).view(0)
    assert (start.pawns, start.reserves) == (((0, 1), (32, 33)), (8, 8))


@pytest.mark.parametrize("players", [1, 3, 5])
def test_there_are_two_players_or_four(players):
    with pytest.raises(OptionError):
        gameone.Game(players=players)


def test_four_players_are_two_teams():
    assert gameone.Game(players=4, seed=0).sides == ((0, 2), (1, 3))


def test_partners_share_their_pawns_and_their_score():
    game = gameone.Position.parse("players: 4\nseat: 2\nhand: 2\nwhite: 40\ngrey: 33").sample(0)
    game.play("2 40-42")
    assert game.scores == (1, 0, 1, 0)


def test_every_player_has_a_deck_of_54_cards():
    view = gameone.Game(players=4, seed=0).view(0)
    decks = [view.hand + view.unseen[0], *view.unseen[1:]]
    assert [Counter(deck) for deck in decks] == [Counter(DECK)] * 4
    assert len(DECK) == 54


def test_pawns_circle_the_ring():
    assert after("4 62-2", "62") == ("2", "")
    assert after("3 1-62", "1") == ("62", "")


def test_a_pawn_may_pass_its_home_rows():
    assert after("9 40-49", "40") == ("49", "")


# Landing


def test_pawns_pass_over_everything():
    assert after("Q 3-15", "3 4 5", "6 10") == ("4 5 15", "6 10")


def test_red_sends_a_pawn_back_to_its_reserve():
    view = played("2 5-7", "5").view(0)
    assert (view.pawns[WHITE], view.reserves[WHITE]) == ((), 10)


def test_a_home_row_fills_from_its_lowest_number():
    assert after("2 40-42", "40") == ("42", "")
    assert refusal("2 41-43", "41") == "home-order"
    assert after("2 41-43", "41 42") == ("42 43", "")


def test_nobody_lands_on_a_pawn_that_is_home():
    assert refusal("2 40-42", "40 42") == "home-order"
    assert refusal("2 8-10", "8", "10") == "cannot-park"


def test_a_parked_pawn_blocks_a_home_square():
    assert refusal("2 40-42", "40", "42") == "home-order"
    assert refusal("2 41-43", "41", "42") == "home-order"


def test_the_two_rows_fill_independently():
    assert after("4 53-57", "42 53") == ("42 57", "")


def test_a_pawn_may_go_home_backward():
    assert after("3 48-45", "42 43 44 48") == (FOUR_HOME, "")


def test_a_pawn_that_is_home_never_moves_again():
    assert refusal("7 42-49", "42") == "pawn-home"
    assert refusal("6 10-16", "", "10") == "pawn-home"
    assert refusal("X 10-11", "", "10") == "pawn-home"


def test_a_pawn_parks_on_any_empty_square_of_the_other_rows():
    assert played("4 9-13", "9").view(0).parked == ((13,), ())


def test_a_colour_parks_one_pawn_in_both_rows_together():
    assert refusal("4 9-13", "9 11") == "cannot-park"
    assert refusal("4 9-13", "9 27") == "cannot-park"


def test_a_parked_pawn_moves_as_usual_even_to_park_again():
    assert after("4 11-15", "11") == ("15", "")
    assert after("2 11-13", "11") == ("13", "")
    assert after("Q 14-26", "14") == ("26", "")


def test_a_parked_pawn_is_not_captured_by_its_own_colour():
    assert refusal("2 9-11", "9 11") == "cannot-park"


def test_a_six_or_a_joker_shifts_a_parked_pawn():
    assert after("6 43-49", "", "43") == ("", "49")
    assert after("X 43-40", "", "43") == ("", "40")


def test_landing_on_a_pawn_sends_it_back_whatever_its_colour():
    assert after("2 3-5", "3", "5") == ("5", "")
    assert after("2 3-5", "3 5") == ("5", "")


@pytest.mark.parametrize("square", [32, 33, 36, 52, 16])
def test_nobody_lands_on_a_safe_pawn(square):
    assert refusal(f"2 {square - 2}-{square}", square - 2, square) == "safe-square"


def test_a_pawn_is_safe_from_its_own_colour():
    assert refusal("2 2-4", "2 4") == "safe-square"


def test_a_pawn_is_not_safe_on_the_other_colours_squares():
    assert after("2 2-4", "2", "4") == ("4", "")


def test_a_six_or_a_joker_moves_a_safe_pawn():
    assert after("6 32-38", "", "32") == ("", "38")
    assert after("X 36-37", "", "36") == ("", "37")


def test_landing_is_the_same_whoever_moves_the_pawn():
    assert after("6 33-39", "", "33") == ("", "")
    assert after("6 2-8", "8", "2") == ("", "8")
    assert played("6 4-10", "", "4").scores == (0, 1)
    assert refusal("6 5-11", "", "5") == "home-order"
    assert refusal("6 62-4", "4", "62") == "safe-square"
    assert refusal("6 37-43", "", "37 58") == "cannot-park"


# Cards


@pytest.mark.parametrize(
    ("card", "distance"),
    [("A", 1), ("K", 2), ("Q", 12), *((str(far), far) for far in [2, 4, 5, 7, 8, 9, 10])],
)
def test_a_card_goes_its_distance(card, distance):
    steps = [move for move in listed(card, "63", "33") if "enter" not in move]
    assert steps == [f"{card} 63-{distance - 1}"]


def test_an_ace_enters_on_start_1_and_a_king_on_start_2():
    assert after("A enter") == ("0", "")
    assert after("K enter") == ("1", "")


def test_no_other_card_enters():
    assert {card for card in CARDS if listed(card) != ["fold"]} == {"A", "K"}


def test_entering_captures_the_other_colour_but_is_blocked_by_ones_own():
    assert after("A enter", "", "0") == ("0", "")
    assert refusal("A enter", "0") == "safe-square"


def test_entering_needs_a_pawn_in_reserve():
    assert refusal("A enter", "2 3 4 5 6 8 9 15 17 18") == "no-reserve"


def test_only_a_three_goes_back():
    assert listed("3", "18") == ["3 18-15", "3 18-21"]
    assert refusal("4 19-15", "19") == "wrong-steps"


def test_an_ordinary_card_moves_only_ones_own_colour():
    assert refusal("2 33-35", "0", "33") == "wrong-colour"


def test_a_five_goes_whole_or_is_split_between_two_pawns():
    splits = ["1-62 30-32", "1-2 30-34", "1-3 30-27", "1-3 30-33", "1-4 30-32", "1-5 30-31"]
    assert set(listed("5", "1 30")) == {f"5 {steps}" for steps in ["1-6", "30-35", *splits]}


def test_a_five_is_not_split_on_one_pawn():
    assert refusal("5 1-2 2-6", "1 30") == "same-pawn"


def test_a_five_is_used_in_full():
    assert refusal("5 1-3", "1 30") == "wrong-steps"


def test_the_first_step_may_fill_home_1_so_that_the_second_fills_home_2():
    assert after("5 56-57 54-58", "54 56") == ("57 58", "")
    assert refusal("5 54-58 56-57", "54 56") == "home-order"


def test_the_first_step_may_clear_a_safe_square_for_the_second():
    assert after("5 4-5 0-4", "0 4") == ("4 5", "")
    assert refusal("5 0-4 4-5", "0 4") == "safe-square"


def test_the_first_step_may_unpark_so_that_the_second_parks():
    assert after("5 14-15 8-12", "8 14") == ("12 15", "")
    assert refusal("5 8-12 14-15", "8 14") == "cannot-park"


def test_the_second_pawn_must_still_be_on_the_board():
    assert refusal("5 2-3 3-7", "2 3") == "same-pawn"
    assert refusal("5 5-7 7-10", "2 5") == "no-pawn"


def test_the_second_step_may_capture_the_first_pawn():
    assert after("5 5-6 2-6", "2 5") == ("6", "")


def test_a_first_step_that_ends_the_game_needs_no_second_pawn():
    assert listed("5", f"{NINE_HOME} 0", "", "first_row: white") == ["5 0-5", "5 0-61"]
    assert played("5 0-61", f"{NINE_HOME} 0", "", "first_row: white").is_over


def test_the_second_step_is_dropped_when_the_first_ends_the_short_game():
    white = f"3 {FOUR_HOME} 49"
    assert after("5 49-46 3-5", white, "", SHORT_GAME) == (f"3 {FOUR_HOME} 46", "")
    assert after("5 49-46 3-5", white) == (f"5 {FOUR_HOME} 46", "")
    assert refusal("5 49-46", white) == "wrong-steps"


def test_a_six_moves_only_the_other_colour():
    assert listed("6", "2", "34") == ["6 34-40"]


def test_a_ten_sweeps_the_pawns_that_it_passes_of_either_colour():
    assert after("10 30-40", "30 31 41", "24 38") == ("40 41", "24")


def test_a_ten_sweeps_past_square_0():
    assert after("10 56-2", "56 62", "63 0 1") == ("2", "")


def test_a_ten_spares_pawns_that_are_safe_parked_or_home():
    assert after("10 40-50", "40 42 48", "44") == ("42 48 50", "44")
    assert after("10 8-18", "8 12", "10 16") == ("12 18", "10 16")


def test_a_ten_sweeps_even_if_it_ends_on_red():
    assert after("10 13-23", "13 17", "19") == ("", "")


def test_a_jack_swaps_a_pawn_of_each_colour():
    assert after("J 8-30", "8", "30") == ("30", "8")
    assert refusal("J 8-9", "8 9", "30") == "wrong-colour"


def test_a_jack_swaps_no_pawn_that_is_home_or_parked():
    assert listed("J", "8 12 42", "10 30 44") == ["J 8-30"]


def test_a_jack_may_swap_ones_own_safe_pawn_but_not_theirs():
    assert after("J 4-30", "4", "30") == ("30", "4")
    assert refusal("J 8-36", "8", "36") == "cannot-swap"


def test_a_joker_moves_either_colour_1_to_5_or_the_other_3_back():
    own = [f"X 1-{square}" for square in range(2, 7)]
    theirs = [f"X 33-{square}" for square in [30, *range(34, 39)]]
    assert listed("X", "1", "33") == own + theirs


def test_moves_of_one_rank_that_leave_one_board_are_the_same():
    view = position("5 5", "1 30")
    assert view.move("5 30-34 1-2") == view.move("5 1-2 30-34")
    assert len(view.moves()) == len(position("5", "1 30").moves())


def test_a_split_that_leaves_the_board_of_a_whole_five_is_that_move():
    view = position("5", "1 2")
    assert str(view.move("5 2-6 1-2")) == "5 1-6"


def test_moves_of_two_ranks_differ_though_they_leave_one_board():
    assert listed("2 K", "1") == ["2 1-3", "K 1-3"]


# Play


@pytest.mark.parametrize("players", [2, 4])
def test_the_lead_moves_up_one_seat_with_each_deal_of_six_cards(players):
    game = gameone.Game(players=players, seed=1)
    for deal in range(1, 7):
        view = play_to_deal(game, deal)
        assert (view.to_move, view.hand_sizes) == ((deal - 1) % players, (6,) * players)


def test_each_player_plays_one_card_in_turn():
    game = position("2 4", "0", "33", "players: 4", "hands: 2 2 2 2").sample(0)
    game.play("2 0-2")
    assert (game.to_move, game.view(0).hand, game.view(0).hand_sizes) == (1, ("4",), (1, 2, 2, 2))


def test_a_card_must_be_in_the_hand():
    assert refusal_in(position("4", "0"), "2 0-2") == "not-in-hand"


def test_whoever_can_play_must_even_to_their_own_harm():
    assert listed("2 6", "5") == ["2 5-7"]
    assert refusal_in(position("2 6", "5"), "fold") == "must-play"


def test_whoever_cannot_play_shows_the_hand_and_sits_out_the_deal():
    game = position("2 4 9", "", "33", "hands: 3 3").sample(0)
    game.play("fold")
    assert (game.view(1).seen[0], game.view(1).hand_sizes) == (("2", "4", "9"), (0, 3))
    while game.view(1).hand_sizes[0] == 0:
        assert game.to_move == 1
        game.play(game.moves()[0])
    assert game.view(1).hand_sizes == (6, 6)


def test_the_decks_are_used_up_and_shuffled_after_nine_deals():
    game = gameone.Game(seed=2)
    ninth = play_to_deal(game, 9)
    assert (Counter(ninth.seen[0] + ninth.hand), ninth.unseen[0]) == (Counter(DECK), ())
    assert play_to_deal(game, 10).seen == ((), ())


def test_a_bad_hand_is_changed_unseen_and_the_turn_goes_on():
    game = gameone.Game(seed=3)
    before = game.view(0).hand
    game.play("redraw")
    view = game.view(0)
    assert (view.to_move, view.hand_sizes, view.seen) == (0, (6, 6), ((), ()))
    assert view.hand != before


def test_a_bad_hand_goes_back_into_the_deck_before_the_draw():
    game = gameone.Game(seed=2)
    last_six = play_to_deal(game, 9).hand
    game.play("redraw")
    assert game.view(0).hand == last_six


def test_each_player_has_one_bad_hand_in_a_game():
    game = gameone.Game(players=4, seed=3)
    game.play("redraw")
    assert game.view(1).may_redraw == (False, True, True, True)
    assert refusal_in(game.view(0), "redraw") == "no-redraw"
    assert refusal_in(play_to_deal(game, 13), "redraw") == "no-redraw"


def test_a_bad_hand_is_changed_only_on_the_first_turn_of_a_deal():
    assert listed("2 2 2 2 4 4", "0", "", "redraw: yes")[-1] == "redraw"
    assert refusal_in(position("2 2 2 2 4", "0", "", "redraw: yes"), "redraw") == "no-redraw"


def test_a_hand_that_cannot_play_may_fold_and_keep_its_redraw():
    assert listed("2 2 2 2 4 4", "", "", "redraw: yes") == ["fold", "redraw"]


# The end


def test_each_pawn_home_scores_one():
    assert position("2", "0 12 42 43 57", "10").scores == (3, 1)


def test_only_the_first_full_row_scores_one_more():
    assert played("5 41-46", f"41 {FOUR_HOME}").scores == (6, 0)
    assert played("5 41-46", f"41 {FOUR_HOME}", "10 11 12 13 14").scores == (5, 6)


def test_the_first_row_counts_for_its_colour_whoever_fills_it():
    assert played("6 8-14", "", "8 10 11 12 13").scores == (0, 6)


def test_ten_pawns_home_end_the_game():
    game = played("7 54-61", f"54 {NINE_HOME}", "10", "first_row: white")
    assert (game.is_over, game.scores, game.winners) == (True, (11, 1), (0,))
    assert refusal_in(game.view(0), "fold") == "game-over"


def test_a_player_may_end_the_game_for_the_other_colour():
    facts = "", f"{NINE_GREY_HOME} 24", "first_row: grey"
    assert played("X 24-29", *facts).winners == (1,)


def test_ten_home_against_nine_and_the_first_row_is_a_draw():
    game = played("7 54-61", f"54 {NINE_HOME}", NINE_GREY_HOME, "first_row: grey")
    assert (game.is_over, game.scores, game.winners) == (True, (10, 10), (0, 1))


def test_the_first_full_row_wins_the_short_game_even_with_the_lower_score():
    game = played("5 41-46", f"41 {FOUR_HOME}", "10 11 12 13 25 26 27 28", SHORT_GAME)
    assert (game.is_over, game.scores, game.winners) == (True, (6, 8), (0,))


def test_the_game_is_scored_as_it_stands_after_the_last_deal():
    game = played("2 40-42", "40", "33", "hands: 1 0", "deal: 3", "rules: max_deals=3")
    assert (game.is_over, game.scores, game.winners) == (True, (1, 0), (0,))


def test_a_game_has_a_thousand_deals_at_most():
    assert not played("2 40-42", "40", "33", "hands: 1 0", "deal: 999").is_over
    assert played("2 40-42", "40", "33", "hands: 1 0", "deal: 1000").is_over


# What a player knows


def test_everyone_sees_the_card_that_is_played():
    assert played("2 0-2", "0", "33", "hands: 1 1").view(1).seen == (("2",), ())


def test_partners_do_not_see_each_others_cards():
    view = gameone.Game(players=4, seed=4).view(0)
    worlds = [view.sample(seed) for seed in range(3)]
    assert len({world.view(2).hand for world in worlds}) == 3
    assert {world.view(0) for world in worlds} == {view}
