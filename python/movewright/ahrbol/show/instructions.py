"""Each game in a few sentences, for the start of it."""

from typing import Final

from movewright.core.messages import msg

HOW_TO_PLAY: Final = {
    "abc": msg(
        "Find something that starts with one of the four letters. Only the first to call AHRBOL! "
        "may answer, and a wrong answer puts you out until someone scores."
    ),
    "pairs": msg("Turn two cards. If their borders have one colour, you score and go again."),
    "speed": msg(
        "Everyone turns up a card. Within 30 seconds, find something on any of them that starts "
        "with one of the four letters, and be the first to call AHRBOL!"
    ),
    "chain": msg(
        "You have 30 seconds to name a thing that starts with the last letter of the last word. "
        "No thing counts twice. The last player left scores."
    ),
    "memory": msg(
        "The leader picks a secret thing. Ask yes/no questions, or guess. A yes is free; a no "
        "costs one of 25 chances and ends your turn."
    ),
}
