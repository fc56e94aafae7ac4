"""The catalogues, held to the messages in the source."""

import ast
import pickle
import re
from itertools import count
from string import Formatter

import pytest

from movewright import NotationError, OptionError, qwirkle
from movewright.core.errors import Place
from movewright.core.language import LANGUAGES, Language, read_catalogue
from movewright.core.messages import about, counted, listed, msg, sentences
from movewright.core.show.styled import table
from scripts.catalogue import PACKAGE, messages

MESSAGES = messages()
each_catalogue = pytest.mark.parametrize("code", LANGUAGES[1:])
DUTCH = Language("nl")


def placeholders(template):
    """Each argument with its conversion and format. A context is the translator's to add."""
    fields = [part[1:] for part in Formatter().parse(template) if part[1] is not None]
    numbers = map(str, count())
    names = [name or next(numbers) for name, _, _ in fields]
    assert len({name == "" for name, _, _ in fields if not name.isalpha()}) <= 1, template
    forms = [(re.sub("[a-z]{2,}", "", spec), conversion) for _, spec, conversion in fields]
    return {*zip(names, forms, strict=True), *re.findall(r"%(?:\(\w+\))?[sr]\b", template)}


def pairs(entry):
    if not entry.msgid_plural:
        return [(entry.msgid, entry.msgstr)]
    return zip((entry.msgid, entry.msgid_plural), entry.msgstr_plural.values(), strict=True)


@each_catalogue
def test_every_message_is_translated_and_no_other(code):
    translated = [entry for entry in read_catalogue(code).translated_entries() if not entry.msgctxt]
    has, needs = ({(e.msgid, e.msgid_plural) for e in es} for es in (translated, MESSAGES.values()))
    assert len(needs) > 1000
    assert needs - has == set(), "run scripts/catalogue.py, and translate what it adds"
    assert has - needs == set(), "run scripts/catalogue.py"


@each_catalogue
def test_a_translation_has_the_placeholders_of_its_english(code):
    every = [pair for entry in read_catalogue(code).translated_entries() for pair in pairs(entry)]
    assert [pair for pair in every if placeholders(pair[0]) != placeholders(pair[1])] == []


@each_catalogue
def test_a_context_that_is_asked_for_exists(code):
    catalogue = read_catalogue(code)
    asked = set(
        re.findall(r"\{\w*:([a-z]{2,})\}", " ".join(t for e in catalogue for _, t in pairs(e)))
    )
    assert asked - {entry.msgctxt for entry in catalogue} == set()


def calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                yield f"{path.name}:{node.lineno}", ast.unparse(node.func), node.args


def test_the_source_gives_errors_messages_and_messages_their_arguments():
    faults = []
    for place, name, args in calls():
        if re.fullmatch(
            r"(Option|Notation|Movewright)Error|Illegal\w*Move|Declined|.*\.fault", name
        ):
            texts = [arg for arg in args if isinstance(arg, ast.Constant | ast.JoinedStr)]
            faults += [f"{place} lacks msg" for text in texts if " " in ast.unparse(text)]
        elif name == "msg" and isinstance(args[0], ast.JoinedStr):
            faults.append(f"{place} formats its template")
        elif name == "msg" and args[1:] and not isinstance(args[-1], ast.Starred):
            is_miscounted = len(placeholders(args[0].value)) != len(args) - 1
            faults += [f"{place} miscounts its arguments"] * is_miscounted
    assert faults == []


def test_a_message_is_its_english_and_keeps_its_parts():
    message = sentences([msg("scores {}", listed([counted(1, "point"), counted(2, "tile")]))])
    assert (message, DUTCH(message)) == (
        "Scores 1 point and 2 tiles.",
        "Scoort 1 punt en 2 stenen.",
    )


def test_numbers_get_dutch_marks_and_text_does_not():
    assert DUTCH(msg("{:,} {:.1%} {}", 20_000, 0.125, "1.5")) == "20.000 12,5% 1.5"


@pytest.mark.parametrize("name", ["{0} {name} %s {", "red", "the game is over"])
def test_a_users_text_is_neither_formatted_nor_translated(name):
    assert DUTCH(about(name, "{name} holds {}", "I hold {}", name)) == f"{name} heeft {name}"


def test_a_table_is_laid_out_for_its_language():
    rows = table([msg("chance to win"), msg("move")], [["1", "Rc"]], align="><")
    assert [DUTCH(span.text) for (span,) in rows] == ["winkans  zet", "      1  Rc"]


def test_an_error_is_english_until_it_is_worded_and_pickles_as_plain_text():
    with pytest.raises(NotationError) as caught:
        qwirkle.Position.parse("hand: Rc\nhand: Rs")
    error = caught.value
    assert str(error) == "line 2: 'hand' was already given on line 1"
    assert DUTCH(str(error)) == "regel 2: 'hand' staat al op regel 1"
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), type(copy.cause), copy.args[1]) == (str(error), str, Place(None, 2))


def test_an_unknown_language_is_refused():
    with pytest.raises(OptionError, match="'fr' is no language; use en or nl"):
        Language("fr")
