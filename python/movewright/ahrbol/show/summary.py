"""How a position stands, in a few lines that a terminal and a picture share."""

from collections.abc import Iterator, Sequence
from typing import Final

from movewright.ahrbol.rules.memory import wording
from movewright.ahrbol.rules.verdicts import wanted_letters
from movewright.ahrbol.state import State
from movewright.ahrbol.wording import TITLES
from movewright.core.language import in_language
from movewright.core.messages import joined, msg

_ANSWERS: Final = {True: msg("yes"), False: msg("no"), None: "..."}
_LINKS_SHOWN = 5


def heading(view: State) -> str:
    parts: list[str] = [TITLES[game] for game in dict.fromkeys((view.rules.variant, view.game))]
    if view.game != "memory":
        parts += [msg("tie-break") if view.is_tie_break else msg("first to {}", view.rules.target)]
    return in_language(view.language, "Ahrbol: " + joined(", ", parts))


def standings(view: State, names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        notes = {
            msg("won {}"): view.games_won[seat],
            msg("{} cards"): view.stacks and len(view.stacks[seat]),
            msg("leader"): seat == view.leader,
            msg("out"): seat not in view.contenders,
        }
        told = joined(", ", (note.format(n) for note, n in notes.items() if n))
        score = name + f": {view.points[seat]}"
        yield in_language(view.language, msg("{} ({})", score, told) if told else score)


def task(view: State, *, with_secret: bool = True) -> str:
    """What the search is for."""
    language, links = view.language, [link.text for link in view.chain]
    secret = view.secret and with_secret and view.rules.deck.things[view.secret]
    facts = {
        msg("Letters: {}"): " ".join(wanted_letters(view)),
        msg("Chain: {}"): " > ".join(["..."] * (len(links) > _LINKS_SHOWN) + links[-_LINKS_SHOWN:]),
        msg("Chances: {}"): view.game == "memory" and str(view.chances),
        msg("Secret: {}"): secret and secret.name(language),
    }
    told = (label.format(fact) for label, fact in facts.items() if fact)
    return in_language(language, joined("    ", told))


def answers_so_far(view: State) -> Iterator[str]:
    for number, (move, answer, _) in enumerate(view.asked, 1):
        question = wording(view, move) + "?" * (move.kind == "guess")
        yield f"{number}. {question} " + in_language(view.language, _ANSWERS[answer])
