"""The plurals of a name, and in Dutch its diminutives. Words are in lower case, without accents.

Where spelling does not settle a form, every candidate is given: nobody types the wrong ones.
"""

import re
from collections.abc import Iterator

# By ending, so that a snowman follows a man.
_IRREGULAR = {
    "en": {
        "cactus": "cacti", "child": "children", "die": "dice", "foot": "feet", "goose": "geese",
        "man": "men", "mouse": "mice", "octopus": "octopi", "ox": "oxen", "person": "people",
        "tooth": "teeth", "antenna": "antennae",
    },
    "nl": {
        "bad": "baden", "blad": "bladeren", "dak": "daken", "ei": "eieren", "gat": "gaten",
        "glas": "glazen", "kalf": "kalveren", "kind": "kinderen", "koe": "koeien",
        "lam": "lammeren", "man": "lieden", "pad": "paden", "rad": "raderen", "rund": "runderen",
        "schip": "schepen", "slot": "sloten", "spel": "spelen", "stad": "steden", "vat": "vaten",
        "vlo": "vlooien", "weg": "wegen",
    },
}  # fmt: skip
_LENGTHENED = {"blad": "blaadje", "gat": "gaatje", "glas": "glaasje", "schip": "scheepje"}
_VOICED = {"f": "v", "s": "z"}


def other_forms(word: str, language: str) -> set[str]:
    regular = _dutch_forms(word) if language == "nl" else _english_plurals(word)
    return {*regular, *_with_endings_replaced(word, _IRREGULAR[language])}


def _with_endings_replaced(word: str, endings: dict[str, str]) -> Iterator[str]:
    return (word.removesuffix(old) + new for old, new in endings.items() if word.endswith(old))


def _english_plurals(word: str) -> Iterator[str]:
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield f"{word}es"
    if not word.endswith("s"):
        yield f"{word}s"
    yield from _with_endings_replaced(word, {"y": "ies", "f": "ves", "fe": "ves"})


def _dutch_forms(word: str) -> Iterator[str]:
    yield f"{word}s"
    yield from (f"{stem}en" for stem in _dutch_stems(word))
    for diminutive in _dutch_diminutives(word):
        yield from (diminutive, f"{diminutive}s")


def _dutch_stems(word: str) -> Iterator[str]:
    """The spelling before -en keeps the vowel's length: bom, bommen; boom, bomen."""
    if re.search(r"(?<![aeiou])[aeiou][bdfgklmnprst]$", word):
        yield word + word[-1]
        if re.search(r"[aeiou].*(e[lmnr]|ik|or|on)$", word):  # unstressed, as in appelen
            yield word
        return
    stem = re.sub(r"([aeou])\1([^aeiouw])$", r"\1\2", word)
    yield stem
    if stem[-1] in _VOICED:
        yield stem[:-1] + _VOICED[stem[-1]]
    elif stem[-1] == "e":
        yield stem[:-1]


def _dutch_diminutives(word: str) -> Iterator[str]:
    last = word[-1]
    if last in "aou":
        yield f"{word}{last}tje"
    if last in "aeiouyjwlnr":
        yield f"{word}tje"
    else:
        yield f"{word}pje" if last == "m" else f"{word}je"
    if last in "bglmnpr":
        yield f"{word}etje" if word.endswith(("ng", "oem")) else f"{word}{last}etje"
    yield from _with_endings_replaced(word, {"ing": "inkje", "i": "ietje", **_LENGTHENED})
