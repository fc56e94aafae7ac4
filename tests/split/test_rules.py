"""One test for each rule of Split. In every position, seat 0 is to move."""

from collections import Counter

import pytest

from movewright import IllegalMove, OptionError, split
from tests.split.referee import DECK, without


def position(text):
    """Semicolons stand for line ends."""
    return split.Position.parse(text.replace("; ", "\n"))


def played(text, *moves):
    game = position(text).sample(0)
    for move in moves:
        game.play(move)
    return game


def after(text, *moves):
    return played(text, *moves).view(0)


def listed(view, kind=None):
    return [str(move) for move in view.moves() if kind in (None, move.kind)]


def refusal(view, move):
    with pytest.raises(IllegalMove) as caught:
        view.move(move)
    return caught.value.reason


def marked(view):
    return [{row: boxes for row, boxes in marks.items() if boxes} for marks in view.marks]


def with_one_card_to_draw(hand, *others):
    """Every hand is known, and all the other cards but one lie in the row."""
    hands = [cards.split() for cards in (hand, *others)]
    row = without(DECK, [card for cards in hands for card in cards])[:-1]
    known = "; ".join(f"known +{seat}: {cards}" for seat, cards in enumerate(others, 1))
    sizes = " ".join(str(len(cards)) for cards in hands)
    return f"hand: {hand}; row: {' '.join(row)}; {known}; hands: {sizes}"


# Material


def test_there_are_two_of_each_of_the_52_cards():
    view = split.Game(seed=1).view(0)
    copies = Counter([*view.hand, *view.row, *view.unseen])
    assert (len(copies), set(copies.values())) == (52, {2})


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_may_play(players):
    with pytest.raises(OptionError, match="players"):
        split.Game(players=players)


@pytest.mark.parametrize(
    ("other", "grade"),
    [("7h", "perfect"), ("7d", "strong"), ("7c", "weak"), ("7s", "weak"), ("8h", None)],
)
def test_a_match_is_graded_by_suit_and_colour(other, grade):
    assert split.grade("7h", other) == split.grade(other, "7h") == grade


# Bonuses


def test_a_perfect_match_makes_a_chosen_player_mark_a_minus_box():
    start = "hand: 7h 7h 2c; players: 3; phase: play"
    assert listed(after(start, "match 7h 7h")) == ["penalize +1", "penalize +2"]
    assert marked(after(start, "match 7h 7h", "penalize +2")) == [{}, {}, {"minus": 1}]


def test_the_penalty_is_a_move_even_with_two_players():
    view = after("hand: 7h 7h 2c; phase: play", "match 7h 7h")
    assert (listed(view), marked(view)) == (["penalize +1"], [{}, {}])
    assert refusal(view, "penalize +0") == "no-such-player"


def test_a_strong_match_may_draw_a_card():
    start = "hand: 7h 7d 2c; phase: play"
    view = after(start, "match 7d 7h")
    assert listed(view) == ["bonus-draw", "skip"]
    drawn, skipped = (after(start, "match 7d 7h", move) for move in listed(view))
    assert (len(drawn.hand), drawn.pile_size) == (2, view.pile_size - 1)
    assert (skipped.hand, skipped.pile_size) == (("2c",), view.pile_size)


SWAPPING = "hand: 7h 7s 2c; table +0: 5d+5h; table +1: Kc+Kh Qc+Qs Ac+Ac; phase: play"


def test_a_weak_match_may_swap_any_own_match_for_one_of_its_grade():
    view = after(SWAPPING, "match 7h 7s")
    assert listed(view) == ["swap 5d+5h +1 Qc+Qs", "swap 7h+7s +1 Kc+Kh", "skip"]
    assert refusal(view, "swap 7h+7s +1 Ac+Ac") == "grades-differ"


def test_a_swap_exchanges_the_matches_and_triggers_no_bonus():
    view = after(SWAPPING, "match 7h 7s", "swap 5d+5h +1 Qc+Qs")
    assert view.tables[0] == (("Qc", "Qs"), ("7h", "7s"))
    assert view.tables[1] == (("Ac", "Ac"), ("5d", "5h"), ("Kc", "Kh"))
    assert listed(view) == ["discard 2c"]


def test_with_nothing_to_swap_play_goes_on_without_a_skip():
    view = after("hand: 7h 7s 2c; table +1: Qc+Qs; phase: play", "match 7h 7s")
    assert listed(view) == ["discard 2c"]


@pytest.mark.parametrize("move", ["match Kc Kc", "discard 2c"])
def test_a_bonus_is_settled_before_anything_else(move):
    view = after("hand: 7h 7d Kc Kc 2c; phase: play", "match 7d 7h")
    assert refusal(view, move) == "wrong-phase"


# A round


@pytest.mark.parametrize("players", range(2, 7))
def test_nine_cards_are_dealt_to_each_and_one_starts_the_row(players):
    view = split.Game(players=players, seed=1).view(0)
    assert (view.hand_sizes, len(view.row)) == ((9,) * players, 1)
    assert view.pile_size == 104 - 9 * players - 1


def test_the_last_seat_deals_first_so_seat_0_starts():
    view = split.Game(players=4, seed=1).view(0)
    assert (view.dealer, view.to_move) == (3, 0)


def test_a_turn_begins_with_exactly_one_draw_or_take():
    start = "hand: 7h 7d 2c; row: 7s"
    assert listed(position(start)) == ["draw", "take 1"]
    view = after(start, "draw")
    assert (len(view.hand), view.row) == (4, ("7s",))
    assert refusal(view, "draw") == refusal(view, "take 1") == "wrong-phase"


def test_a_card_of_the_row_comes_with_all_those_after_it():
    view = after("hand: 7h 2c; row: 3c 7s 9d Jh", "take 3")
    assert (view.hand, view.row) == (("2c", "7h", "7s", "9d", "Jh"), ("3c",))


def test_the_chosen_card_must_be_played_at_once():
    view = after("hand: 7h Kc Kc; row: 7s 9d", "take 2")
    assert listed(view) == ["match 7h 7s"]
    assert refusal(view, "match Kc Kc") == refusal(view, "discard 7s") == "must-play"


def test_a_card_that_cannot_be_played_cannot_be_chosen():
    assert refusal(position("hand: 7h 2c; row: 9d 7s"), "take 2") == "cannot-play"


def test_the_chosen_card_may_be_taken_for_an_upgrade():
    view = after("hand: 2c; row: 7h; table +1: 7h+7s", "take 1")
    assert listed(view) == ["upgrade +1 7h+7s 7h"]


def test_its_partner_may_be_taken_with_it():
    assert listed(position("hand: 2c; row: 9d 3c 9s"), "take") == ["take 3"]


def test_a_take_must_leave_a_card_to_discard():
    assert listed(position("hand: 7h; row: 7s")) == ["draw"]
    assert listed(position("hand: 7h; row: 7s 2c")) == ["draw", "take 2"]


def test_any_number_of_matches_may_be_laid_or_none():
    start = "hand: 7h 7s Kc Kh 2c 3c; phase: play"
    assert after(start, "match 7h 7s", "match Kc Kh").tables[0] == (("7h", "7s"), ("Kc", "Kh"))
    assert after(start, "discard 7h").tables[0] == ()


def test_a_match_is_two_cards_of_one_rank_from_the_hand():
    view = position("hand: 7h 8h 2c; phase: play")
    assert refusal(view, "match 7h 8h") == "not-a-match"
    assert refusal(view, "match 7h 7h") == "not-in-hand"


@pytest.mark.parametrize(
    ("match", "cards"),
    [("7h+7s", ["7c", "7d", "7h", "7s"]), ("7d+7h", ["7d", "7h"]), ("7c+7c", [])],
)
def test_an_upgrade_must_raise_the_grade(match, cards):
    hand = "7d 7h 7s" if match == "7c+7c" else "7c 7d 7h 7s"
    view = position(f"hand: {hand} 8h; table +1: {match}; phase: play")
    assert listed(view, "upgrade") == [f"upgrade +1 {match} {card}" for card in cards]


@pytest.mark.parametrize("owner", ["+0", "+1", "+2"])
@pytest.mark.parametrize(("card", "bonus"), [("7d", "strong"), ("7h", "perfect")])
def test_an_upgraded_match_is_yours_and_earns_its_new_bonus(owner, card, bonus):
    start = f"hand: {card} 2c; table {owner}: 7h+7s; players: 3; phase: play"
    view = after(start, f"upgrade {owner} 7h+7s {card}")
    assert (view.tables, view.bonus) == ((((card, "7h"),), (), ()), bonus)


def test_the_replaced_half_goes_to_the_hand():
    view = after("hand: 7d 2c; row: 3c; table +1: 7h+7s; phase: play", "upgrade +1 7h+7s 7d")
    assert (view.hand, view.row) == (("2c", "7s"), ("3c",))


def test_a_discard_goes_to_the_end_of_the_row_and_ends_the_turn():
    view = after("hand: 7h 2c; row: Kc 3c; players: 3; phase: play", "discard 7h")
    assert (view.row, view.to_move, view.phase) == (("Kc", "3c", "7h"), 1, "take")


def test_the_last_two_cards_cannot_be_matched():
    view = position("hand: 7h 7h; phase: play")
    assert (listed(view), refusal(view, "match 7h 7h")) == (["discard 7h"], "last-cards")


# The end of a round


def test_whoever_discards_their_last_card_ends_the_round_and_deals_next():
    view = after("hand: 2c; players: 4; dealer: +1; phase: play", "discard 2c")
    assert (view.round, view.dealer, view.to_move) == (2, 0, 1)
    assert (view.hand_sizes, view.tables, len(view.row)) == ((9,) * 4, ((),) * 4, 1)


def test_each_match_marks_its_rank_and_each_card_in_hand_a_minus_box():
    tables = "table +0: 7h+7h 7c+7d Kc+Ks; table +1: 2d+2s"
    view = after(f"hand: 2c; {tables}; hands: 1 4; marks +0: 7=1; phase: play", "discard 2c")
    assert marked(view) == [{"7": 3, "K": 1}, {"2": 1, "minus": 4}]


@pytest.mark.parametrize(("turns", "early_seats"), [(0, [1, 2]), (1, [1]), (2, []), (3, [])])
def test_after_going_out_on_a_first_turn_those_without_one_lay_their_matches(turns, early_seats):
    hands = "known +1: Ah Ah Ad 7c 7d 7h 7s 2d 3d; known +2: Kc Kc 4d 5d 6d 8d 9d 10d Jd"
    start = f"hand: 2c; {hands}; turns: {turns}; dealer: +{(2 - turns) % 3}; phase: play"
    laid = {1: {"7": 2, "A": 1, "minus": 3}, 2: {"K": 1, "minus": 7}}
    # Their perfect matches would have cost somebody a box, if they earned a bonus.
    others = [laid[seat] if seat in early_seats else {"minus": 9} for seat in (1, 2)]
    assert marked(after(start, "discard 2c")) == [{}, *others]


def test_the_last_card_of_the_pile_ends_the_round_and_counts_in_the_hand():
    view = after(with_one_card_to_draw("7h 7d", "Kc Kc 2c"), "draw")
    assert (view.round, marked(view)) == (2, [{"minus": 3}, {"minus": 3}])


def test_the_last_card_of_the_pile_ends_the_round_as_a_bonus_too():
    start = with_one_card_to_draw("7h 7d 2c", "Kc") + "; phase: play"
    view = after(start, "match 7d 7h", "bonus-draw")
    assert (view.round, marked(view)) == (2, [{"7": 1, "minus": 2}, {"minus": 1}])


def test_an_empty_pile_lets_nobody_lay_matches_even_on_a_first_turn():
    view = after(with_one_card_to_draw("2c", "Kc Kc 3c") + "; turns: 0", "draw")
    assert marked(view) == [{"minus": 2}, {"minus": 3}]


@pytest.mark.parametrize(("dealer", "next_dealer", "starter"), [(0, 1, 2), (1, 2, 0), (2, 0, 1)])
def test_after_an_empty_pile_the_deal_passes_to_the_next_seat(dealer, next_dealer, starter):
    view = after(with_one_card_to_draw("2c", "3c", "4c") + f"; dealer: +{dealer}", "draw")
    assert (view.dealer, view.to_move) == (next_dealer, starter)


# The score


@pytest.mark.parametrize(
    ("rows", "values"),
    [
        ("2", [0, 5, 20, 40, 70, 200]),
        ("3 4 5 6 7 8 9 10", [0, 10, 30, 60, 100, 200]),
        ("J Q K", [0, 20, 50, 90, 140, 200]),
        ("A", [0, 30, 70, 120, 180, 200]),
        ("minus", [-5 * boxes for boxes in range(41)]),
    ],
)
def test_a_row_is_worth_its_first_unmarked_box(rows, values):
    sheet = split.Sheet.built_in()
    for row in rows.split():
        assert [sheet.total({row: boxes}) for boxes in range(len(values))] == values


def test_a_total_is_the_rank_rows_less_the_minus_row():
    assert position("hand: 2c; marks +0: 2=3 K=2 A=1 minus=4").scores == (40 + 50 + 30 - 20, 0)


def test_marks_beyond_the_end_of_a_row_leave_it_at_its_last_value():
    start = "hand: 2c; table +0: 7c+7d 7h+7s; marks +0: 7=5; marks +1: minus=39; phase: play"
    assert after(start, "discard 2c").scores == (200, -200)


def test_the_sheet_can_be_replaced(write):
    rows = [f"{row} = [1, 3]" for row in split.Sheet.built_in().rows]
    sheet = write("\n".join(["version = 1", "[rows]", *rows]), "sheet.toml")
    view = split.Position.parse("hand: 2c\nmarks +0: 7=2", sheet=sheet)
    assert view.scores == (12 + 3 - 1, 13 - 1)


@pytest.mark.parametrize(("round_", "is_over"), [(1, False), (2, False), (3, True)])
def test_the_game_ends_after_three_rounds(round_, is_over):
    assert played(f"hand: 2c; round: {round_}; phase: play", "discard 2c").is_over == is_over


def test_the_highest_total_wins():
    game = played("hand: 2c; marks +1: A=2; round: 3; phase: play", "discard 2c")
    assert (game.scores, game.winners) == ((0, 25), (1,))
    assert refusal(game.view(game.to_move), "draw") == "game-over"


def test_equal_totals_share_the_win():
    game = played("hand: 2c; hands: 1 3 2; table +2: 7c+7d; round: 3; phase: play", "discard 2c")
    assert (game.scores, game.winners) == ((0, -15, 0), (0, 2))


# House rules


@pytest.mark.parametrize("rounds", [1, 5])
def test_the_number_of_rounds_can_be_agreed(rounds):
    game, bot = split.Game(seed=1, rounds=rounds), split.bot("greedy")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    assert sum(turn.ends_round for turn in game.history) == rounds


@pytest.mark.parametrize(
    ("hand", "left", "row"), [("7d 2c", ("2c",), ("3c", "7s")), ("7d", ("7s",), ("3c",))]
)
def test_the_replaced_half_may_go_to_the_row_unless_that_empties_the_hand(hand, left, row):
    start = f"rules: replaced_half=row; hand: {hand}; row: 3c; table +1: 7h+7s; phase: play"
    view = after(start, "upgrade +1 7h+7s 7d")
    assert (view.hand, view.row) == (left, row)


# What a player knows


def test_others_know_the_cards_taken_from_the_row_until_they_are_played():
    game = played("hand: 7h 2c; row: 7s 9d Jh", "take 3")
    assert game.view(1).known[0] == ("7s", "9d", "Jh")
    game.play("match 7h 7s")
    game.play("discard Jh")
    assert game.view(1).known[0] == ("9d",)


def test_others_know_a_replaced_half():
    game = played("hand: 7d 2c; table +1: 7h+7s; phase: play", "upgrade +1 7h+7s 7d")
    assert game.view(1).known[0] == ("7s",)


def test_playing_one_of_two_copies_forgets_the_known_one():
    game = played("hand: 9d 9d 2c; known +0: 9d; phase: play", "discard 9d")
    assert game.view(1).known[0] == ()


def test_others_do_not_see_a_drawn_card():
    game = played("hand: 7h 2c; row: 3c")
    unseen = game.view(1).unseen
    game.play("draw")
    view = game.view(1)
    assert (view.unseen, view.known[0], view.hand_sizes[0]) == (unseen, (), 3)
