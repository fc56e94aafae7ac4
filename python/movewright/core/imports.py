"""Names that load late, so that a command starts quickly, and the paths of earlier releases."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Only a module with something public in it, or something that a public object's pickle names.
_MOVED = {
    "ahrbol.bots": "ahrbol.search.bots",
    "ahrbol.certificates": "ahrbol.show.certificates",
    "ahrbol.deck_cards": "ahrbol.deck.cards",
    "ahrbol.events": "ahrbol.moves",
    "ahrbol.hints": "ahrbol.search.hints",
    "core.advice": "core.search.advice",
    "core.arena": "core.bulk.arena",
    "core.built_in_bots": "core.search.bots",
    "core.card_moves": "core.cards.moves",
    "core.card_position": "core.cards.position",
    "core.effort": "core.search.effort",
    "core.encoding": "core.bulk.encoding",
    "core.game": "core.play.game",
    "core.review": "core.coach.review",
    "core.solution": "core.search.advice",
    "core.transcript": "core.replay.replay",
    "qwirkle.encoding": "qwirkle.bulk",
    "qwirkle.hints": "qwirkle.search",
    "tournament.head_to_head": "tournament.stats.head_to_head",
}
_NEW_PATHS = {f"movewright.{old}": f"movewright.{new}" for old, new in _MOVED.items()}


def late_names(
    package: str, **names_by_module: Sequence[str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The package's `__getattr__` and `__dir__`."""
    module_of = {name: module for module, names in names_by_module.items() for name in names}

    def find(name: str) -> object:
        if name in module_of:
            return getattr(import_module(f"{package}.{module_of[name]}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: [*vars(sys.modules[package]), *module_of]


class OldPaths:
    """A finder and loader for `sys.meta_path`, which gives the moved module itself."""

    def find_spec(self, name: str, path: object, target: object = None, /) -> ModuleSpec | None:
        # Inheriting `importlib.abc.Loader`, as the stubs want, would slow every start.
        return ModuleSpec(name, self) if name in _NEW_PATHS else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_NEW_PATHS[module.__name__])
