"""The paths at which earlier releases had their classes, which programs and pickles still name."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Only a module with something public in it, or something that a public object's pickle names.
_MOVED = {
    "ahrbol.bots": "ahrbol.search.bots",
    "ahrbol.certificates": "ahrbol.show.certificates",
    "ahrbol.deck_cards": "ahrbol.deck.cards",
    "ahrbol.hints": "ahrbol.search.hints",
    "core.advice": "core.search.advice",
    "core.arena": "core.bulk.arena",
    "core.built_in_bots": "core.search.bots",
    "core.card_moves": "core.cards.moves",
    "core.card_position": "core.cards.position",
    "core.effort": "core.search.effort",
    "core.encoding": "core.bulk.encoding",
    "core.game": "core.play.game",
    "core.review": "core.replay.review",
    "core.solution": "core.search.solution",
    "core.transcript": "core.replay.replay",
    "qwirkle.hints": "qwirkle.search",
    "tournament.head_to_head": "tournament.stats.head_to_head",
}
_NEW_PATHS = {f"movewright.{old}": f"movewright.{new}" for old, new in _MOVED.items()}


class OldPaths:
    """A finder and loader for `sys.meta_path`, which gives the moved module itself."""

    def find_spec(self, name: str, path: object, target: object = None, /) -> ModuleSpec | None:
        # Inheriting `importlib.abc.Loader`, as the stubs want, would slow every start.
        return ModuleSpec(name, self) if name in _NEW_PATHS else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_NEW_PATHS[module.__name__])
