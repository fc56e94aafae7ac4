"""A position's `to_dict()` read back. It becomes lines of a position file, and has their checks."""

from collections.abc import Mapping

from movewright.core.errors import NotationError, Place
from movewright.core.messages import msg, quote
from movewright.core.play.protocols import PositionT
from movewright.core.play.seats import rotated
from movewright.core.text.source import Line, Source, read_number

_MOST_SEATS = 99


class Facts:
    """An error's place is the key, as in `key hand: 'Zz' is not a tile`."""

    def __init__(self, data: Mapping[str, object]) -> None:
        if not isinstance(data, Mapping):
            raise TypeError(f"expected a dict, not {type(data).__name__}")
        self._data = data
        self.source = Source([], Place())
        self.mover = self.number("to_move")
        self.copy("seat", "to_move")

    def __getitem__(self, key: str) -> object:
        if key not in self._data:
            advice = msg("give all of to_dict()")
            raise NotationError(msg("{} is missing", quote(key)), suggestion=advice)
        return self._data[key]

    def number(self, key: str) -> int:
        return read_number(words(self[key]), place_of(key), least=0, most=_MOST_SEATS)

    def listed(self, key: str) -> list[object]:
        if not isinstance(values := self[key], list | tuple):
            raise NotationError(msg("this must be a list"), place_of(key))
        return list(values)

    def table(self, key: str) -> dict[str, object]:
        if not isinstance(values := self[key], Mapping):
            raise NotationError(msg("this must be a dict"), place_of(key))
        return {str(name): value for name, value in values.items()}

    def from_mover(self, key: str) -> list[object]:
        if not (by_seat := self.listed(key)):
            raise NotationError(msg("this must have a value for each seat"), place_of(key))
        return rotated(by_seat, self.mover)

    def write(self, field: str, value: object, key: str) -> None:
        """Add a line for what `key` holds, unless that is None."""
        if value is not None:
            self.source.lines.append(Line(f"{field}: {words(value)}", place_of(key)))

    def copy(self, *keys: str) -> None:
        for key in keys:
            self.write(key, self[key], key)

    def copy_by_distance(self, field: str, key: str) -> None:
        for distance, value in enumerate(self.from_mover(key)):
            self.write(f"{field} +{distance}", value, key)

    def copy_rules(self, *keys: str) -> None:
        self.write("rules", {key: self[key] for key in keys}, " or ".join(keys))

    def confirmed(self, position: PositionT, *derived: str) -> PositionT:
        """The `derived` keys may be left out, but must not contradict the others."""
        facts = position.to_dict()
        for key in derived:
            if key in self._data and words(self[key]) != words(facts[key]):
                cause = msg("by the other keys, this is {}", quote(words(facts[key])))
                raise NotationError(cause, place_of(key))
        return position


def place_of(key: str) -> Place:
    return Place(msg("key {}", key))


def words(value: object, depth: int = 3) -> str:
    """As a position file has it."""
    if depth and isinstance(value, Mapping):
        return " ".join(f"{key}={words(item, depth - 1)}" for key, item in value.items())
    if depth and isinstance(value, list | tuple):
        return " ".join(words(item, depth - 1) for item in value)
    return str(value) if isinstance(value, str | int | float) else type(value).__name__
