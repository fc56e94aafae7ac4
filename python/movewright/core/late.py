"""Names that a package loads when they are first used, so that the command line starts quickly."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def late_names(
    package: str, module_by_name: Mapping[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The package's `__getattr__` and `__dir__`."""

    def find(name: str) -> Any:
        if name in module_by_name:
            return getattr(import_module(f"{package}.{module_by_name[name]}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: [*vars(sys.modules[package]), *module_by_name]
