"""What holds in every seeded game among bots."""

import copy
import json
import pickle
from itertools import islice, product

import pytest

from movewright import OptionError, ahrbol
from movewright.ahrbol.house_rules import VARIANTS
from movewright.ahrbol.search.bots import SKILLS
from tests.ahrbol.tables import DECK, cards, decisions, hidden, played

FIELDS = [f"{columns}x{rows}" for columns, rows in product(range(2, 7), range(2, 6))]
SPECS = ["expert:rollouts=200" if name == "expert" else name for name in SKILLS]


def company(players, seed):
    return [SPECS[(seed + seat) % len(SPECS)] for seat in range(players)]


def small(variant, players=3, seed=5):
    return ahrbol.Game(players, seed, variant=variant, deck=DECK, field="3x2")


def advance(game, count=None):
    for _ in islice(decisions(game, company(game.players, 0)), count and count + 1):
        pass
    return game


@pytest.mark.parametrize("variant", VARIANTS)
def test_bots_always_finish_and_never_lose_a_card(variant):
    # Every size of field, and every number of players on the three sizes that the rules name.
    tables = [(2 + index % 7, field) for index, field in enumerate(FIELDS)]
    tables += product(range(2, 9), ["2x2", "4x3", "6x5"])
    for seed, (players, field) in enumerate(tables[:: 3 if variant == "olympiad" else 1]):
        game = ahrbol.Game(
            players, seed, variant=variant, field=field, language=("en", "nl")[seed % 2]
        )
        for _ in decisions(game, company(players, seed)):
            assert cards(game) == list(range(1, 97))
        assert len(game.winners) == 1
        assert game.history[-1].events[-1].kind in ("wins", "champion")


@pytest.mark.parametrize("variant", VARIANTS[:4])
def test_a_deck_that_runs_out_again_and_again_loses_no_card(variant):
    for players in (2, 5, 8):
        game = ahrbol.Game(players, 1, variant=variant, deck=DECK, field="2x2", target=8)
        for _ in decisions(game, company(players, 1)):
            assert cards(game) == list(range(1, 13))
        assert game.history[-1].events[-1].kind == "wins"


def test_every_view_survives_text_records_and_pickling():
    game = small("olympiad")
    for step, view in enumerate(decisions(game, company(3, 0))):
        assert {view} == {ahrbol.Position.parse(str(view), deck=DECK)}
        if step % 20 == 0:
            twin = pickle.loads(pickle.dumps(view))
            assert (twin, twin.history) == (view, view.history)
            assert ahrbol.Position.parse(game.dumps(seat=view.seat)) == view
            assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
            assert all(view.move(str(move)) == move for move in view.moves())
    assert ahrbol.Position.parse(str(game.view(1))) == game.view(1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_copies_are_independent_and_go_on_alike(variant):
    game = advance(small(variant), 8)
    history = game.history
    twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    twins.append(ahrbol.Game.loads(game.dumps()))
    finished = advance(game).dumps()
    for twin in twins:
        assert twin.history == history
        assert advance(twin).dumps() == finished


@pytest.mark.parametrize("variant", VARIANTS[:5])
def test_undo_retraces_the_game_and_keeps_its_luck(variant):
    game = advance(small(variant, players=2))
    finished, history = game.dumps(), game.history
    for length in reversed(range(1, len(history))):
        assert game.undo() == history[length]
        assert game.history == history[:length]
    with pytest.raises(OptionError, match="no turn to undo"):
        game.undo()
    assert advance(game).dumps() == finished


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_fits_the_view_and_nothing_hidden_changes_a_move(variant):
    game = advance(small(variant), 3)
    view = game.view(game.to_move)
    worlds = [view.sample(seed) for seed in range(3)]
    assert {world.view(view.seat) for world in worlds} == {view}
    assert len({str(hidden(world)) for world in worlds}) > 1
    for spec in SPECS:
        assert len({ahrbol.bot(spec).choose(world.view(view.seat)) for world in worlds}) == 1
    twin = pickle.loads(pickle.dumps(advance(worlds[0], 4)))
    assert twin.history == worlds[0].history
    assert advance(twin).dumps() == advance(worlds[0]).dumps()


def test_a_decision_stays_hidden_until_it_is_carried_out():
    game = small("abc")
    view, record = game.view(1), game.dumps()
    assert game.play("after 2 call").events == ()
    assert (game.view(1), game.view(1).history, game.dumps()) == (view, view.history, record)


def test_every_event_of_a_long_day_has_a_sentence_in_both_languages():
    game = played(["random", "easy", "easy"], 3, variant="olympiad", deck=DECK, field="2x2")
    for event in (event for turn in game.history for event in turn.events):
        for language in ("en", "nl"):
            assert "None" not in ahrbol.sentence(event, game.names, language)
