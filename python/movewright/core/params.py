"""The parameters of a page's request. Each value is checked as it is read."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from movewright.core.errors import OptionError
from movewright.core.messages import msg, quote, suggest
from movewright.core.options import whole_number


class Params(NamedTuple):
    """A key that is null counts as left out."""

    data: Mapping[str, Any]
    language: str = "en"

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str, default: str | None = None) -> str:
        value: str = self._typed(key, str, msg("text"), default)
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default)
        if value not in choices:
            cause = msg("{} cannot be {}; {}", key, quote(value), suggest(value, choices))
            raise OptionError(cause)
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        return whole_number(key, self._typed(key, int, msg("a whole number"), default), least, most)

    def seconds(self, key: str, most: float, default: float) -> float:
        value = self._typed(key, int | float, msg("a number"), default)
        if isinstance(value, bool) or not 0 < value <= most:
            raise OptionError(msg("{} must be above 0 and at most {:g}", key, most))
        return float(value)

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, bool, msg("true or false"), False))

    def texts(self, key: str, most: int) -> list[str]:
        values: list[str] = self._typed(key, list, msg("a list"), [])
        if len(values) > most or not all(isinstance(value, str) for value in values):
            raise OptionError(msg("{} must be a list of at most {} texts", key, most))
        return values

    def mapping(self, key: str) -> dict[str, str]:
        values: dict[str, str] = self._typed(key, dict, msg("an object"), {})
        if not all(isinstance(value, str) for value in values.values()):
            raise OptionError(msg("the values of {} must be text", key))
        return values

    def file(self, key: str) -> bytes:
        """The bytes of a file that the user chose, which come as Base64."""
        from base64 import b64decode

        text = self.text(key)
        try:
            return b64decode(text, validate=True)
        except ValueError:
            raise OptionError(msg("{} must be Base64", key)) from None

    def _typed(self, key: str, kind: Any, called: str, default: Any) -> Any:
        value = self.data[key] if self.has(key) else default
        if not isinstance(value, kind):
            raise OptionError(msg("{} must be {}", key, called))
        return value
