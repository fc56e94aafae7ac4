"""One test for each rule."""

from collections import Counter

import pytest

from movewright import IllegalMove, OptionError, ahrbol
from movewright.ahrbol.rules import flow
from tests.ahrbol.tables import DECK, act, cards, hidden, played, seen, table

ALL_CARDS = list(range(1, 13))


def refusal(game, move):
    before = game.dumps()
    with pytest.raises(IllegalMove) as caught:
        act(game, move)
    assert game.dumps() == before
    return caught.value.reason


def time_up(game):
    (turn,) = game.wait(game.clock + seen(game, "timer"))
    return [event.kind for event in turn.events]


def memory(**keys):
    """Seat 2 leads, and seat 0 asks."""
    return table("memory", secret="bee", **keys)


def after_noes(count, last=""):
    return "".join(f"\nno ask question {'x' * n}" for n in range(count)) + last


class TestMaterial:
    def test_there_are_96_cards_with_16_of_each_border(self):
        borders = Counter(card.border for card in ahrbol.Game().deck.cards)
        assert borders == dict.fromkeys(["white", "green", "yellow", "blue", "purple", "red"], 16)

    def test_every_roll_is_a_face_of_the_die_and_one_is_agmt(self):
        rolls = {ahrbol.Game(seed=s, deck=DECK, field="2x2").view(0).letters for s in range(60)}
        assert rolls == set(DECK.die("en")) > {"AGMT"}

    @pytest.mark.parametrize("players", [1, 9])
    def test_two_to_eight_play(self, players):
        with pytest.raises(OptionError, match="from 2 to 8"):
            ahrbol.Game(players)


class TestEveryGame:
    @pytest.mark.parametrize("variant", ["abc", "pairs", "speed", "chain", "memory", "olympiad"])
    def test_seat_0_leads_first(self, variant):
        assert ahrbol.Game(3, variant=variant).view(1).leader == 0

    def test_the_leader_plays_too_except_in_memory(self):
        assert table().view(0).awaited == (0, 1, 2)
        game = memory()
        act(game, "0 guess ant", "1 guess dog")
        assert game.to_move == 0
        assert refusal(game, "2 guess bee") == "not-your-turn"

    def test_a_leader_who_is_out_still_rolls_and_settles_ties(self):
        game = table(out=0)
        act(game, "1 pass")
        assert game.act(2, "pass").events[-1][:2] == ("roll", 0)
        game = table(out=0)
        act(game, "1 answer A1 antenna", "0 yes", "2 no")
        assert game.view(0).awaited == (0,)

    def test_whoever_scores_becomes_the_leader(self):
        game = table()
        act(game, "2 answer A1 ant")
        assert game.view(0).leader == 2

    def test_the_field_is_6_by_5_or_smaller(self):
        assert list(ahrbol.Game().view(0).field)[5:7] == ["F1", "A2"]
        sizes = [len(ahrbol.Game(field=size).view(0).field) for size in ("6x5", "4x3", "2x2")]
        assert sizes == [30, 12, 4]
        with pytest.raises(OptionError, match="from 2x2 to 6x5"):
            ahrbol.Game(field="7x5")
        with pytest.raises(OptionError, match="this deck has 12"):
            ahrbol.Game(deck=DECK)

    @pytest.mark.parametrize("answer", ["A1 ant", "A1 tail", "B2 m", "a2, The TÍGERS"])
    def test_an_answer_is_a_thing_a_part_or_a_letter_on_a_card(self, answer):
        assert "point" in act(table(), f"1 answer {answer}")

    def test_an_answer_points_at_a_card_of_the_field(self):
        assert refusal(table(), "0 answer C1 ant") == "no-card"
        assert act(table(), "0 answer B1 ant")[-1] == "jury"

    def test_an_idea_counts_only_if_the_jury_sees_it(self):
        game = table()
        assert act(game, "1 answer A1 appetite") == ["answer", "jury"]
        assert act(game, "0 no", "2 no")[-2:] == ["rejected", "out"]

    def test_the_other_players_decide_by_majority(self):
        game = table(players=4)
        act(game, "1 answer A1 antenna")
        assert refusal(game, "1 yes") == "not-your-turn"
        assert "accepted" in act(game, "0 no", "2 yes", "3 yes")
        assert game.scores == (0, 1, 0, 0)

    @pytest.mark.parametrize(("vote", "points"), [("yes", 1), ("no", 0)])
    def test_the_leader_settles_a_tie(self, vote, points):
        game = table()
        assert act(game, "1 answer A1 antenna", "0 yes", "2 no")[-1] == "split_jury"
        assert refusal(game, "0 pass") == "wrong-phase"
        act(game, f"0 {vote}")
        assert game.scores[1] == points

    def test_a_tie_rejects_the_leaders_own_answer(self):
        assert "rejected" in act(table(), "0 answer A1 antenna", "1 yes", "2 no")

    def test_a_juror_may_abstain(self):
        assert "accepted" in act(table(), "0 answer A1 antenna", "1 pass", "2 yes")

    def test_only_the_first_to_call_may_answer(self):
        game = table()
        act(game, "1 call")
        assert refusal(game, "0 after 0.051 call") == "too-late"
        assert refusal(game, "0 answer A1 ant") == "not-your-turn"

    @pytest.mark.parametrize("variant", ["abc", "speed"])
    def test_calls_at_the_same_moment_replay_the_turn(self, variant):
        game = table(variant)
        field = game.view(0).field
        assert act(game, "1 after 4 call", "0 after 0.05 call") == ["call", "together", "roll"]
        assert (game.view(0).field, sum(game.scores)) == (field, 0)

    @pytest.mark.parametrize("move", ["call", "answer A1 ant"])
    def test_on_a_simulated_clock_the_quickest_is_first_whoever_is_asked_first(self, move):
        game = table()
        for seconds in (5, 2, 9):
            game.play(f"after {seconds} {move}")
        assert [(turn.seat, turn.at) for turn in game.history] == [(1, 2)]
        game = table()
        for seconds in (2.03, 9, 2):
            game.play(f"after {seconds} {move}")
        assert game.history[-1].events[1].kind == "together"

    @pytest.mark.parametrize("variant", ["abc", "pairs", "speed", "chain"])
    @pytest.mark.parametrize(("rules", "target"), [({}, 5), ({"target": 2}, 2)])
    def test_games_1_to_4_go_to_5_points_or_a_chosen_target(self, variant, rules, target):
        game = played(["medium", "medium"], 1, variant=variant, **rules)
        assert game.scores[game.winners[0]] == target > min(game.scores)
        assert refusal(game, "0 pass") == "game-over"

    def test_a_game_that_nobody_tries_to_win_ends_as_it_stands(self):
        game = table(points="1 0 1", steps=flow.MOST_STEPS - 1)
        assert act(game, "0 pass")[-1] == "too_long"
        assert game.winners == (0, 2)


class TestAbc:
    def test_the_field_is_face_up_and_there_is_no_timer(self):
        game = ahrbol.Game(seed=1)
        assert all(game.view(1).field.values())
        assert game.wait(10_000) == []

    def test_right_takes_the_card_and_a_point_and_the_gap_is_refilled(self):
        game = table()
        turn = game.act(1, "answer B1 goat")
        field = seen(game, "field")
        assert (field["A1"], field["A2"], field["B2"], game.scores) == (1, 3, 4, (0, 1, 0))
        assert field["B1"] > 4
        assert turn.events[-1][:2] == ("roll", 1)

    def test_wrong_is_out_until_someone_scores_and_the_letters_stay(self):
        game = table()
        assert act(game, "0 answer A1 dog") == ["answer", "wrong_letter", "out"]
        assert (game.view(0).letters, refusal(game, "0 call")) == ("AGMT", "out")
        act(game, "1 answer A1 ant")
        assert game.view(0).awaited == (0, 1, 2)

    def test_a_call_without_an_answer_is_wrong(self):
        assert act(table(), "0 call", "0 pass") == ["no_answer", "out"]

    def test_when_nobody_finds_anything_the_leader_rolls_again(self):
        game = table(out=2)
        assert act(game, "0 pass", "1 pass") == ["gives_up", "nobody", "roll"]
        assert seen(game, "out") == [2]

    def test_who_gave_up_may_still_call(self):
        assert "point" in act(table(), "0 pass", "0 call", "0 answer A1 ant")

    def test_six_rolls_in_vain_bring_a_new_field(self):
        game = table(players=2, won=12)
        rounds = [act(game, "0 pass", "1 pass") for _ in range(6)]
        assert ["new_field" in events for events in rounds] == [False] * 5 + [True]
        assert (cards(game), hidden(game).won) == (ALL_CARDS, (12,))

    def test_when_everyone_is_out_all_are_back_with_the_same_field_and_a_new_roll(self):
        game = table(out="0 1")
        assert act(game, "2 answer A1 dog")[-2:] == ["all_out", "roll"]
        assert (seen(game, "out"), game.scores) == ([], (0, 0, 0))
        assert list(seen(game, "field").values()) == [1, 2, 3, 4]


class TestPairs:
    def test_the_field_is_face_down_and_play_starts_after_the_leader(self):
        view = ahrbol.Game(3, variant="pairs").view(0)
        assert (set(view.field.values()), view.seen, view.awaited) == ({None}, {}, (1,))

    def test_equal_borders_give_both_cards_a_point_and_another_go(self):
        game = table("pairs", "1 2 8 4")
        assert act(game, "0 turn A1", "0 turn B2") == ["turned", "pair", "point"]
        assert (game.to_move, game.scores, hidden(game).won) == (0, (1, 0, 0), (1, 4))
        assert (len(game.view(0).field), list(game.view(0).seen)) == (4, ["B1", "A2"])

    def test_other_cards_are_turned_back_and_the_next_player_goes(self):
        game = table("pairs")
        act(game, "0 turn A1")
        assert seen(game, "field")["A1"] == 1
        act(game, "0 turn B1")
        assert (set(seen(game, "field").values()), game.to_move) == ({None}, 1)
        assert seen(game, "just_turned") == {"A1": 1, "B1": 2}

    def test_a_card_is_no_pair_with_itself(self):
        assert refusal(table("pairs", turned="A1"), "0 turn A1") == "already-turned"


class TestSpeed:
    def test_all_cards_are_dealt_evenly_and_the_remainder_is_put_away(self):
        game = ahrbol.Game(5, variant="speed", deck=DECK)
        assert (seen(game, "stacks"), len(game.view(0).field)) == ([1] * 5, 5)
        assert (len(hidden(game).pile), seen(game, "timer")) == (2, 30)

    def test_an_answer_may_be_on_anyones_card(self):
        assert "point" in act(table("speed", "1 2 3"), "0 answer C1 tiger")

    def test_when_time_runs_out_everyone_covers_and_the_letters_stay(self):
        game = table("speed", "1 2 3", out=1)
        assert game.wait(29.999) == []
        assert time_up(game) == ["time_up", "cards_turned"]
        assert min(seen(game, "field").values()) > 3
        facts = [seen(game, key) for key in ("letters", "timer", "stacks", "out", "clock")]
        assert facts == ["AGMT", 30, [2, 2, 2], [1], 30]

    def test_if_all_give_up_they_need_not_wait_for_the_timer(self):
        assert act(table("speed", "1 2"), "0 pass", "1 pass")[-1] == "cards_turned"

    def test_right_scores_and_puts_the_whole_table_under_the_own_stack(self):
        game = table("speed", "1 2 3", covered="4 5 6", stacks="2 2 2", out=0)
        assert act(game, "1 answer A1 ant")[-3:] == ["point", "cards_turned", "roll"]
        assert (seen(game, "stacks"), seen(game, "out")) == ([1, 7, 1], [])
        assert hidden(game).stacks[1][1:] == (4, 5, 6, 1, 2, 3)

    def test_wrong_bars_the_player_and_restarts_the_timer_in_full(self):
        game = table("speed", "1 2 3")
        act(game, "0 after 20 call")
        assert game.wait(500) == []
        act(game, "0 answer A1 dog")
        assert (seen(game, "timer"), refusal(game, "0 call")) == (30, "out")

    def test_when_everyone_is_out_the_table_stays_and_is_covered_under_a_new_roll(self):
        game = table("speed", "1 2", out=1, timer=4)
        assert act(game, "0 answer A1 dog")[-3:] == ["all_out", "cards_turned", "roll"]
        assert (hidden(game).covered, seen(game, "timer")) == ((1, 2), 30)
        assert (game.scores, seen(game, "out")) == ((0, 0), [])

    def test_who_must_turn_a_card_and_has_none_is_out_of_the_game(self):
        game = table("speed", "1 2 3", stacks="0 3 3")
        assert "dropped" in time_up(game)
        act(game, "1 answer A1 ant")
        assert (refusal(game, "0 call"), list(game.view(0).field)) == ("out", ["B1", "C1"])

    def test_the_only_player_left_wins_whatever_the_score(self):
        game = table("speed", "1 2", stacks="0 3", points="4 0")
        assert time_up(game) == ["time_up", "dropped", "wins"]
        assert game.winners == (1,)

    def test_if_the_last_searcher_drops_out_the_others_are_back_in(self):
        game = table("speed", "1 2 3", stacks="0 3 3", out="1 2")
        assert time_up(game)[-2:] == ["all_out", "roll"]
        assert game.view(0).awaited == (1, 2)

    def test_if_nobody_has_a_card_the_table_is_dealt_among_those_who_remain(self):
        game = table(
            "speed", "1 2 3", covered="4 5 6 7", stacks="0 0 0", dropped=0, out=1, points="2 1 0"
        )
        assert time_up(game) == ["time_up", "table_dealt", "cards_turned", "roll"]
        facts = [seen(game, key) for key in ("stacks", "points", "leader", "dropped", "out")]
        assert facts == [[0, 2, 2], [2, 1, 0], 0, [0], []]
        assert (max(seen(game, "field").values()) <= 7, cards(game)) == (True, ALL_CARDS)


class TestWordChain:
    def test_the_leader_names_any_thing_without_a_timer(self):
        game = table("chain")
        assert game.wait(1000) == []
        assert refusal(game, "0 pass") == "wrong-phase"
        act(game, "0 answer A1 dog")
        assert (game.to_move, game.view(0).letters, seen(game, "timer")) == (1, "G", 30)

    def test_a_word_starts_with_the_last_letter_of_the_last_accepted_one(self):
        game = table("chain", chain="A1 dog")
        assert act(game, "0 answer A1 ant")[-1] == "wrong_letter"
        act(game, "0 answer B1 goats")
        assert game.view(0).letters == "T"

    def test_no_thing_is_used_twice_the_first_included(self):
        game = table("chain", chain="A2 tiger, B2 rabbit")
        assert act(game, "0 answer A2 tiger")[-1] == "used"

    def test_another_name_or_another_card_does_not_make_a_new_thing(self):
        game = table("chain", "1 2 3 5", chain="A1 hound")
        assert act(game, "0 answer B2 dog")[-1] == "used"

    def test_a_word_that_the_jury_accepted_counts_once_too(self):
        game = table("chain", chain="A1 ant")
        act(game, "0 answer A2 tuft", "1 yes", "2 yes")
        assert act(game, "1 answer A1 Tufts")[-1] == "used"

    def test_a_wrong_answer_costs_only_time_and_the_jury_costs_none(self):
        game = table("chain", chain="A1 dog")
        act(game, "0 after 10 answer A1 ant", "0 after 5 answer B1 grass")
        act(game, "1 after 100 no", "2 no")
        assert (game.to_move, seen(game, "timer"), seen(game, "out")) == (0, 15, [])

    def test_who_runs_out_of_time_is_out_and_the_next_has_the_same_word(self):
        game = table("chain", chain="A1 dog")
        assert game.play("after 30 answer B1 goat").events[0].kind == "time_up"
        assert (game.to_move, game.view(0).letters, seen(game, "timer")) == (1, "G", 30)
        act(game, "1 answer B1 goat", "2 answer A2 tiger")
        assert game.to_move == 1

    def test_the_last_player_left_scores_and_starts_a_new_chain_on_a_new_field(self):
        game = table("chain", chain="A1 dog", out=1)
        assert act(game, "0 pass")[-2:] == ["point", "new_chain"]
        facts = [seen(game, key) for key in ("scores", "awaited", "chain", "out", "timer")]
        assert facts == [[0, 0, 1], [2], [], [], None]
        assert list(seen(game, "field").values()) != [1, 2, 3, 4]

    def test_letters_are_compared_without_case_or_accents(self):
        game = table("chain", "1 2 7 5", chain="A2 CAFÉ")
        assert "right" in act(game, "0 answer B2 Egg")

    def test_dutch_ij_is_an_i_at_the_start_and_a_j_at_the_end(self):
        game = table("chain", "11 2 3 5", language="nl", chain="B2 ei")
        assert "right" in act(game, "0 answer A2 IJsje")
        game = table("chain", "11 2 3 5", language="nl", chain="B1 bij")
        assert "right" in act(game, "0 answer A1 jas")


class TestMemory:
    def test_the_leader_secretly_picks_a_thing_and_there_are_25_chances(self):
        game = table("memory")
        assert refusal(game, "2 pick fox") == refusal(game, "2 pick tail") == "not-pictured"
        assert str(game.play("pick bee")) == "pick"
        assert [seen(game, "secret", seat) for seat in range(3)] == [None, None, "bee"]
        assert "bee" not in str(game.history)
        assert "secret:" not in f"{game.view(0)}{game.dumps(seat=0)}"
        assert (seen(game, "chances"), game.to_move) == (25, 0)

    def test_a_player_goes_on_for_as_long_as_the_answer_is_yes(self):
        game = memory()
        act(game, "0 ask animal", "2 yes", "0 ask Is it one that stands = draws?", "2 yes")
        assert (game.to_move, seen(game, "chances")) == (0, 25)
        assert ahrbol.Game.loads(game.dumps()).history == game.history

    def test_a_no_costs_a_chance_and_ends_the_turn(self):
        game = memory()
        act(game, "0 ask food", "2 no")
        assert (game.to_move, seen(game, "chances")) == (1, 24)

    @pytest.mark.parametrize(
        "question", ["Is it on B2?", "in the top row?", "Ligt het links?", "in de tweede rij"]
    )
    def test_a_question_is_never_about_where_the_thing_lies(self, question):
        assert refusal(memory(), f"0 ask {question}") == "about-place"

    def test_a_question_is_asked_once(self):
        assert refusal(memory(asked="yes ask flies"), "0 ask can it FLY") == "asked-before"

    def test_a_question_that_the_leader_cannot_answer_is_free(self):
        game = memory()
        act(game, "0 ask Is it nice?", "2 pass")
        assert (game.to_move, game.view(0).asked) == (0, ())

    def test_a_right_guess_wins(self):
        game = memory()
        act(game, "0 guess the bees")
        assert game.winners == (0,)

    def test_a_wrong_guess_costs_a_chance_and_ends_the_turn(self):
        game = memory()
        act(game, "0 guess goat")
        assert (seen(game, "chances"), refusal(game, "0 guess bee")) == (24, "wrong-phase")

    def test_the_leader_judges_a_guess_that_the_deck_does_not_list(self):
        game = memory()
        assert act(game, "0 guess bumblebee")[-1] == "unlisted_guess"
        act(game, "2 yes")
        assert game.winners == (0,)

    def test_with_no_chances_left_the_leader_reveals_the_thing_and_wins(self):
        game = memory(asked=after_noes(24))
        assert act(game, "0 guess ant")[-1] == "reveal"
        assert seen(game, "secret") == "bee"
        act(game, "0 pass", "1 pass")
        assert game.winners == (2,)

    def test_if_the_leader_was_wrong_the_disputer_leads_and_the_game_starts_again(self):
        game = memory(asked="\nno ask flies\nno ask food")
        assert act(game, "1 dispute 1")[1:] == ["leader_wrong", "reveal", "to_pick"]
        facts = [seen(game, key, 1) for key in ("leader", "turn", "phase", "chances", "secret")]
        assert (facts, game.scores) == ([1, 2, "pick", 25, None], (0, 0, 0))

    def test_a_dispute_of_a_right_answer_changes_nothing_and_is_heard_once(self):
        game = memory(asked="no ask food")
        assert act(game, "0 dispute") == ["dispute", "answer_stands"]
        assert (game.to_move, seen(game, "chances"), seen(game, "secret")) == (0, 24, None)
        assert refusal(game, "1 dispute 1") == "disputed-before"
        assert refusal(game, "1 dispute 2") == "no-such-answer"

    @pytest.mark.parametrize(("vote", "leader"), [("yes", 2), ("no", 1)])
    def test_a_dispute_beyond_the_decks_facts_goes_to_the_jury_at_the_end(self, vote, leader):
        game = memory(asked=after_noes(24))
        assert refusal(game, "1 dispute 3") == "dispute-later"
        act(game, "0 guess ant", "1 dispute 3", "0 yes", f"1 {vote}")
        assert (game.view(0).leader, game.is_over) == (leader, False)


class TestOlympiad:
    def last_game(self, games_won):
        return table("olympiad", game="memory", secret="bee", games_won=games_won)

    def test_all_five_games_are_played_in_order_for_one_point_each(self):
        game = played(["medium"] * 3, 2, variant="olympiad")
        events = [event for turn in game.history for event in turn.events]
        wins = [event for event in events if event.kind == "wins"]
        assert [event.words for event in wins] == ["abc", "pairs", "speed", "chain", "memory"]
        assert game.scores == tuple(sum(win.seat == seat for win in wins) for seat in range(3))

    def test_its_games_always_go_to_5(self):
        with pytest.raises(OptionError, match="always go to 5"):
            ahrbol.Game(variant="olympiad", target=3)

    def test_the_winner_of_a_game_leads_the_next(self):
        game = table("olympiad", game="abc", points="3 4 0")
        act(game, "1 answer A1 ant")
        facts = [seen(game, key) for key in ("game", "leader", "points", "scores")]
        assert facts == ["pairs", 1, [0, 0, 0], [0, 1, 0]]

    def test_the_most_points_wins_the_title(self):
        game = self.last_game("0 3 1")
        assert act(game, "0 guess bee")[-1] == "champion"
        assert (game.scores, game.winners) == ((1, 3, 1), (1,))

    def test_only_those_tied_for_first_play_the_deciding_round(self):
        game = self.last_game("1 1 2")
        assert act(game, "0 guess bee")[-2:] == ["tie_break", "roll"]
        assert (game.view(0).awaited, refusal(game, "1 call")) == ((0, 2), "out")
        assert "all_out" in act(game, "0 call", "0 pass", "2 call", "2 pass")
        assert game.view(0).awaited == (0, 2)

    def test_one_round_of_abc_decides_a_tie_and_adds_no_point(self):
        game = table("olympiad", game="abc", tie_break="yes", games_won="2 1 2", dropped=1)
        assert act(game, "2 answer A1 ant") == ["answer", "right", "champion"]
        assert (game.scores, game.winners) == ((2, 1, 2), (2,))


class TestRunningOut:
    def test_the_cards_already_won_are_shuffled_into_a_new_pile_and_scores_stay(self):
        game = table(won="5 6 7 8 9 10 11 12", points="3 3 2")
        assert "new_pile" in act(game, "2 answer A1 ant")
        assert (game.scores, hidden(game).won, cards(game)) == ((3, 3, 3), (), ALL_CARDS)

    def test_one_card_in_the_pile_cannot_refill_a_pair(self):
        game = table("pairs", won="5 6 7 8 9 10 11")
        assert "new_pile" in act(game, "0 turn A1", "0 turn B2")
        assert cards(game) == ALL_CARDS

    def test_a_small_pairs_field_without_a_pair_is_dealt_again(self):
        game = table("pairs", won="5 6 7 8 9 10")
        assert act(game, "0 turn A1", "0 turn B2")[-1] == "no_pair_left"
        borders = [DECK.cards[card - 1].border for card in hidden(game).field]
        assert (len(set(borders)) < 4, game.view(0).seen, cards(game)) == (True, {}, ALL_CARDS)
