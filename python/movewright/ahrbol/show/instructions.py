"""Each game in a few sentences, for the start of it."""

from typing import Final

from movewright.ahrbol.wording import Phrases

HOW_TO_PLAY: Final[Phrases] = {
    "abc": (
        "Find something that starts with one of the four letters. Only the first to call AHRBOL! "
        "may answer, and a wrong answer puts you out until someone scores.",
        "Zoek iets dat met een van de vier letters begint. Alleen wie het eerst AHRBOL! roept mag "
        "antwoorden. Na een fout antwoord lig je eruit tot iemand scoort.",
    ),
    "pairs": (
        "Turn two cards. If their borders have one colour, you score and go again.",
        "Draai twee kaarten om. Hebben de randen dezelfde kleur, dan scoor je en mag je nog eens.",
    ),
    "speed": (
        "Everyone turns up a card. Within 30 seconds, find something on any of them that starts "
        "with one of the four letters, and be the first to call AHRBOL!",
        "Iedereen draait een kaart om. Zoek binnen 30 seconden op een van die kaarten iets dat met "
        "een van de vier letters begint, en roep als eerste AHRBOL!",
    ),
    "chain": (
        "You have 30 seconds to name a thing that starts with the last letter of the last word. "
        "No thing counts twice. The last player left scores.",
        "Je hebt 30 seconden om iets te noemen dat begint met de laatste letter van het vorige "
        "woord. Niets telt twee keer. Wie overblijft, scoort.",
    ),
    "memory": (
        "The leader picks a secret thing. Ask yes/no questions, or guess. A yes is free; a no "
        "costs one of 25 chances and ends your turn.",
        "De leider kiest in het geheim iets op het veld. Stel ja/nee-vragen, of raad. Een ja is "
        "gratis; een nee kost een van de 25 kansen en beëindigt je beurt.",
    ),
}
