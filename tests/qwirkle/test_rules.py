"""One short test for each rule of the game."""

from collections import Counter
from itertools import product

import pytest

from movewright import IllegalMove, NotationError, OptionError, qwirkle
from tests.qwirkle.referee import COLOURS, KINDS, SHAPES, longest_set, without

RED_PAIR = "Rc@0,0 Rs@1,0"
FIVE_REDS = "Rc@0,0 Rs@1,0 Rd@2,0 Rx@3,0 Rt@4,0"


def at(board, hand):
    return qwirkle.Position.parse(f"hand: {hand}\nboard: {board}")


def refusal(position, move):
    with pytest.raises(IllegalMove) as raised:
        position.score(move)
    return raised.value


def greedy_game(seed=1, players=2, until=lambda view: False, **house_rules):
    """A game played to its end, or to the first mover's view of which `until` holds."""
    game, bot = qwirkle.Game(players, seed, **house_rules), qwirkle.bot("greedy")
    while not game.is_over and not until(game.view(game.to_move)):
        game.play(bot.choose(game.view(game.to_move)))
    return game


def first_game_where(condition):
    games = (greedy_game(seed, until=condition) for seed in range(500))
    return next(game for game in games if not game.is_over)


def just_opened(seed=1, players=2):
    return greedy_game(seed, players, until=lambda view: view.board)


def mover(game):
    return game.view(game.to_move)


def longest_sets(game):
    return [longest_set(game.view(seat).hand) for seat in range(game.players)]


def trade_one(game):
    return game.play(f"trade {mover(game).hand[0]}")


class TestMaterial:
    def test_there_are_three_copies_of_36_kinds(self):
        view = qwirkle.Game(seed=1).view(0)
        assert Counter(view.hand + view.unseen) == dict.fromkeys(KINDS, 3)

    @pytest.mark.parametrize(("players", "bag_size"), [(2, 96), (3, 90), (4, 84)])
    def test_each_player_is_dealt_six(self, players, bag_size):
        view = qwirkle.Game(players, seed=1).view(0)
        assert (view.hand_sizes, view.bag_size) == ((6,) * players, bag_size)

    @pytest.mark.parametrize("players", [1, 5])
    def test_it_takes_two_to_four_players(self, players):
        with pytest.raises(OptionError, match="players"):
            qwirkle.Game(players)

    def test_a_line_shares_a_colour_or_a_shape(self):
        position = at("Rc@0,0", "Rs Bc Bs")
        assert position.score("Rs@1,0") == position.score("Bc@1,0") == 2
        assert refusal(position, "Bs@1,0").reason == "mismatch"

    def test_no_line_exceeds_six(self):
        position = at(f"{FIVE_REDS} Rl@5,0", "Rc Rl Bl")
        assert all(move.cells[0] not in [(-1, 0), (6, 0)] for move in position.plays())


class TestOpening:
    def test_the_longest_set_starts(self):
        for seed in range(40):
            game = qwirkle.Game(players=4, seed=seed)
            assert longest_sets(game)[game.to_move] == max(longest_sets(game))

    def test_a_tie_is_drawn_by_lot(self):
        games = (qwirkle.Game(players=2, seed=seed) for seed in range(600))
        openers = [game.to_move for game in games if len(set(longest_sets(game))) == 1]
        assert 0.4 < sum(openers) / len(openers) < 0.6

    def test_a_second_copy_does_not_lengthen_a_set(self):
        assert {len(move.tiles) for move in at("", "Rc Rc Rc Rs Gd Bx").moves()} == {2}

    def test_a_shorter_set_is_refused(self):
        assert refusal(at("", "Rc Rs Rd Gx"), "Rc@0,0 Rs@1,0").reason == "short-opening"

    def test_any_longest_set_in_any_order_is_listed_as_a_row_from_the_origin(self):
        assert [str(move) for move in at("", "Rc Rs Gx Bx").moves()] == [
            *("Rc@0,0 Rs@1,0", "Rs@0,0 Rc@1,0"),
            *("Gx@0,0 Bx@1,0", "Bx@0,0 Gx@1,0"),
        ]

    def test_any_straight_placement_is_accepted(self):
        assert at("", "Rc Rs Rd").score("Rd@-40,7 Rc@-40,8 Rs@-40,9") == 3

    def test_a_lone_tile_scores_one(self):
        assert at("", "Rc Os Yd Gx Bt Pl").score("Gx@0,0") == 1

    def test_a_set_of_six_is_a_qwirkle(self):
        assert at("", "Rc Rs Rd Rx Rt Rl").score(f"{FIVE_REDS} Rl@5,0") == 12

    @pytest.mark.parametrize("move", ["trade Rc", "pass"])
    def test_it_must_be_a_play(self, move):
        assert refusal(at("", "Rc Rs"), move).reason == "must-move"

    def test_turns_then_go_up_the_seats(self):
        game = greedy_game(players=3, first=2, rounds=2)
        assert [turn.seat for turn in game.history] == [2, 0, 1, 2, 0, 1]


class TestPlay:
    def test_new_tiles_may_go_on_both_ends_of_an_old_line(self):
        assert at(RED_PAIR, "Rd Rx").score("Rd@-1,0 Rx@2,0") == 4

    def test_one_new_tile_touching_the_board_is_enough(self):
        assert at(RED_PAIR, "Gs Gd Gx").score("Gs@1,1 Gd@2,1 Gx@3,1") == 3 + 2

    def test_the_crossing_line_must_be_valid_too(self):
        assert refusal(at(RED_PAIR, "Gc Gd"), "Gc@0,1 Gd@1,1").reason == "mismatch"

    def test_the_same_tiles_on_the_same_cells_are_one_play(self):
        position = at(RED_PAIR, "Rd Rd Rx")
        assert position.move("Rd@2,0 Rx@3,0") == position.move("Rx@3,0 Rd@2,0")
        assert [str(move) for move in position.moves()].count("Rd@2,0 Rx@3,0") == 1

    def test_the_hand_is_drawn_back_to_six(self):
        view = mover(just_opened())
        assert (view.hand_sizes, view.bag_size) == ((6, 6), 96 - len(view.board))

    def test_a_short_bag_gives_what_it_has(self):
        game = first_game_where(lambda view: view.bag_size == 1 and view.plays())
        play = max(mover(game).plays(), key=lambda move: len(move.tiles))
        view = game.view(game.play(play).seat)
        assert (len(view.hand), view.bag_size) == (6 - len(play.tiles) + 1, 0)


class TestTrade:
    def test_it_scores_nothing_and_only_passes_the_turn(self):
        game = just_opened()
        before = mover(game)
        assert trade_one(game).score == 0
        after = mover(game)
        assert (after.board, after.scores) == (before.board, before.scores)
        assert (after.hand_sizes, after.bag_size) == (before.hand_sizes, before.bag_size)
        assert after.to_move != before.to_move

    def test_the_same_tiles_are_one_trade(self):
        trades = [str(move) for move in at(RED_PAIR, "Gl Gl Bt").moves() if move.kind == "trade"]
        assert trades == ["trade Gl Gl Bt", "trade Gl Gl", "trade Gl Bt", "trade Gl", "trade Bt"]

    def test_it_takes_at_most_what_the_bag_holds(self):
        view = mover(first_game_where(lambda view: view.bag_size == 2))
        assert view.score(f"trade {' '.join(view.hand[:2])}") == 0
        assert refusal(view, f"trade {' '.join(view.hand[:3])}").reason == "bag-too-small"

    def test_replacements_are_drawn_before_the_old_tiles_go_in(self):
        game = first_game_where(lambda view: view.bag_size == 6)
        me, other = mover(game), game.view(1 - game.to_move)
        game.play(f"trade {' '.join(me.hand)}")
        assert game.view(me.seat).hand == without(me.unseen, other.hand)


class TestPass:
    @pytest.fixture
    def stuck(self):
        return first_game_where(lambda view: not view.bag_size and not view.plays())

    def test_it_is_the_only_move_with_no_play_and_an_empty_bag(self, stuck):
        assert [str(move) for move in stuck.moves()] == ["pass"]
        turn = stuck.play("pass")
        assert (turn.kind, turn.score, stuck.to_move) == ("pass", 0, 1 - turn.seat)

    def test_it_is_refused_while_a_play_exists(self):
        view = mover(first_game_where(lambda view: not view.bag_size and view.plays()))
        assert refusal(view, "pass").reason == "must-move"

    def test_it_is_refused_while_a_trade_is_possible(self):
        position = at(RED_PAIR, "Gl")
        assert not position.plays()
        assert refusal(position, "pass").reason == "must-move"


class TestScore:
    def test_a_line_scores_its_length_once(self):
        assert at(RED_PAIR, "Rd Rx").score("Rd@2,0 Rx@3,0") == 4

    def test_a_tile_in_a_row_and_a_column_scores_in_both(self):
        assert at(f"{RED_PAIR} Gc@0,1", "Gs").score("Gs@1,1") == 2 + 2

    def test_a_qwirkle_scores_twelve(self):
        assert at(FIVE_REDS, "Rl").score("Rl@5,0") == 12

    def test_one_tile_can_make_two_qwirkles(self):
        bridge = "Ot@4,1 Ol@5,1 Yl@5,2 Gl@5,3 Bl@5,4 Pl@5,5"
        assert at(f"{FIVE_REDS} {bridge}", "Rl").score("Rl@5,0") == 24


class TestEnd:
    def test_the_last_tile_earns_six_and_ends_the_game_at_no_cost_to_the_others(self):
        game = first_game_where(lambda view: len(view.hand) == 1 and view.plays())
        before = mover(game)
        play = before.best_play()
        lines = sum(line.points + line.bonus for line in before.itemise(play).lines)
        game.play(play)
        assert game.is_over
        assert game.scores[before.seat] == before.scores[before.seat] + lines + 6
        assert game.scores[1 - before.seat] == before.scores[1 - before.seat]

    def test_emptying_the_hand_earns_nothing_while_the_bag_has_tiles(self):
        game = at(RED_PAIR, "Rd").sample(seed=1)
        assert game.play("Rd@2,0").score == 3
        assert not game.is_over

    def test_the_highest_total_wins(self):
        assert greedy_game(players=3, head_start={1: 500}).winners == (1,)

    def test_equal_totals_share_the_win(self):
        first, second = greedy_game().scores
        assert greedy_game(head_start=[second, first]).winners == (0, 1)

    def test_it_comes_with_no_bonus_when_no_tile_fits_anywhere(self):
        block = [f"{COLOURS[y]}{SHAPES[x]}@{x},{y}" for x, y in product(range(6), repeat=2)]
        game = at(" ".join(block[:-1]), "Pl Rc").sample(seed=1)
        game.play("Pl@5,5")
        assert (game.is_over, game.scores) == (True, (24, 0))

    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_it_comes_with_no_bonus_after_ten_rounds_with_no_play(self, players):
        game = just_opened(players=players)
        scores = game.scores
        for _ in range(10 * players):
            trade_one(game)
        assert (game.is_over, game.scores) == (True, scores)

    def test_a_play_restarts_the_ten_rounds(self):
        game = just_opened()
        for _ in range(19):
            trade_one(game)
        game.play(mover(game).best_play())
        for _ in range(19):
            trade_one(game)
        assert not game.is_over

    def test_no_move_follows_it(self):
        game = greedy_game()
        assert not game.moves()
        assert refusal(mover(game), "pass").reason == "game-over"


class TestRefusals:
    @pytest.mark.parametrize(
        ("move", "reason", "named"),
        [
            ("Rl@2,0", "not-in-hand", ["red clover", "2,0"]),
            ("Rd@2,0 Rd@3,0", "not-in-hand", ["red diamond", "3,0"]),
            ("Rd@1,0", "occupied", ["red diamond", "1,0"]),
            ("Rd@2,0 Rx@2,0", "occupied", ["2,0"]),
            ("Rd@2,0 Rx@3,1", "not-one-line", ["red cross", "3,1"]),
            ("Rd@2,0 Rx@4,0", "gap", ["red cross", "3,0"]),
            ("Rd@2,1", "not-connected", ["red diamond", "2,1"]),
            ("Rc@2,0", "duplicate", ["red circle", "2,0"]),
            ("Gs@2,0", "mismatch", ["green square", "2,0"]),
        ],
    )
    def test_each_names_the_tile_and_the_cell(self, move, reason, named):
        error = refusal(at(RED_PAIR, "Rc Rd Rx Gs"), move)
        assert error.reason == reason
        assert [words for words in named if words not in str(error)] == []

    @pytest.mark.parametrize(
        ("move", "reason"),
        [
            ("Rl@0,0", "not-in-hand"),
            ("Rd@0,0 Rx@5,5", "occupied"),
            ("Rd@5,5 Rx@7,7", "not-one-line"),
            ("Rd@5,5 Rx@7,5", "gap"),
            ("Rc@5,5 Rc@6,5", "not-connected"),
            ("Gs@2,0 Rc@3,0", "duplicate"),
        ],
    )
    def test_the_first_reason_that_applies_is_given(self, move, reason):
        assert refusal(at(RED_PAIR, "Rc Rc Rd Rx Gs"), move).reason == reason

    def test_a_refused_move_leaves_the_game_as_it_was(self):
        game = just_opened()
        before = game.dumps(), mover(game)
        with pytest.raises(IllegalMove):
            game.play(f"{mover(game).hand[0]}@50,50")
        assert (game.dumps(), mover(game)) == before


class TestStandingTiles:
    SPOILED = f"{RED_PAIR} Gd@2,0 Yd@2,1 Bt@2,2"

    def test_an_invalid_line_must_be_marked(self):
        with pytest.raises(NotationError):
            at(self.SPOILED, "Rx")

    def test_nothing_can_be_added_to_a_line_that_they_spoil(self):
        position = at(f"{self.SPOILED}\nstanding: 2,0 2,2", "Rx Bl")
        assert refusal(position, "Rx@-1,0").reason == "mismatch"
        assert position.score("Bl@3,2") == 2


class TestHouseRules:
    def test_rounds_stops_after_that_many_turns_each(self):
        game = greedy_game(players=3, rounds=4)
        assert Counter(turn.seat for turn in game.history) == {0: 4, 1: 4, 2: 4}

    def test_head_start_is_where_a_score_begins(self):
        assert qwirkle.Game(players=3, seed=1, head_start=[0, 20, 5]).scores == (0, 20, 5)

    def test_first_names_a_seat_which_lays_its_own_longest_set(self):
        for seed in range(20):
            game = qwirkle.Game(players=3, seed=seed, first=2)
            assert game.to_move == 2
            assert {len(move.tiles) for move in game.moves()} == {longest_sets(game)[2]}

    def test_first_may_be_random_whatever_the_hands(self):
        games = [qwirkle.Game(players=3, seed=seed, first="random") for seed in range(40)]
        assert {game.to_move for game in games} == {0, 1, 2}
        assert any(longest_sets(game)[game.to_move] < max(longest_sets(game)) for game in games)


class TestWhatAPlayerKnows:
    def test_the_public_facts_are_the_same_for_all(self):
        game = greedy_game(players=3, rounds=5)
        first, *others = [
            (view.board, view.scores, view.hand_sizes, view.bag_size, view.history)
            for view in map(game.view, range(3))
        ]
        assert others == [first, first]

    def test_a_view_does_not_depend_on_the_other_hands(self):
        view = mover(just_opened(players=3))
        worlds = [view.sample(seed) for seed in range(5)]
        assert len({world.view((view.seat + 1) % 3).hand for world in worlds}) == 5
        assert all(world.view(view.seat).to_dict() == view.to_dict() for world in worlds)

    def test_of_a_trade_only_the_count_is_seen(self):
        game = just_opened()
        game.play(f"trade {' '.join(mover(game).hand[:2])}")
        turn = mover(game).history[-1]
        assert (str(turn), turn.tiles, turn.move) == ("trade 2", (), None)

    def test_with_two_players_and_an_empty_bag_the_other_hand_follows(self):
        game = first_game_where(lambda view: not view.bag_size)
        assert game.view(0).unseen == game.view(1).hand
