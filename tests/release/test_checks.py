"""The comparisons that guard a release notice what is lost, and let pass what is added."""

import pytest

from tests.release.compare import losses, outline, unworded
from tests.release.names import broken_calls, parameters

ANSWER = {"moves": [{"score": 1, "why": "Because."}, {"score": 0, "plan": ["a"]}], "exact": True}


def with_first_move(move):
    return ANSWER | {"moves": [move, ANSWER["moves"][1]]}


@pytest.mark.parametrize(
    ("now", "keeps_values", "keeps_outline"),
    [
        (ANSWER | {"new": 1}, True, True),
        (with_first_move({"score": 1, "why": "Reworded.", "grade": "best"}), True, True),
        (with_first_move({"score": 2, "why": "Because."}), False, True),
        (with_first_move({"score": "1", "why": "Because."}), False, False),
        (with_first_move({"score": 1}), False, False),
        (ANSWER | {"moves": ANSWER["moves"] * 2}, False, True),
        (ANSWER | {"moves": []}, False, False),
        (ANSWER | {"exact": 1}, False, False),
        (ANSWER | {"exact": None}, False, False),
        ({"moves": ANSWER["moves"]}, False, False),
    ],
)
def test_json_may_only_gain_keys(now, keeps_values, keeps_outline):
    assert (not losses(unworded(ANSWER), unworded(now))) == keeps_values
    assert (not losses(outline(ANSWER), outline(now))) == keeps_outline


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        (lambda game, seed=0, extra=1, *, top=5, more=2, **rules: None, None),
        (lambda game=None, seed=0, top=5, **renamed: None, None),
        (lambda game, *, top=5, **rules: None, "seed is gone"),
        (lambda game, seed=0, *, top=5: None, "rules is gone"),
        (lambda game, extra=1, seed=0, *, top=5, **rules: None, "seed has left its place"),
        (lambda game, /, seed=0, *, top=5, **rules: None, "game has become POSITIONAL_ONLY"),
        (lambda game, seed=0, *, top=3, **rules: None, "top has lost the default 5"),
        (lambda game, seed=0, *, top=5, more, **rules: None, "more is new and required"),
        ("a constant", "it cannot be called"),
    ],
)
def test_a_function_may_only_gain_optional_parameters(now, fault):
    pinned = parameters(lambda game, seed=0, *, top=5, **rules: None)
    assert broken_calls(pinned, parameters(now)) == ([fault] if fault else [])
