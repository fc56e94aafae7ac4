from functools import cache
from itertools import product
from math import inf
from random import Random
from threading import Event

import pytest

from movewright import ahrbol
from movewright.ahrbol.search.chains import judge_openings
from movewright.ahrbol.search.questions import rank_questions
from tests.ahrbol.tables import position


def moves(view, **settings):
    return [str(entry.move) for entry in ahrbol.hint(view, **settings)]


def test_every_answer_for_a_roll_is_listed():
    words = ["A1 ant", "B1 goat", "A2 tiger", "B2 M", "A1 tail"]
    assert moves(position()) == [f"answer {each}" for each in words]
    assert ahrbol.hint(position(language="nl", roll="SXYZ"))[0].why == "deel van 🐕 hond"


def test_a_roll_without_an_answer_is_passed():
    assert moves(position(roll="QXYZ")) == ["pass"]


def test_a_known_pair_comes_first_with_both_its_cards():
    best = ahrbol.hint(position("pairs", "? red ? blue ? rood"))[0]
    assert ([str(move) for move in best.plan], best.worth) == (["turn B1", "turn C2"], 1)


def test_the_chance_of_a_pair_counts_the_cards_that_are_unseen():
    # Of the ten unseen cards two match a seen one, and the other eight each have one twin.
    advice = ahrbol.hint(position("pairs", "1 2 ? ? ? ?"))
    assert (str(advice[0].move), advice[0].worth) == ("turn C1", pytest.approx(0.2 + 0.8 / 9, 1e-4))
    assert (str(advice[-1].move), advice[-1].worth) == ("turn B1", 0.1)


def test_the_word_that_leaves_the_next_player_stuck_comes_first():
    best, other = ahrbol.hint(position("chain", chain="A1 ant", players=2), rollouts=1000)
    assert (str(best.move), best.win, best.exact) == ("answer A1 tail", 1, True)
    assert "stuck" in best.why
    assert str(other.move) == "answer A2 tiger"


def test_a_chain_search_that_cannot_finish_says_so():
    view = ahrbol.Game(4, 1, variant="chain").view(0)
    cancel = Event()
    cancel.set()
    for settings in ({"rollouts": 300}, {"seconds": 1000, "cancel": cancel}):
        unsettled = [entry for entry in ahrbol.hint(view, **settings) if not entry.exact]
        assert unsettled
        assert all(entry.win is None and "did not finish" in entry.why for entry in unsettled)


@pytest.mark.parametrize(("seed", "players"), list(product(range(15), [2, 3])))
def test_the_chain_search_agrees_with_trying_everything(seed, players):
    random = Random(seed)
    links = list(product("ABCD", repeat=2))
    things = [frozenset(random.sample(links, random.randint(1, 2))) for _ in range(7)]

    @cache
    def wins(left, letter, turn):
        outcomes = [
            wins(left - {thing}, last, (turn + 1) % players)
            for thing in left
            for first, last in things[thing]
            if first == letter
        ]
        return (all if turn else any)(outcomes) if outcomes else turn == 1

    everything = frozenset(range(len(things)))
    openings = [(index, last) for index in everything for _, last in sorted(things[index])]
    verdicts = judge_openings(
        things,
        [(things[n], last) for n, last in openings],
        players,
        nodes=inf,
        must_stop=lambda _: False,
    )
    assert [v.wins for v in verdicts] == [wins(everything - {n}, last, 1) for n, last in openings]


def test_a_likely_yes_is_cheaper_than_an_even_split():
    # Of three things, the question that holds for two loses 2 chances in all, and a guess loses 3.
    assert [(n, cost.total) for n, cost in rank_questions(0b111, [0b100, 0b110])] == [
        (1, 2),
        (0, 3),
    ]


@pytest.mark.parametrize("seed", range(15))
def test_on_few_things_the_question_is_the_cheapest_of_all(seed):
    questions = [*Random(seed).sample(range(1, 63), 4), *(1 << thing for thing in range(6))]

    @cache
    def cost(things):
        splits = [(things & yes, things & ~yes) for yes in questions]
        return min((cost(y) + cost(n) + n.bit_count() for y, n in splits if y and n), default=0)

    assert rank_questions(63, questions)[0][1].total == cost(63)


def test_the_hint_in_memory_follows_the_answers():
    assert moves(position("memory", phase="ask"))[0] == "ask animal"
    assert moves(position("memory", asked="yes ask flies")) == ["guess bee"]


def test_top_and_consider_choose_the_moves():
    assert moves(position(), top=1, consider=["answer b2 M", "call"]) == [
        "answer A1 ant",
        "answer B2 M",
        "call",
    ]
