import pickle

import pytest

from movewright import NotationError, OptionError
from movewright.split import Game, Position, Sheet

TEMPLATE = Sheet.template()
ACES = "A = [0, 30, 70, 120, 180, 200]"
RICH = TEMPLATE.replace(ACES, "A = [0, 500]")


def test_a_total_is_the_ranks_less_the_minus_row():
    sheet = Sheet.built_in()
    assert sheet.total("7=2 K=1 minus=3") == sheet.total("7 7 heer, minus: 3") == 35
    assert sheet.total({2: 9, "minus": 99}) == 0
    assert sheet.values({"a": 2})["A"] == 70


@pytest.mark.parametrize("marks", ["7=1 7=2", "1=1", "7=-1", "minus 3", {"Z": 1}, {"7": 0.5}, 3])
def test_bad_marks_are_refused(marks):
    with pytest.raises((NotationError, OptionError)):
        Sheet.built_in().total(marks)


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ("A = []", "'rows.A' has 0 values"),
        ("A = 30", "'rows.A' must be a list"),
        ("A = [0, -30]", "'rows.A' has -30"),
        ("A = [0, 1.5]", "'rows.A' has 1.5"),
        ("A = [0, nan]", "'rows.A' has nan"),
        ("A = [0, true]", "'rows.A' has true"),
        ("A = [0, 'five']", "'rows.A' has the text 'five'"),
        ("Z = [0]", "'rows.Z' is not a row"),
        ("king = [0]", "'rows.king' gives the row K a second time"),
        ("A = [0 30]", "is not TOML"),
    ],
)
def test_a_faulty_row_is_refused_with_its_key_and_line(new, message):
    with pytest.raises(NotationError, match=message) as refusal:
        Sheet.parse(TEMPLATE.replace(ACES, new))
    assert refusal.value.line == TEMPLATE.splitlines().index(ACES) + 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEMPLATE.replace(ACES, ""), "'rows.A' is missing"),
        (TEMPLATE.replace("version = 1", "version = 2\nnew = 1"), "'version' is 2"),
        (TEMPLATE.replace("[rows]", "[row]"), "did you mean 'rows'"),
        ("", "'version' is missing"),
        ("version = 1\nrows = 3", "must be a table"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_a_faulty_file_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        Sheet.parse(text)


def test_a_sheet_is_read_however_it_was_saved(write):
    typed = RICH.replace("A =", "“aas” =").replace("500", "500.0").replace("[rows]", "[Rows]")
    typed = "```toml\n" + typed.replace("version = 1", "version = '1'") + "```"
    sheet = Sheet.read(write(typed.replace("\n", "\r\n").encode("utf-16")))
    assert {sheet} == {
        Sheet.parse(RICH),
        Sheet.parse(str(sheet)),
        pickle.loads(pickle.dumps(sheet)),
    }


def test_positions_and_records_hold_their_sheet(write):
    path = write(RICH)
    game = Game(seed=1, sheet=path)
    path.unlink()
    view = game.view(0)
    assert Game.loads(game.dumps()).sheet == Position.parse(str(view)).sheet == Sheet.parse(RICH)
    assert view != Game(seed=1).view(0)
    assert "sheet" not in Game(seed=1).dumps()
    with pytest.raises(NotationError, match="a sheet of its own"):
        Position.parse(str(view), sheet=Sheet.built_in())
