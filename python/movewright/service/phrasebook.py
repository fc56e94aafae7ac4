"""The library's English sentences in another language.

A phrase book is TOML, from an English pattern to its translation. A pattern has slots:

    {n} {m} {k}    a number, a cell or a share, which gets a decimal comma
    {c} {d}        cards, tiles or steps in notation, which are kept
    {who} {whom}   a name or other text of the user's, which is kept
    any other      a phrase that the book translates in turn

The first pattern that fits wins. The tests play whole games to find sentences that none fits.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

# Such as 10h+10s, 12-19 and Rc@-1,0.
_NOTATION = r"(?:[\dA-Z][\dA-Z]?[a-z]?(?:[-+@,]+[\dA-Z]+[a-z]?)*|\d+(?:-\d+)?)"
_NUMBERS = ("n", "m", "k")
_KEPT = {
    **dict.fromkeys(_NUMBERS, re.compile(r"-?\d+(?:[.,]-?\d+)?%?")),
    **dict.fromkeys(("c", "d"), re.compile(rf"{_NOTATION}(?: {_NOTATION})*")),
    **dict.fromkeys(("who", "whom"), re.compile(r".{1,90}")),
}
# Matching tries every way to cut a sentence, and the library writes none this long.
_LONGEST = 600


class Phrasebook:
    def __init__(self, paths: Iterable[Path]) -> None:
        # Literal text at the even places, and the names of slots between.
        self._patterns = [
            (re.split(r"\{(\w+)\}", english), translation)
            for path in paths
            for english, translation in tomllib.loads(path.read_text("utf-8")).items()
        ]
        self._phrase = lru_cache(maxsize=20_000)(self._translate_phrase)

    def translate(self, text: str) -> str | None:
        """A phrase, or whole sentences with their full stops. None if the book lacks any."""
        if len(text) > _LONGEST:
            return None
        return self._sentences(text) if text.endswith(".") else self._phrase(text)

    def _sentences(self, text: str) -> str | None:
        # A name may hold a full stop, so the first one need not end the sentence.
        for stop in re.finditer(r"\.(?: |$)", text):
            first, rest = text[: stop.start()], text[stop.end() :]
            said = self._phrase(first[:1].lower() + first[1:]) or self._phrase(first)
            if said and (others := self._sentences(rest) if rest else "") is not None:
                return f"{said[0].upper()}{said[1:]}. {others}".rstrip()
        return None

    def _translate_phrase(self, text: str) -> str | None:
        for parts, translation in self._patterns:
            if text.startswith(parts[0]) and text.endswith(parts[-1]):
                for slots in self._fill(parts[1:], text[len(parts[0]) :]):
                    return translation.format_map(slots)  # type: ignore[no-any-return]
        return None

    def _fill(self, parts: list[str], text: str) -> Iterator[dict[str, str]]:
        """The ways in which `text` fills these slots, each of which has its literal after it."""
        if not parts:
            if not text:
                yield {}
            return
        slot, literal, *rest = parts
        end = text.find(literal, 1) if rest else len(text) - len(literal)
        while end > 0:
            if (value := self._slot(slot, text[:end])) is not None:
                for others in self._fill(rest, text[end + len(literal) :]):
                    yield {slot: value, **others}
            end = text.find(literal, end + 1) if rest else 0

    def _slot(self, slot: str, text: str) -> str | None:
        if slot not in _KEPT:
            return self._phrase(text)
        if not _KEPT[slot].fullmatch(text):
            return None
        return text.replace(".", ",") if slot in _NUMBERS else text
