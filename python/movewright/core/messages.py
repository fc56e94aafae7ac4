"""Messages as data, and the small pieces that sentences share.

A message is its English text, and also keeps its template and arguments, so that a front end can
word it in another language. `+` and the functions here keep that; an f-string or `join` loses it.
"""

from collections.abc import Callable, Iterable
from functools import partial, wraps
from typing import Concatenate, ParamSpec, Self, TypeAlias

from movewright.core.printable import literal

Say: TypeAlias = Callable[[str], str]
"""Words a message for its reader, and leaves other text alone. For English, `str` will do."""
_P = ParamSpec("_P")

_LONGEST_QUOTE = 40
# What the page calls its user, unless they give a name.
_SPEAKERS = ("Me", "Ik")


class _Literal(str):
    """For `{!r}`, which would take an emoji apart."""

    __slots__ = ()
    __repr__ = literal


class Message(str):
    """`template` is for `str.format`, and is the message's key in a catalogue."""

    __slots__ = ("args", "named", "template")
    template: str
    args: tuple[object, ...]
    named: dict[str, object]

    def __new__(cls, template: str, /, *args: object, **named: object) -> Self:
        if "!r}" in template:
            args = tuple(_Literal(arg) if type(arg) is str else arg for arg in args)
        self = super().__new__(cls, template.format(*args, **named) if args or named else template)
        self.template, self.args, self.named = template, args, named
        return self

    def format(self, *args: object, **named: object) -> str:
        """Fill a message that was made without its arguments."""
        return Message(self.template, *args, **named)

    def __add__(self, other: str) -> str:
        return Message("{}{}", self, other)

    def __radd__(self, other: str) -> str:
        return Message("{}{}", other, self)

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self[:],)


msg: Callable[..., str] = Message
"""Its callers need not know that the result is more than text."""


class Aside(Message):
    """A detail that only a terminal needs, such as coordinates. A page leaves it out."""

    __slots__ = ()


class Notation(str):
    """Cards or moves as they are typed. A page may give them its own signs."""

    __slots__ = ()


class Plural(Message):
    """Its first argument is the count."""

    __slots__ = ("count_of", "one")
    count_of: int
    one: str

    def __new__(cls, one: str, many: str, count: int, /, *args: object) -> Self:
        self = super().__new__(cls, one if count == 1 else many, count, *args)
        self.one, self.count_of = one, count
        return self


class Layout(Message):
    """Text whose form hangs on its words, such as a table's row. Each language makes it anew."""

    __slots__ = ("make",)
    make: Callable[[Say], str]

    def __new__(cls, make: Callable[[Say], str], say: Say = str) -> Self:
        self = str.__new__(cls, make(say))
        self.make = make
        return self


def laid_out(make: Callable[Concatenate[Say, _P], str]) -> Callable[_P, str]:
    """The function without its first parameter, which a front end fills in later."""

    @wraps(make)
    def lay_out(*args: _P.args, **named: _P.kwargs) -> str:
        return Layout(lambda say: make(say, *args, **named))

    return lay_out


def vocabulary(*words: str) -> dict[str, str]:
    """Messages that are looked up by their English, such as the names of colours."""
    return {word: Message(word) for word in words}


def about(name: str, third_person: str, first_person: str, *args: object) -> str:
    """What a player does. Whoever is called Me does it in the first person."""
    return Message(first_person if is_me(name) else third_person, *args, name=name)


def is_me(name: str) -> bool:
    return name in _SPEAKERS


def subject(name: str) -> str:
    return msg("I") if is_me(name) else name


def quote(text: str) -> str:
    """A user's text for a message: short, and with control characters spelled out."""
    return literal(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")


def counted(count: int, noun: str) -> str:
    return Plural(f"{{}} {noun}", f"{{}} {noun}s", count)


def joined(separator: str, parts: Iterable[object]) -> str:
    parts = tuple(parts)
    return Message(separator.join(["{}"] * len(parts)), *parts)


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = words
    both = msg("{} and {}") if conjunction == "and" else msg("{} or {}")
    return both.format(joined(", ", rest), last) if rest else last


def totals(names: Iterable[str], scores: Iterable[int]) -> str:
    return joined(", ", map(partial(msg, "{}: {}"), names, scores))


def outcome(spread: float, name: str = "") -> str:
    """How a game ends for the side with this spread."""
    if spread > 0:
        return about(name, "wins by {:g}", "win by {:g}", spread)
    if spread < 0:
        return about(name, "loses by {:g}", "lose by {:g}", -spread)
    return about(name, "ties", "tie")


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
    return msg("did you mean {!r}?", near) if near else msg("use {}", listed(choices, "or"))


@laid_out
def capitalised(say: Say, text: str) -> str:
    text = say(text)
    return text[:1].upper() + text[1:]


def sentences(remarks: Iterable[str]) -> str:
    return joined(" ", (capitalised(remark) + "." for remark in remarks))
