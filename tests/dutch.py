"""Finds English in what should be Dutch."""

import re

from movewright.core.language import read_catalogue

_NAMES = {"me", "greedy", "random"}


def _words(text):
    """Less what is typed or is a code: in quotes, or with hyphens or braces."""
    return set(
        re.findall(r"[a-z]{2,}", re.sub(r"'[^' ][^']*'|\w+-[\w-]+|\{.*?\}", "", text).lower())
    )


_ENGLISH = set().union(*(_words(f"{e.msgid} {e.msgid_plural}") for e in read_catalogue("nl")))
for _entry in read_catalogue("nl"):
    _ENGLISH -= set(
        re.findall(r"\w+", " ".join([_entry.msgstr, *_entry.msgstr_plural.values()]).lower())
    )


def english_in(text):
    """The words that the catalogue has in its English, and nowhere in its Dutch."""
    return _words(text) & _ENGLISH - _NAMES
