"""Reviews, progress, analysis and puzzles, in every game that has a coach."""

import pickle
from statistics import fmean
from threading import Event

import pytest

from movewright import IllegalMove, NotationError, OptionError, gameone, qwirkle, split
from movewright.core.coach.luck import luck_before
from movewright.core.coach.progress import Report
from movewright.core.coach.review import Player
from movewright.core.registry import load_spec
from movewright.core.statistics import margin_of
from movewright.core.text.source import Source

SHORT = {qwirkle: {"rounds": 8}, split: {"rounds": 1}, gameone: {"max_deals": 3}}
each_game = pytest.mark.parametrize("library", SHORT, ids=lambda library: library.__name__)
QUICK = {"rollouts": 200, "threads": 1}


def played(library, seed, *bots, **rules):
    game = library.Game(seed=seed, names=["Ann", "Bo"], **SHORT[library] | rules)
    players = [library.bot(name, seed=seed) for name in bots]
    while not game.is_over:
        game.play(players[game.to_move].choose(game.view(game.to_move)))
    return game


def coach_of(library):
    return load_spec(library.__name__.rpartition(".")[2]).coach()


@each_game
def test_a_review_grades_every_turn_and_its_reasons_add_up(library):
    review = library.review(played(library, 1, "easy", "fast").dumps(), **QUICK)
    ann, bo = review.players
    assert ann.lost_a_turn > 2 * bo.lost_a_turn
    assert ann.lost == sum(turn.lost for turn in review.turns if turn.seat == 0)
    assert review.worst
    assert all(turn.verdict.is_fault for turn in review.worst)
    for turn in review.turns:
        assert (turn.contrast is None) == (turn.grade in ("best", "forced"))
        assert turn.lost == 0 or turn.spread_lost >= max(turn.lost, turn.verdict.error)
        if turn.contrast:
            parts = sum(part.points for part in turn.contrast.parts)
            assert parts == pytest.approx(round(turn.spread_lost, 1))
    assert pickle.loads(pickle.dumps(review)).to_dict() == review.to_dict()


def test_the_loss_a_turn_orders_the_bots():
    def loss(bot):
        records = [played(qwirkle, seed, bot, "fast").dumps() for seed in range(3)]
        return qwirkle.review_games(records, "Ann", **QUICK).total.lost_a_turn

    easy, medium, greedy, fast = map(loss, ["easy", "medium", "greedy", "fast"])
    assert easy > medium > greedy > fast


@each_game
def test_luck_averages_zero_and_goes_with_winning(library):
    coach, games = coach_of(library), [played(library, n, "fast", "fast") for n in range(40)]
    totals, leads = [], []
    for game in games:
        replay, luck = coach.replay(Source.from_text(game.dumps())), [0, 0]
        for index, step in enumerate(replay.steps):
            luck[step.turn.seat] += luck_before(coach, replay, index) or 0
        totals.append(sum(luck))
        leads.append((luck[0] - luck[1]) * (game.scores[0] - game.scores[1]))
    assert abs(fmean(totals)) < 1.5 * margin_of(totals)
    assert fmean(leads) > 0


def test_a_fault_under_one_seed_is_a_loss_under_another():
    record = played(split, 4, "greedy", "greedy").dumps()
    first, second = (split.review(record, seed=seed, threads=1).turns for seed in (1, 2))
    faults = [other for one, other in zip(first, second, strict=True) if one.verdict.is_fault]
    assert len(faults) > 3
    assert all(turn.win_lost > 0.01 or turn.lost for turn in faults)
    assert all(turn.lost >= 0 for turn in first)


def test_a_decided_game_is_judged_by_points():
    record = played(qwirkle, 2, "easy", "fast", head_start=[0, 300]).dumps()
    worst = qwirkle.review(record, **QUICK).worst
    assert len(worst) == 3
    assert all(abs(turn.win_lost) < 0.01 and turn.lost > 3 for turn in worst)


def test_progress_counts_one_players_mistakes_by_kind():
    records = [played(qwirkle, 5, bot, "fast").dumps() for bot in ("easy", "medium", "fast")]
    report = qwirkle.review_games(records, "ann", **QUICK)
    assert (report.total.name, report.total.turns) == ("Ann", 24)
    assert sum(habit.turns for habit in report.habits) == sum(report.total.faults.values()) > 5
    assert report.trend.slope < 0
    assert report._repr_svg_().count("<circle") == 3
    with pytest.raises(OptionError, match="which player"):
        qwirkle.review_games(records)
    with pytest.raises(NotationError, match="no player here is called 'Anne'; did you mean 'Ann'"):
        qwirkle.review_games(records, "Anne")


def test_a_trend_is_the_least_squares_line():
    def trend(*losses):
        games = tuple(Player("A", lost, None, int(lost is not None), {}) for lost in losses)
        return Report(games[0], games, (), ()).trend

    assert trend(4, 3, 1, 0) == pytest.approx((-1.4, 0.6085), abs=1e-4)
    assert trend(4, 3, 1, 0).sentence.startswith("Improving")
    assert trend(1, 3, None, 2).sentence.startswith("No trend")
    assert trend(1, None, 2) is None


@each_game
def test_an_analysis_branches_comes_back_and_plays_on(library):
    game = library.Game(seed=3)
    for _ in range(5):
        game.play(library.bot("fast").choose(game.view(game.to_move)))
    start = game.view(game.to_move)
    analysis, (one, other) = library.Analysis(start), start.moves()[:2]
    planned = analysis.sequel().turns
    assert tuple(analysis.forward() for _ in planned) == planned
    analysis = library.Analysis(start)
    analysis.play(one)
    expected = analysis.sequel()
    assert analysis.forward() == expected.turns[0]
    deep = analysis.position
    analysis.go(())
    assert analysis.position == start
    analysis.play(other)
    assert analysis.judge(**QUICK).played.move == other
    analysis.back()
    assert analysis.branches == (str(other), str(one))
    analysis.play(one)
    analysis.forward()
    assert analysis.position == deep
    with pytest.raises((IllegalMove, NotationError)):
        analysis.play("pass")
    assert analysis.position == deep
    onward = analysis.play_on(seed=1)
    assert onward.view(onward.to_move) == deep
    assert library.Game.loads(onward.dumps()).view(onward.to_move) == deep


def test_stepping_through_a_proven_line_ends_as_it_was_solved(examples):
    position = qwirkle.Position.read(examples / "qwirkle-endgame.txt")
    analysis = qwirkle.Analysis(position)
    assert analysis.sequel().is_proven
    while not analysis.position.is_over:
        analysis.forward()
    own, other = analysis.position.scores
    assert own - other == qwirkle.solve(position, rollouts=10**6).spread


@each_game
def test_a_puzzle_holds_up_and_a_seed_repeats_it(library):
    [puzzle] = library.puzzles(count=1, seed=2, threads=1)
    assert [puzzle] == library.puzzles(count=1, seed=2, threads=2)
    position = library.Position.parse(puzzle.to_dict()["position"])
    greedy = max(position.moves(), key=position.score)
    assert all(position.score(move) < position.score(greedy) for move in puzzle.answers)
    assert library.hint(position, rollouts=8000, seed=99)[0].move in puzzle.answers
    assert puzzle.attempt(str(puzzle.answers[-1])).is_right
    wrong = puzzle.attempt(greedy)
    assert not wrong.is_right
    assert wrong.contrast.difference > puzzle.margin / 2
    assert wrong.refutation.turns


def test_an_endgame_puzzle_is_proven_and_refuted_by_a_proof():
    [puzzle] = qwirkle.puzzles(count=1, seed=1, endgames=True)
    values = {e.move: e.spread for e in qwirkle.hint(puzzle.position, rollouts=10**6, top=None)}
    best = max(values.values())
    assert {move for move in values if values[move] == best} == set(puzzle.answers)
    assert puzzle.margin == best - max(value for value in values.values() if value < best)
    assert puzzle.attempt(min(values, key=values.get)).refutation.is_proven
    with pytest.raises(OptionError, match="no proven endgames"):
        split.puzzles(endgames=True)


def test_puzzles_from_records_are_that_players_mistakes():
    games = [played(qwirkle, seed, "greedy", "fast", rounds=None) for seed in range(3)]
    [puzzle] = qwirkle.puzzles([game.dumps() for game in games], "Ann", count=1)
    assert puzzle.position.seat == 0
    assert puzzle.played not in puzzle.answers
    assert any(f"Ann: {puzzle.played} " in game.dumps() for game in games)


def test_a_search_for_puzzles_can_be_cancelled():
    cancel = Event()
    found = qwirkle.puzzles(count=1000, cancel=cancel, progress=lambda done: done and cancel.set())
    assert len(found) == 1
