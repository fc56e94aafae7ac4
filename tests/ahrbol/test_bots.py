import pytest

from movewright import OptionError, ahrbol
from tests.ahrbol.tables import act, decisions, played, position, table


def choices(spec, view, seeds=20):
    return [ahrbol.bot(spec, seed=seed).choose(view) for seed in range(seeds)]


@pytest.mark.parametrize("variant", ["abc", "pairs", "speed", "chain"])
def test_expert_beats_easy(variant):
    wins = 0
    for seed, seat in ((seed, seat) for seed in range(500, 510) for seat in (0, 1)):
        specs = ["expert:rollouts=500", "easy"][:: -1 if seat else 1]
        wins += played(specs, seed, variant=variant).winners == (seat,)
    assert wins >= 18


@pytest.mark.parametrize("language", ["en", "nl"])
def test_expert_finds_the_secret_within_the_chances(language):
    field = ahrbol.Game(seed=500, variant="memory", language=language)
    for secret in field.moves()[::14]:
        game = field.copy()
        game.play(secret)
        assert all(view.to_dict()["chances"] for view in decisions(game, ["expert"] * 2))
        assert game.winners == (1,)


def test_easy_leaves_a_child_time_and_expert_does_not():
    view = ahrbol.Game(seed=1).view(0)
    easy, expert = ([move.after for move in choices(s, view)] for s in ("easy", "expert"))
    assert min(easy) >= 8 > max(expert) > min(expert) >= 1.5
    assert min(move.after for move in choices("easy:reaction=20", view)) >= 20


def test_easy_does_not_know_hard_words():
    view = position(field="8 9 10 11", roll="OXYQ")
    assert {move.kind for move in choices("easy", view)} == {"pass"}
    assert {move.kind for move in choices("expert", view)} == {"call"}


def test_easy_forgets_a_pair_that_expert_remembers():
    view = position("pairs", "1 4 2 3 ? ? ? ? ? ? ? ?", seen="A1 B1 C1 D1", turned="B1")
    assert {move.cell for move in choices("expert", view)} == {"A1"}
    assert len({move.cell for move in choices("easy", view)}) > 3


def test_only_the_weaker_bots_slip():
    view = position(phase="answer")
    right = set(view.moves())
    assert {move.delayed(0) for move in choices("expert", view, 60)} <= right
    assert {move.delayed(0) for move in choices("easy", view, 60)} - right


@pytest.mark.parametrize(("answer", "vote"), [("goat", "no"), ("tail", "yes"), ("mane", "yes")])
def test_a_bot_on_the_jury_rejects_only_what_it_knows_to_be_another_picture(answer, vote):
    game = table()
    act(game, f"0 answer A2 {answer}")
    assert choices("easy", game.view(1), 1)[0].kind == vote


@pytest.mark.parametrize(
    ("move", "reply"),
    [
        ("ask flies", "yes"),
        ("ask food", "no"),
        ("ask Is it nice?", "pass"),
        ("guess fox", "no"),
        ("guess buzzer", "pass"),
    ],
)
def test_a_bot_that_leads_answers_by_the_deck_or_not_at_all(move, reply):
    game = table("memory", secret="bee")
    act(game, f"0 {move}")
    assert choices("random", game.view(2), 1)[0].kind == reply


def test_a_bot_disputes_a_wrong_answer_once_it_sees_the_secret():
    asked = "\nno ask food\nno ask flies" + "".join(f"\nno ask {'x' * n}" for n in range(1, 24))
    view = position("memory", secret="bee", phase="reveal", asked=asked)
    assert str(choices("easy", view, 1)[0].delayed(0)) == "dispute 2"


def test_an_asker_goes_on_when_the_answers_fit_nothing():
    game = table("memory", secret="ice", asked="\nyes ask food\nyes ask flies\nyes ask animal")
    for _ in decisions(game, ["expert"] * 3):
        pass
    assert game.winners != (2,)


@pytest.mark.parametrize(
    "spec", ["easy:reaction=0", "easy:rollouts=5", "expert:seconds=-1", "hard"]
)
def test_a_bad_bot_is_refused(spec):
    with pytest.raises(OptionError):
        ahrbol.bot(spec)
