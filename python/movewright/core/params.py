"""The parameters of a page's request. Each value is checked as it is read."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from movewright.core.errors import OptionError
from movewright.core.options import whole_number
from movewright.core.phrases import quote, suggest


class Params(NamedTuple):
    """A key that is null counts as left out."""

    data: Mapping[str, Any]
    language: str = "en"
    say: Callable[[str], str] = str
    """Puts one of the library's English messages in the page's language."""

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str, default: str | None = None) -> str:
        value: str = self._typed(key, str, "text", default)
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default)
        if value not in choices:
            raise OptionError(f"{key} cannot be {quote(value)}; {suggest(value, choices)}")
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        return whole_number(key, self._typed(key, int, "a whole number", default), least, most)

    def seconds(self, key: str, most: float, default: float) -> float:
        value = self._typed(key, int | float, "a number", default)
        if isinstance(value, bool) or not 0 < value <= most:
            raise OptionError(f"{key} must be above 0 and at most {most:g}")
        return float(value)

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, bool, "true or false", False))

    def texts(self, key: str, most: int) -> list[str]:
        values: list[str] = self._typed(key, list, "a list", [])
        if len(values) > most or not all(isinstance(value, str) for value in values):
            raise OptionError(f"{key} must be a list of at most {most} texts")
        return values

    def mapping(self, key: str) -> dict[str, str]:
        values: dict[str, str] = self._typed(key, dict, "an object", {})
        if not all(isinstance(value, str) for value in values.values()):
            raise OptionError(f"the values of {key} must be text")
        return values

    def file(self, key: str) -> bytes:
        """The bytes of a file that the user chose, which come as Base64."""
        from base64 import b64decode

        text = self.text(key)
        try:
            return b64decode(text, validate=True)
        except ValueError:
            raise OptionError(f"{key} must be Base64") from None

    def _typed(self, key: str, kind: Any, called: str, default: Any) -> Any:
        value = self.data[key] if self.has(key) else default
        if not isinstance(value, kind):
            raise OptionError(f"{key} must be {called}")
        return value
