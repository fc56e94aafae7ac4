"""What every answer about a position has to say, such as that its board is not the real one."""

from collections.abc import Iterable
from typing import NamedTuple


class Caveat(NamedTuple):
    key: str
    """JSON has `applies` under this."""
    applies: bool
    text: str


def caveat_keys(caveats: Iterable[Caveat]) -> dict[str, bool]:
    return {caveat.key: caveat.applies for caveat in caveats}


def caveat_texts(caveats: Iterable[Caveat]) -> list[str]:
    return [caveat.text for caveat in caveats if caveat.applies]
