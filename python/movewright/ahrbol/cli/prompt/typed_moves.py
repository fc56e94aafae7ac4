"""From a line as people type it to a move. The phase tells what a bare word means."""

import re

from movewright.ahrbol import Move, Position
from movewright.ahrbol.moves import CELL, KINDS

_BARE = ("call", "pass", "yes", "no")
_WORDS = {
    "pas": "pass", "p": "pass", "ja": "yes", "j": "yes", "y": "yes", "nee": "no", "n": "no",
    "ahrbol": "call", "ahrbol!": "call", "roep": "call", "antwoord": "answer", "draai": "turn",
    "kies": "pick", "vraag": "ask", "raad": "guess", "betwist": "dispute", "stop": "quit",
    "exit": "quit", "q": "quit", "pauze": "pause", "hulp": "help", "?": "help", "tip": "hint",
    "vragen": "questions", "antwoorden": "answers", "bewaar": "save",
}  # fmt: skip
"""The other ways to type a move or a command."""


def split_command(typed: str) -> tuple[str, str]:
    """The first word in English, and the rest."""
    first, _, rest = typed.strip().partition(" ")
    return _WORDS.get(first.casefold(), first.casefold()), rest.strip()


def find_questions(position: Position, typed: str) -> dict[int, str]:
    """The deck's open questions that hold all the words, by their number in the deck."""
    asked = {question.move.words for question in position.asked}
    wanted = re.findall(r"\w+", typed.casefold())
    found = {}
    for number, (key, fact) in enumerate(position.deck.facts.items(), 1):
        held = re.findall(r"\w+", f"{number} {fact[position.language].casefold()}")
        if key not in asked and all(any(w.startswith(part) for w in held) for part in wanted):
            found[number] = fact[position.language]
    return found


def read_moves(position: Position, typed: str) -> list[Move]:
    """Two cards of Pairs may come on one line. Raises NotationError."""
    kind, rest = split_command(typed)
    if kind in KINDS and not (kind in _BARE and rest):
        typed = rest
    else:
        kind = {"turn": "turn", "pick": "pick", "ask": "ask"}.get(position.phase, "answer")
    if kind == "turn":
        return [Move.parse(f"turn {cell}") for cell in typed.replace(",", " ").split()[:2] or [""]]
    if backwards := re.fullmatch(rf"(.+?)[ ,]+(?:(?:on|op) )?({CELL})", typed.strip()):
        typed = f"{backwards[2]} {backwards[1]}" if kind in ("answer", "pick") else typed
    facts = list(position.deck.facts)
    if kind == "ask" and re.fullmatch("[1-9][0-9]{0,2}", typed) and int(typed) <= len(facts):
        typed = facts[int(typed) - 1]
    return [Move.parse(f"{kind} {typed}")]
