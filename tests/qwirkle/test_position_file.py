import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from movewright import NotationError
from movewright.qwirkle import Position

CLEAN = "hand: Rd Gl\nboard: Rc@0,0 Rs@1,0 Bs@1,1 Bd@2,1"
HAND = "hand: Rd Gl\nboard:\n"

AS_WRITTEN = {
    "grid": HAND + "Rc Rs .\n.  Bs Bd",
    "any case": "HAND: rd GL\nBoard:\nRC rs -\n_ bS bd",
    "commas": "hand: Rd, Gl,\nboard:\nRc, Rs, .\n., Bs, Bd",
    "semicolons": "hand: Rd;Gl\nboard:\nRc;Rs;\n;Bs;Bd",
    "tabs, trimmed": "hand:\tRd\tGl\nboard:\nRc\tRs\n\tBs\tBd",
    "spreadsheet": "Club night,,,\n,,,\nhand:,Rd,Gl,\nboard:,,,\nRc,Rs,,\n,Bs,Bd,\n,,,\n",
    "spreadsheet, quoted": '"hand: Rd, Gl","",""\n"board:","",""\n"Rc","Rs",""\n"","Bs","Bd"',
    "spreadsheet, no colons": "hand;Rd;Gl\nboard;;\nRc;Rs;\n;Bs;Bd",
    "spreadsheet, beside the key": "hand:,Rd,Gl,\nboard:,Rc,Rs,\n,,Bs,Bd",
    "spreadsheet, padded only": "hand: Rd Gl,,\nboard:,,\nRc Rs .,,\n. Bs Bd,,",
    "spreadsheet, labelled": HAND + ",0,1,2\n0,Rc,Rs,\n1,,Bs,Bd",
    "titles": "\nQwirkle: Tuesday\nSaved 1 May, 20:15\n\n" + CLEAN,
    "comments": "# ours\nhand: Rd Gl # mine\nboard: # so far\nRc Rs . # top\n\n# next\n. Bs Bd",
    "board first": "board: Rc Rs .\n       .  Bs Bd\nhand:\nRd Gl",
    "english": "hand: red diamond, Green Clover\nboard:\nred circle red-square .\n. blue square Bd",
    "dutch": "hand: rode ruit groene klaver\nboard:\nrode cirkel,Rs,\n,blauw vierkant,Bd",
    "words in a list": "hand: Rd Gl\nboard: red circle at 0,0; Rs @ (1, 0)\nBs@1,1,Bd@2,1",
    "digits": "hand: R3,G6\nboard: R1@A0, R4@A1, B4@B1, B3@b2,",
    "glyphs": HAND + "R● R■ ·\n· B■ B◆",
    "rules": HAND + "   0  1  2\n  ----------\nA |Rc|Rs|  |\nB |  |Bs|Bd|\n  ----------",
    "boxed": HAND + "+--+--+--+\n|Rc|Rs|  |\n+--+--+--+\n|  |Bs|Bd|\n+--+--+--+",
    "markdown": HAND + "| | 0 | 1 | 2 |\n|-|---|---|---|\n| 0 | Rc | Rs | |\n| 1 | | Bs | Bd |",
    "one rule": HAND + "y\\x | 0 1 2\n0 | Rc Rs .\n1 | . Bs Bd",
    "negative labels": HAND + "-1 0 1 2\n-1 - - - -\n0 - Rc Rs -\n1 - - Bs Bd",
    "labels all round": HAND + "  0 1 2\nA Rc Rs . A\nB . Bs Bd B\n  0 1 2",
    "fenced": f"```text\n{CLEAN}\n```",
}

FAULTS = [
    (HAND + "Rc Rs\n. Bs Bd", 4, "ragged"),
    (HAND + "Rc,Rs,.\nBs,Bd", 4, "ragged"),
    (HAND + "Rc,Rs,Rd\nBc,Bs", 4, "ragged"),
    (HAND + "0 1 2\n0 Rc Rs", 4, "ragged"),
    (HAND + "Rc Rs\n   Bs Bd", 4, "ambiguous"),
    ("board: Rc Rs\n          Bs Bd", 2, "ambiguous"),
    (HAND + "Rc    Rs\nBc Bs", 3, "ambiguous"),
    (HAND + "0 2\n0 Rc Rs", 3, "column labels"),
    (HAND + "1 Rc\n0 Rs", 4, "row labels"),
    (HAND + "Rc Rq", 3, "'Rq' is not a tile"),
    ("hand: red cirle", 1, "did you mean 'red circle'"),
    ("hand: cR", 1, "did you mean 'Rc'"),
    ("hand: 0c", 1, "letter O"),
    ("hand: G1\nboard: Gl@0,0", 2, "mix digits and letters"),
    ("hnad: Rd\nboard: Rc@0,0", 1, "did you mean 'hand'"),
    ("my hand: Rd\nboard: Rc@0,0", 1, "did you mean 'hand'"),
    ("1. hand: Rd\nboard: Rc@0,0", 1, "must begin its line"),
    (CLEAN + "\ncolour: red", 3, "'colour' is not a key"),
    (CLEAN + "\nhand: Rc", 3, "already given on line 1"),
    ("hand: Rd\nRc Rs", 2, "belongs to no key"),
    ("Rd Gl\nboard: Rc@0,0", 1, "belong to no key"),
    ("board: Rc@0,0\nhand: Rc Rc Rc", 2, "fourth red circle"),
    ("\nhand: Rc Rs Rd Rx Rt Rl Gc", 2, "7 tiles"),
    (HAND + "Rc Rs\n. Gd", 4, "neither one colour nor one shape.*standing"),
    (HAND + "Rc Rs Rc", 3, "same tile"),
    (HAND + "Rc Rs .\n. . Bd", 4, "not connected"),
    ("board: Rc@0,0\nRs@0,0", 2, "two tiles lie on 0,0"),
    ("board: Rc@0,0 Rs", 1, "'Rs' has no cell"),
    ("board: Rc@0.5,0", 1, "not a cell"),
    ("board: Rc@99999999999,0", 1, "too far out"),
    (CLEAN + "\nstanding: 7,7", 3, "7,7 holds no tile"),
    (CLEAN + "\nplayers: 5", 3, "use 2 to 4"),
    (CLEAN + "\nplayers: 3\nscores: 1 2", 4, "2 numbers, but there are 3"),
    (CLEAN + "\nscores: 1 two", 3, "not a whole number"),
    (CLEAN + "\nseat: 2", 3, "use 0 to 1"),
    ("movewright split position 1\nhand: 7h", 1, "'split', not of qwirkle"),
    ("movewright qwirkle position 2\n" + CLEAN, 1, "version '2'"),
    ("", None, "no 'hand:' and no 'board:'"),
]


@pytest.mark.parametrize("text", AS_WRITTEN.values(), ids=AS_WRITTEN)
def test_a_position_reads_the_same_however_it_is_written(text):
    assert Position.parse(text) == Position.parse(CLEAN)


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS)
def test_a_fault_gives_the_file_line_and_cause(write, text, line, cause):
    path = write(text)
    with pytest.raises(NotationError, match=cause) as caught:
        Position.read(path)
    assert (caught.value.file, caught.value.line) == (str(path), line)


@pytest.mark.parametrize("text", ["board:\n,,\n,Rc,Rs", "board:\n. . .\n. Rc Rs", "\t\t\n\tRc\tRs"])
def test_empty_rows_and_columns_count_towards_coordinates(text):
    assert Position.parse(text).board == {(1, 1): "Rc", (2, 1): "Rs"}


@pytest.mark.parametrize("board", ["Rc@4,-7", "Rc@4,7 Rs@4,8", "Rc@-100,3 Rs@-99,3"])
def test_narrow_boards_keep_their_coordinates(board):
    position = Position.parse(f"board: {board}")
    assert Position.parse(str(position)) == position


def test_lists_in_a_file_start_with_the_mover():
    position = Position.parse(CLEAN + "\nscores: 10 20 30\nseat: 2\nto_move: 1")
    assert (position.seat, position.to_move, position.scores) == (2, 1, (30, 10, 20))
    assert not position.moves()
    assert Position.parse(str(position)) == position


def test_the_optional_keys_round_trip():
    position = Position.parse(
        "hand: Rd\nboard: Rc Gs Bd\nstanding: 1,0 2,0\nidle: 3\nturns_left: 5"
    )
    assert position.standing == ((1, 0), (2, 0))
    assert (position.to_dict()["idle"], position.to_dict()["turns_left"]) == (3, 5)
    assert Position.parse(str(position)) == position


FRAGMENTS = st.sampled_from(
    [
        *'\n\n  \t,;|.-@:#="0172A',
        *("hand: ", "\nboard:", "\nscores:", "\nhands:", "\nstanding:", "\nidle: 255", "\nseat:"),
        *("Rc", "Rs ", "Bs@1,0", "red", "R1", "\nnames: A, B\n", "A: ", "trade ", "```", "draws"),
    ]
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(FRAGMENTS, max_size=25).map("".join))
def test_any_text_is_read_or_refused_in_good_order(text):
    try:
        position = Position.parse(text)
    except NotationError:
        return
    assert Position.parse(str(position)) == position


SMALL = {(0, 0): "Rc", (1, 0): "Rs", (1, 1): "Bs", (2, 1): "Bd"}


@pytest.mark.parametrize(
    "text",
    [
        "Our Sunday game,,\n,,\nRc,Rs,\n,Bs,Bd",
        "sep=;\nRc;Rs;\n;Bs;Bd",
        "|   | 0  | 1  | 2  |\n|:-:|:-- | --:|:--:|\n| 0 | Rc | Rs |    |\n| 1 |    | Bs | Bd |",
        "board:\n Rc  Rs   .\n  . (B■)(Bd)",
        "board:\n# Gc Gs Gd\nRc Rs .  # the top row\n.  Bs Bd",
    ],
)
def test_a_grid_is_read_as_people_save_it(text):
    assert Position.parse(text).board == SMALL


def test_a_printed_board_keeps_its_standing_tiles():
    position = Position.parse("    0   1   2\n0  Rc [Rs]!Gx!")
    assert (len(position.board), position.standing) == (3, ((2, 0),))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("board:\n#  #  Gs\nRc Rs Bs", "line 2: '#' starts a comment"),
        ("board:\n#  Gs .\nRc Rs .", "line 2: '#' starts a comment"),
        ("board:\nRc # Gs #\nRs Bs Bd Bx", "line 2: '#' starts a comment"),
        ("#,3,4\n0,Rc,Rs", "line 1: '#' starts a comment"),
        ("red cirkle,\nRs,Rd", "line 1"),
        ("Ann\n5\nP1,G6,B2\n26,26", "add 'hand:' and 'board:'"),
        ("standing: B1\nboard:\n  A  B\n1 Rc Gs", "line 1: B1 is ambiguous"),
    ],
)
def test_no_row_or_cell_is_silently_misread(text, words):
    with pytest.raises(NotationError, match=words):
        Position.parse(text)


def test_a_letter_names_no_row_where_the_columns_have_letters():
    lettered = Position.parse("hand: Rd\nboard:\n  A  B\n1 Rc Rs")
    with pytest.raises(NotationError, match="column C is x = 2"):
        lettered.move("Rd@C1")
    assert lettered.score("Rd@2,1") == 3


def test_a_move_may_be_spoken():
    position = Position.parse("hand: red criss-cross, red flower\nboard: Rc@0,0")
    assert position.score("place red criss-cross at 1,0 and red flower at 2,0") == 3
