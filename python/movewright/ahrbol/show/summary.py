"""How a position stands, in a few lines that a terminal and a picture share."""

from collections.abc import Iterator, Sequence
from typing import Final

from movewright.ahrbol.rules.memory import wording
from movewright.ahrbol.rules.verdicts import wanted_letters
from movewright.ahrbol.state import State
from movewright.ahrbol.wording import TITLES, Phrases, say

_WORDS: Final[Phrases] = {
    "target": ("first to {}", "tot {}"),
    "tie_break": ("tie-break", "beslissingsronde"),
    "won": ("won {}", "{} gewonnen"),
    "cards": ("{} cards", "{} kaarten"),
    "leader": ("leader", "leider"),
    "out": ("out", "eruit"),
    "letters": ("Letters: {}", "Letters: {}"),
    "chain": ("Chain: {}", "Ketting: {}"),
    "chances": ("Chances: {}", "Kansen: {}"),
    "secret": ("Secret: {}", "Geheim: {}"),
    "True": ("yes", "ja"),
    "False": ("no", "nee"),
    "None": ("...", "..."),
}
_LINKS_SHOWN = 5


def heading(view: State) -> str:
    language = view.language
    games = dict.fromkeys((view.rules.variant, view.game))
    title = "Ahrbol: " + ", ".join(say(TITLES, game, language) for game in games)
    if view.game == "memory":
        return title
    goal = say(_WORDS, "tie_break" if view.is_tie_break else "target", language)
    return f"{title}, {goal.format(view.rules.target)}"


def standings(view: State, names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        notes = {
            "won": view.games_won[seat],
            "cards": view.stacks and len(view.stacks[seat]),
            "leader": seat == view.leader,
            "out": seat not in view.contenders,
        }
        told = [say(_WORDS, key, view.language).format(n) for key, n in notes.items() if n]
        yield f"{name}: {view.points[seat]}" + (f" ({', '.join(told)})" if told else "")


def task(view: State, *, with_secret: bool = True) -> str:
    """What the search is for."""
    language, links = view.language, [link.text for link in view.chain]
    secret = view.secret and with_secret and view.rules.deck.things[view.secret]
    facts = {
        "letters": " ".join(wanted_letters(view)),
        "chain": " > ".join(["..."] * (len(links) > _LINKS_SHOWN) + links[-_LINKS_SHOWN:]),
        "chances": view.game == "memory" and str(view.chances),
        "secret": secret and secret.name(language),
    }
    return "    ".join(
        say(_WORDS, key, language).format(fact) for key, fact in facts.items() if fact
    )


def answers_so_far(view: State) -> Iterator[str]:
    for number, (move, answer, _) in enumerate(view.asked, 1):
        question = wording(view, move) + "?" * (move.kind == "guess")
        yield f"{number}. {question} {say(_WORDS, str(answer), view.language)}"
