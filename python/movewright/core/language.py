"""Messages in the reader's language. English needs no catalogue; `locale/` has the others."""

from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from string import Formatter
from typing import TYPE_CHECKING, Final, TypeVar, cast

from movewright.core.errors import OptionError
from movewright.core.messages import Aside, Layout, Message, Notation, Plural, listed, msg, quote

if TYPE_CHECKING:
    from polib import POFile

LANGUAGES: Final = ("en", "nl")
_NUMBER_MARKS: Final = {"en": {}, "nl": str.maketrans(".,", ",.")}

DataT = TypeVar("DataT")


class Language(Formatter):
    """Call it with a message. A page gives `polish`, to put its own signs in notation."""

    def __init__(self, code: str, polish: "Callable[[str, Language], str] | None" = None) -> None:
        if code not in LANGUAGES:
            choices = listed(LANGUAGES, "or")
            raise OptionError(msg("{} is no language; use {}", quote(str(code)), choices))
        self.code, self._polish, self._translations = code, polish, _translations(code)
        self._is_verbatim = code == "en" and polish is None

    def __call__(self, text: str) -> str:
        return self._word(text) if isinstance(text, Message) and not self._is_verbatim else text

    def _word(self, message: Message, context: str = "") -> str:
        if isinstance(message, Layout):
            return message.make(self)
        if isinstance(message, Plural):
            template = self._translations.ngettext(message.one, message.template, message.count_of)
        else:
            template = self.look_up(message.template, context)
        return self.vformat(template, message.args, message.named)

    def throughout(self, data: DataT) -> DataT:
        """Data for JSON, with every message among its values worded."""
        match data:
            case _ if self._is_verbatim:
                pass
            case Message():
                return cast("DataT", self(data))
            case dict():
                return cast("DataT", {key: self.throughout(value) for key, value in data.items()})
            case list() | tuple():
                return cast("DataT", [self.throughout(item) for item in data])
        return data

    def look_up(self, template: str, context: str = "") -> str:
        form = self.form(template, context) if context else template
        return form if form != template else template and self._translations.gettext(template)

    def form(self, word: str, context: str) -> str:
        """The word in the form that the catalogue has for this context, if any."""
        return self._translations.pgettext(context, word)

    def format_field(self, value: object, format_spec: str) -> str:
        """A translation asks for a grammatical form by its context, as in `{0:inflected}`."""
        if self._polish and isinstance(value, Aside | Notation):
            value = self._polish(value, self) if isinstance(value, Notation) else ""
        if isinstance(value, Exception):
            value = str(value)
        context = format_spec if isinstance(value, str) and format_spec.isalpha() else ""
        if isinstance(value, Message):
            value = self._word(value, context)
        elif context:
            value = self.form(str(value), context)
        text = format(value, "" if context else format_spec)
        return text.translate(_NUMBER_MARKS[self.code]) if isinstance(value, int | float) else text


def in_language(code: str, message: str) -> str:
    """A message whose own text is in this language. A front end may still choose another."""
    return message if code == "en" else Layout(lambda say: say(message), Language(code))


def page_catalogue(code: str) -> dict[str, dict[str, str | list[str]]]:
    """The translations by context and by their English, for the page's own texts."""
    contexts: dict[str, dict[str, str | list[str]]] = {}
    for entry in read_catalogue(code) if code != "en" else ():
        forms = entry.msgstr or list(entry.msgstr_plural.values())
        contexts.setdefault(entry.msgctxt or "", {})[entry.msgid] = forms
    return contexts


@cache
def read_catalogue(code: str) -> "POFile":
    from pathlib import Path

    from polib import pofile

    return pofile(str(Path(__file__).parents[1] / "locale" / f"{code}.po"))


@cache
def _translations(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    return GNUTranslations(BytesIO(read_catalogue(code).to_binary()))
