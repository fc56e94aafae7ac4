"""Loads a bot's file, and gives it the modules beside it.

Two versions of a bot may each have a `strategy.py`, and Python knows one module by that name.
"""

import linecache
import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import decode_source
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, Final

FILE_MODULES: Final = "_movewright_bot_"
"""How the name of each module that was made from a bot's file begins."""


def load_source(source: str, code: bytes | None = None) -> ModuleType:
    """The module or the file of a `BotSpec`. `code` stands in for what the file holds now."""
    if not source.endswith(".py"):
        look_in(Path.cwd())
        return import_module(source)
    path = Path(source).expanduser().resolve()
    code = path.read_bytes() if code is None else code
    # Named by its path and its text, so that it loads once and can shadow no other module.
    name = f"{FILE_MODULES}{sha256(bytes(path) + code).hexdigest()[:16]}"
    if name not in sys.modules:
        look_in(path.parent)
        neighbours_in(path.parent).list_modules()
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = file = str(path)
        try:
            # A traceback then shows its lines even on a machine that lacks the file.
            linecache.cache[file] = len(code), None, decode_source(code).splitlines(True), file
            with beside(source):
                exec(compile(code, file, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def look_in(folder: Path) -> None:
    """Let a bot import from `folder`. It comes last, so that it shadows nothing."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


@cache
def library_folders() -> list[str]:
    """Where the standard library and installed packages are."""
    standard = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    return [*standard, *site.getsitepackages(), site.getusersitepackages()]


class Neighbours:
    """The modules of one folder, and a finder for them. An installed one of the same name wins."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.shelved: dict[str, ModuleType] = {}
        self.list_modules()

    def list_modules(self) -> None:
        names = {module.name for module in iter_modules([str(self.folder)])}
        names |= {file.parent.name for file in self.folder.glob("*/*.py")}
        names -= {*sys.stdlib_module_names, "movewright", "__main__"}
        self.names = {name for name in names if not PathFinder.find_spec(name, library_folders())}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.names:
            return None
        found = PathFinder.find_spec(name, [str(self.folder)])
        if found and not found.origin:
            # A folder with no `__init__.py` gives way to a true package, and must not merge.
            if (elsewhere := PathFinder.find_spec(name)) and elsewhere.origin:
                return None
            found.submodule_search_locations = [str(self.folder / name)]
        return found

    def is_foreign(self, name: str) -> bool:
        """Whether a module of this name is loaded, from another folder."""
        if (module := sys.modules.get(name)) is None:
            return False
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
        if all(Path(place).parent == self.folder for place in places):
            return False
        return self.find_spec(name, None) is not None


neighbours_in = cache(Neighbours)


@contextmanager
def beside(source: str | None) -> Iterator[None]:
    """While it lasts, `import` gives the modules beside this source, if that is a file."""
    if source is None or not source.endswith(".py"):
        yield
        return
    own = neighbours_in(Path(source).expanduser().resolve().parent)
    clashing = set(filter(own.is_foreign, own.names))
    foreign = _take_out(clashing)
    sys.modules.update(own.shelved)
    sys.meta_path.insert(0, own)
    try:
        yield
    finally:
        sys.meta_path.remove(own)
        own.shelved = _take_out(clashing)
        sys.modules.update(foreign)


def _take_out(packages: set[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in packages] if packages else []
    return {name: sys.modules.pop(name) for name in names}


class AtHome:
    """A bot that shares its process with others, and imports its own modules whenever it runs."""

    def __init__(self, bot: object, source: str) -> None:
        self._bot = bot
        self._source = str(Path(source).expanduser().resolve()) if source.endswith(".py") else None

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._bot, name)
        return beside(self._source)(member) if callable(member) else member
