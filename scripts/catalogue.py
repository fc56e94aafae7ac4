"""Adds the source's new messages to each catalogue, and drops those that are gone.

Run `python scripts/catalogue.py`, and then fill in every empty `msgstr`.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from polib import POEntry, pofile

PACKAGE = Path(__file__).parents[1] / "python" / "movewright"

# Which arguments of each function are templates.
_TEMPLATES = {"msg": slice(1), "Aside": slice(1), "about": slice(1, 3), "vocabulary": slice(None)}
_TEXT = r'"((?:[^"\\]|\\.)*)"'


def messages() -> dict[str, POEntry]:
    """By their English. A template with no words of its own needs no translation."""
    found: dict[str, POEntry] = {}
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]):
        read = _in_python if path.suffix == ".py" else _in_javascript
        place = (path.relative_to(PACKAGE).as_posix(), "")
        for english, plural in read(path.read_text("utf-8")):
            if re.search(r"[A-Za-z]", re.sub(r"\{.*?\}", "", english)):
                entry = found.setdefault(english, POEntry(msgid=english))
                entry.occurrences += [] if place in entry.occurrences else [place]
                if plural:
                    entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
    return found


def _in_python(code: str) -> Iterator[tuple[str, str]]:
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = call.func.id if isinstance(call.func, ast.Name) else ""
        texts = list(map(_literal, call.args))
        if name == "Plural":
            yield texts[0], texts[1]
        elif name == "counted":
            yield f"{{}} {texts[1]}", f"{{}} {texts[1]}s"
        yield from ((text, "") for text in texts[_TEMPLATES.get(name, slice(0))])
        yield from ((_literal(each.value), "") for each in call.keywords if each.arg == "help")


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _in_javascript(code: str) -> Iterator[tuple[str, str]]:
    yield from ((text, "") for text in re.findall(rf"\bt\(\s*{_TEXT}", code))
    yield from re.findall(rf'\btn\(\s*[^"]*{_TEXT},\s*{_TEXT}', code)


def update(path: Path) -> None:
    """An entry with a context is a translator's own, and stays."""
    catalogue = pofile(str(path), wrapwidth=100)
    known = {entry.msgid: entry for entry in catalogue if not entry.msgctxt}
    entries = messages()
    for english, entry in entries.items():
        if (old := known.get(english)) and old.msgid_plural == entry.msgid_plural:
            old.occurrences, entries[english] = entry.occurrences, old
    catalogue[:] = [*entries.values(), *(entry for entry in catalogue if entry.msgctxt)]
    catalogue.save()
    print(f"{path.name}: {len(catalogue.untranslated_entries())} to translate")


if __name__ == "__main__":
    for each in PACKAGE.glob("locale/*.po"):
        update(each)
