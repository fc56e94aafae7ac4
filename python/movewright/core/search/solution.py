"""What a solver gives."""

from typing import Any, NamedTuple

from movewright.core.search.advice import Advice


class Solution(NamedTuple):
    exact: bool
    """Whether `spread` and `line` are proven."""
    spread: float
    """The viewer's final total less the best other's. An int unless it is an estimate."""
    line: tuple[Any, ...]
    """The moves of all players in turn. Only a proven line is sure to reach the end."""
    nodes: int = 0
    estimate: Advice | None = None
    """Where tiles are hidden, the advice that the result rests on."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {
            "line": [str(move) for move in self.line],
            "estimate": self.estimate and self.estimate.to_dict(),
        }
