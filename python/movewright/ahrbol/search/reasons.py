"""Why a hint gives a move, in English and in Dutch."""

from typing import Final

from movewright.ahrbol.wording import Phrases, say

_REASONS: Final[Phrases] = {
    "whole": ("{0} {1}", "{0} {1}"),
    "part": ("part of {0} {1}", "deel van {0} {1}"),
    "nothing": ("The deck lists no answer here.", "Het spel kent hier geen antwoord."),
    "your_call": ("The deck cannot tell: you decide.", "Het spel weet het niet: jij beslist."),
    "unranked": ("It is not among the moves that are ranked.", "Deze zet is niet beoordeeld."),
    "by_the_deck": ("So say the deck's facts.", "Volgens de feiten van het spel."),
    "known_pair": ("It makes a pair with {0}.", "Het is een paar met {0}."),
    "unseen_card": (
        "Not seen yet: a pair this turn has a chance of {0}.",
        "Nog niet gezien: de kans op een paar in deze beurt is {0}.",
    ),
    "seen_card": (
        "Seen before: a pair this turn has a chance of {0}.",
        "Al gezien: de kans op een paar in deze beurt is {0}.",
    ),
    "stuck": (
        "Nothing left starts with {0}, so the next player is stuck.",
        "Niets begint nog met een {0}, dus de volgende speler zit vast.",
    ),
    "chain_won": (
        "Replies with {0}: {1}. You have the last word within {2} words, whatever is said.",
        "Antwoorden met een {0}: {1}. Je hebt binnen {2} woorden hoe dan ook het laatste woord.",
    ),
    "chain_lost": (
        "Replies with {0}: {1}. You can be left stuck within {2} words.",
        "Antwoorden met een {0}: {1}. Je kunt binnen {2} woorden vastgezet worden.",
    ),
    "unsettled": (
        "Replies with {0}: {1}. The search did not finish; it looked {2} words ahead.",
        "Antwoorden met een {0}: {1}. Het zoeken is niet af; het keek {2} woorden vooruit.",
    ),
    "question": (
        "Yes for {0} of {1} things. Chances to find it: {2} on average, {3} at most.",
        "Ja voor {0} van de {1} dingen. Kansen om het te vinden: gemiddeld {2}, hoogstens {3}.",
    ),
    "the_thing": ("Nothing else fits the answers as well.", "Niets past beter bij de antwoorden."),
    "secret": (
        "Things that no question of the deck tells from it: {0}.",
        "Dingen die geen vraag van het spel ervan onderscheidt: {0}.",
    ),
}


def reason(key: str, language: str, *facts: object) -> str:
    return say(_REASONS, key, language).format(*facts)
