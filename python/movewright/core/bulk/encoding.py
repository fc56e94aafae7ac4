"""How a game looks to a learning agent. The engine writes the numbers, and this names them."""

from collections.abc import Callable, Mapping
from itertools import accumulate, pairwise, starmap
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import whole_number

Layout: TypeAlias = Mapping[str, "int | tuple[int, ...] | Repeated"]
"""The shape of each part, in order. A single number has the shape `()`."""


class Repeated(NamedTuple):
    """A group of parts that comes several times over."""

    times: int
    layout: Layout


class Planes(NamedTuple):
    """A board as square pictures."""

    depth: int
    usual_side: int
    full_side: int
    """Large enough for any board."""
    draw: Callable[[NDArray[np.void], NDArray[np.int8]], None]
    """Marks a row of unpacked observations on as many stacks of blank planes."""


class Encoding:
    """A game's actions and observation. Any change to what they mean takes a new `version`."""

    def __init__(
        self,
        game: str,
        *,
        version: int,
        actions: Mapping[str, int],
        observation: Layout,
        planes: Planes | None = None,
    ) -> None:
        self.game = game
        self.version = version
        self.name = f"{game}_v{version}"
        bounds = pairwise(accumulate(actions.values(), initial=0))
        self._actions = dict(zip(actions, starmap(range, bounds), strict=True))
        self.action_count = sum(actions.values())
        self._dtype = _dtype_of(observation)
        self.observation_size = self._dtype.itemsize // np.dtype(np.int16).itemsize
        self._planes = planes

    @property
    def actions(self) -> Mapping[str, range]:
        """The numbers of each kind of action."""
        return MappingProxyType(self._actions)

    def unpack(self, observation: ArrayLike) -> NDArray[np.void]:
        """One observation or many as a structured array, with a field for each part."""
        numbers = np.asarray(observation)
        if numbers.shape[-1:] != (self.observation_size,) or numbers.dtype.kind not in "iuf":
            words = msg("an observation of {} is {} numbers, not {} of shape {}")
            found = numbers.dtype, numbers.shape
            raise OptionError(words.format(self.name, self.observation_size, *found))
        return np.ascontiguousarray(numbers, np.int16).view(self._dtype)[..., 0]

    def planes(self, observation: ArrayLike, side: int | None = None) -> NDArray[np.int8]:
        """The board of one observation or many, as planes of `side` by `side` cells."""
        shape = planes_shape(self, True if side is None else side)
        if self._planes is None or shape is None:
            raise OptionError(msg("side must be a whole number, not {!r}", side))
        parts = self.unpack(observation)
        planes = np.zeros((parts.size, *shape), np.int8)
        self._planes.draw(parts.reshape(-1), planes)
        return planes.reshape(*parts.shape, *shape)

    def __repr__(self) -> str:
        sizes = f"{self.action_count} actions, {self.observation_size} numbers observed"
        return f"<Encoding {self.name}: {sizes}>"


def planes_shape(encoding: Encoding, wanted: bool | int) -> tuple[int, int, int] | None:
    if wanted is False:
        return None
    if encoding._planes is None:
        raise OptionError(msg("{} has no planes", encoding.game))
    depth, side, full_side, _ = encoding._planes
    if wanted is not True:
        side = whole_number(msg("the side of the planes"), wanted, 1, full_side)
    return depth, side, side


def _dtype_of(layout: Layout) -> np.dtype[np.void]:
    fields: list[Any] = [
        (name, _dtype_of(part.layout), (part.times,))
        if isinstance(part, Repeated)
        else (name, np.int16, (part,) if isinstance(part, int) else part)
        for name, part in layout.items()
    ]
    return np.dtype(fields)
