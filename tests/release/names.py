"""The library's names: what its packages export, and the members of what it hands out."""

import inspect
from importlib import import_module
from inspect import Parameter

from tests.release.files import GAMES
from tests.release.objects import is_ours, member_names

PACKAGES = ("movewright", *(f"movewright.{name}" for name in (*GAMES, "rl", "tournament")))
PROTOCOLS = ("__contains__", "__getitem__", "__hash__", "__iter__", "__len__", "_repr_svg_")
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def exports(package):
    module = import_module(package)
    return {name: parameters(getattr(module, name)) for name in module.__all__}


def interface(value):
    """A method gives its parameters, and any other member `None`."""
    members = {name: getattr(value, name, None) for name in member_names(value)}
    return {
        "members": {k: parameters(v) if inspect.isroutine(v) else None for k, v in members.items()},
        "bases": [kind.__name__ for kind in type(value).__mro__[1:] if _is_promised(kind)],
        "protocols": [name for name in PROTOCOLS if getattr(value, name, None)],
        "unpacks_as": list(getattr(value, "_fields", ())),
    }


def parameters(function):
    """Each as `name`, `kind` and any `default`; `None` for what has no signature."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    return [
        {"name": each.name, "kind": each.kind.name}
        | ({} if each.default is each.empty else {"default": repr(each.default)})
        for each in signature.parameters.values()
    ]


def broken_calls(pinned, now):
    """How a call that fitted the `pinned` parameters may fail, or mean something else, `now`."""
    if pinned is None:
        return []
    if now is None:
        return ["it cannot be called"]
    by_name = {each["name"]: each for each in now}
    places = [each["name"] for each in now if _kind(each) in BY_PLACE]
    faults = []
    for place, old in enumerate(pinned):
        name, new = old["name"], by_name.get(old["name"])
        if _kind(old) in VARIADIC:
            if all(_kind(each) != _kind(old) for each in now):
                faults.append(f"{name} is gone")
        elif new is None:
            faults.append(f"{name} is gone")
        elif _kind(old) in BY_PLACE and places[place : place + 1] != [name]:
            faults.append(f"{name} has left its place")
        elif _kind(new) not in (_kind(old), Parameter.POSITIONAL_OR_KEYWORD):
            faults.append(f"{name} has become {new['kind']}")
        elif "default" in old and new.get("default") != old["default"]:
            faults.append(f"{name} has lost the default {old['default']}")
    known = {each["name"] for each in pinned}
    added = [each for each in now if each["name"] not in known and _kind(each) not in VARIADIC]
    return faults + [
        f"{each['name']} is new and required" for each in added if "default" not in each
    ]


def _kind(parameter):
    return getattr(Parameter, parameter["kind"])


def _is_promised(base):
    """What a caller may catch, or use a value as."""
    return issubclass(base, Exception) or (not is_ours(base) and base in (str, tuple))
