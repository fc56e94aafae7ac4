"""Names with emoji are kept whole, and what would steer a terminal is not."""

import io
import sys

import pytest

from movewright import OptionError, qwirkle
from movewright.cli.screen import Screen
from movewright.core.language import Language
from movewright.core.messages import msg, quote
from movewright.core.printable import is_printable, literal
from movewright.tournament.running.entrants import checked_name

NAMES = {
    "joined": "Jo \U0001f469\u200d\U0001f680",
    "unicode-16": "Jo \U0001fae9",
    "unassigned": "Jo \U0001faff",
    "flag": "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
}
safe = Screen(io.TextIOWrapper(io.BytesIO(), "utf-8")).safe


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_an_emoji_stays_whole(name):
    record = qwirkle.Game(names=[name, "Bo"], seed=1).dumps()
    assert qwirkle.Game.loads(record).names[0] == checked_name(name) == safe(name) == name
    assert quote(name) == f"'{name}'"
    for language in "en", "nl":
        assert f"'{name}'" in Language(language)(msg("{!r} has finished no game", name))


@pytest.mark.parametrize("escape", [r"\x1b", r"\x9b", r"\u202e", r"\u2066", r"\u061c", r"\ud800"])
def test_a_control_is_refused_or_spelled_out(escape):
    name = "A" + escape.encode().decode("unicode_escape")
    assert (safe(name), quote(name)) == (f"A{escape}", f"'A{escape}'")
    with pytest.raises(OptionError, match="cannot be a name"):
        qwirkle.Game(names=[name, "Bo"])
    with pytest.raises(OptionError, match="cannot be a name"):
        checked_name(name)


def test_all_that_python_can_print_is_printable():
    """So the quick path, which asks Python, changes no answer."""
    everything = "".join(filter(str.isprintable, map(chr, range(sys.maxunicode + 1))))
    assert is_printable(everything + "\u200d")


@pytest.mark.parametrize("text", ["a", "it's\t", '"it\'s"\0', "\\n\n"])
def test_quotes_and_backslashes_are_as_in_python(text):
    assert literal(text) == msg("{!r}", text) == repr(text)
