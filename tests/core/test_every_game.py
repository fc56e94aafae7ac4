"""The laws that hold for every game, of which they know only the spec."""

import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from movewright import IllegalMove, NotationError, OptionError
from movewright.core.registry import ENGINE_GAMES, GAMES, load_spec
from movewright.core.text.source import Source


@pytest.fixture(params=[*GAMES, "pips"])
def spec(request, with_pips):
    return load_spec(request.param)


# Where seats decide at once, a decision is not yet a turn. See tests/ahrbol/test_laws.py.
turn_by_turn = pytest.mark.parametrize("spec", [*ENGINE_GAMES, "pips"], indirect=True)


@pytest.fixture(params=[2, 4])
def game(spec, request):
    return spec.game(players=request.param, seed=11)


def parse(spec, text):
    return spec.read(Source.from_text(text), None).position


def advance(spec, game, turns=5000):
    bot = spec.bot("medium")
    while turns and not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
        turns -= 1
    return game


def test_a_seed_fixes_the_game(spec):
    first, again, other = (advance(spec, spec.game(seed=s)).history for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("spec", GAMES, indirect=True)
def test_only_a_given_seed_is_too_large_for_javascript(spec, monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: b"\xff" * size)
    game = spec.game(seed=2**64 - 1)
    assert (spec.game().seed, spec.game.loads(game.dumps()).seed) == (2**53 - 1, 2**64 - 1)


@pytest.mark.parametrize("spec", GAMES, indirect=True)
def test_a_sampled_games_seed_fits_javascript(spec, game):
    assert max(game.view(0).sample(seed).seed for seed in range(5)) < 2**53


@turn_by_turn
def test_every_view_survives_text_records_and_pickling(spec, game):
    while not game.is_over:
        # Each record is read from its start, so the steps grow.
        advance(spec, game, 3 + len(game.history) // 6)
        for seat in range(game.players):
            view = game.view(seat)
            assert {view} == {parse(spec, str(view))}
            for twin in (
                pickle.loads(pickle.dumps(view)),
                parse(spec, game.dumps(seat=seat)),
            ):
                assert (twin, twin.history) == (view, view.history)
            assert json.loads(json.dumps(view.to_dict())) == view.to_dict()


@pytest.mark.parametrize("spec", ENGINE_GAMES, indirect=True)
def test_every_view_survives_json(spec, game):
    while not game.is_over:
        advance(spec, game, 1 + len(game.history) // 20)
        for view in map(game.view, range(game.players)):
            data = json.loads(json.dumps(view.to_dict()))
            assert type(view).from_dict(data | {"added_later": 1}) == view


@pytest.mark.parametrize("odd", [None, -1, 10**30, 0.5, "x", [], [[[[["x"]]]]], {"x": 1}, [None]])
@pytest.mark.parametrize("spec", ENGINE_GAMES, indirect=True)
def test_a_dict_with_an_odd_value_is_read_or_refused(spec, odd):
    view = advance(spec, spec.game(seed=1), 9).view(0)
    refused = set()
    for key in view.to_dict():
        try:
            type(view).from_dict(view.to_dict() | {key: odd})
        except NotationError:
            refused.add(key)
    assert {"to_move", "hand_sizes", "scores", "is_over"} <= refused


@pytest.mark.parametrize("spec", ENGINE_GAMES, indirect=True)
def test_a_fault_in_a_dict_names_its_key(spec):
    view = spec.game(seed=1).view(0)
    with pytest.raises(NotationError, match="key hand: 'Zz'"):
        type(view).from_dict(view.to_dict() | {"hand": ["Zz"]})
    with pytest.raises(NotationError, match="'seat' is missing"):
        type(view).from_dict({"to_move": 0})


@pytest.mark.parametrize("turns", [0, 9])
@turn_by_turn
def test_copies_are_independent_and_go_on_alike(spec, game, turns):
    advance(spec, game, turns)
    twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    twins.append(spec.game.loads(game.dumps()))
    finished = advance(spec, game).dumps()
    for twin in twins:
        assert len(twin.history) == turns
        assert advance(spec, twin).dumps() == finished


@turn_by_turn
def test_undo_retraces_the_game_and_keeps_its_draws(spec, game):
    records = []
    while not game.is_over:
        records.append(game.dumps())
        advance(spec, game, 1)
    finished = game.dumps()
    for record in reversed(records):
        game.undo()
        assert game.dumps() == record
    with pytest.raises(OptionError, match="no turn to undo"):
        game.undo()
    assert advance(spec, game).dumps() == finished


@turn_by_turn
def test_a_sample_fits_the_view_and_nothing_hidden_changes_it(spec, game):
    view = advance(spec, game, 8).view(game.to_move)
    first, second = view.sample(1), view.sample(2)
    assert first.view(view.seat) == second.view(view.seat) == view
    assert first.dumps() != second.dumps()
    assert second.view(view.seat).sample(1).dumps() == first.dumps()
    advance(spec, first, 3)
    twin = pickle.loads(pickle.dumps(first))
    assert twin.history == first.history
    assert twin.history[:8] == view.history
    assert advance(spec, twin).dumps() == advance(spec, first).dumps()


def test_a_playout_repeats_and_leaves_the_game_alone(spec, game):
    before = advance(spec, game, 4).dumps()
    assert game.playout("fast", seed=1) == game.playout("fast", seed=1) != game.scores
    assert game.dumps() == before
    with pytest.raises(OptionError, match="did you mean 'fast'"):
        game.playout("fsat")


def test_no_seat_is_given_the_seed(spec):
    game = advance(spec, spec.game(seed=987654321), 5)
    view = game.view(0)
    assert "987654321" not in f"{view}{view.to_dict()}{game.dumps(seat=0)}{pickle.dumps(view)}"


def test_the_winners_are_known_only_at_the_end(spec, game):
    assert game.winners == ()
    advance(spec, game)
    assert game.winners
    assert not game.moves()


def test_results_give_each_side_its_total_and_its_share_of_the_win(spec, game):
    assert [(side.seats, side.win) for side in game.results] == [(s, 0) for s in game.sides]
    results = advance(spec, game).results
    best = max(side.total for side in results)
    assert sum(side.win for side in results) == 1
    for side in results:
        assert {game.scores[seat] for seat in side.seats} == {side.total}
        assert (side.total == best) == (side.win > 0) == (side.seats[0] in game.winners)


def test_threads_that_race_to_move_leave_a_sound_game(spec, game):
    def race():
        for _ in range(15):
            try:
                for move in game.moves()[:1]:
                    game.play(move)
            except IllegalMove:
                game.playout("greedy", seed=1)

    with ThreadPoolExecutor(4) as pool:
        for racer in [pool.submit(race) for _ in range(4)]:
            racer.result()
    assert spec.game.loads(game.dumps()).history == game.history


@pytest.mark.parametrize("seat", [-1, 9, 0.0, None])
def test_a_seat_that_does_not_exist_is_refused(game, seat):
    with pytest.raises(OptionError, match="seat"):
        game.view(seat)
