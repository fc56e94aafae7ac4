"""Small pieces of the sentences in errors and answers."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


def quote(text: str) -> str:
    """A user's text for a message: short, and with control characters spelled out."""
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def outcome(spread: float) -> str:
    """How a game ends for the side with this spread."""
    if not spread:
        return "ties"
    return f"{'wins' if spread > 0 else 'loses'} by {abs(spread):g}"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is likely a slip for."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word[:_LONGEST_QUOTE].casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A way out of an unknown word: the nearest choice, or else all of them."""
    choices = list(choices)
    near = nearest(word, choices)
    return f"did you mean {near!r}?" if near else f"use {listed(choices, 'or')}"


def sentences(remarks: Iterable[str]) -> str:
    return " ".join(f"{remark[0].upper()}{remark[1:]}." for remark in remarks)
