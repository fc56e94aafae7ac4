"""What the table says."""

from collections.abc import Iterable, Sequence
from typing import Final

from movewright.ahrbol.moves import Event
from movewright.core.errors import IllegalMove
from movewright.core.language import in_language
from movewright.core.messages import msg, vocabulary

TITLES: Final = {
    "abc": msg("ABC"),
    "pairs": msg("Pairs"),
    "speed": msg("Speed"),
    "chain": msg("Word chain"),
    "memory": msg("Memory"),
    "olympiad": msg("Olympiad"),
}
COLOURS: Final = vocabulary("white", "green", "yellow", "blue", "purple", "red")

_EVENTS: Final = {
    "start": msg("{words} begins."),
    "tie_break": msg("It is a tie for first place. One round of ABC decides."),
    "roll": msg("{name} rolls {words}."),
    "call": msg("{name} calls AHRBOL!"),
    "together": msg("Nobody can tell who was first, so the turn is played again."),
    "gives_up": msg("{name} finds nothing."),
    "nobody": msg("Nobody finds anything."),
    "answer": msg("{name} points at {cell}: {words}."),
    "no_answer": msg("{name} has no answer."),
    "right": msg("That is right."),
    "wrong_letter": msg("That starts with the wrong letter."),
    "used": msg("That is in the chain already."),
    "jury": msg("The deck does not list '{words}' on that card, so the jury decides."),
    "vote_yes": msg("{name} votes yes."),
    "vote_no": msg("{name} votes no."),
    "vote_pass": msg("{name} leaves it to the others."),
    "split_jury": msg("The jury is split, so {name} settles it."),
    "accepted": msg("The jury accepts it."),
    "rejected": msg("The jury rejects it."),
    "out": msg("{name} is out for this round."),
    "all_out": msg("Everyone is out, so all are back in."),
    "point": msg("A point for {name}."),
    "new_pile": msg("The cards that were won are shuffled into a new pile."),
    "new_field": msg("A new field is laid."),
    "turned": msg("{name} turns {cell}: {words}."),
    "pair": msg("A pair!"),
    "no_pair": msg("No pair."),
    "no_pair_left": msg("The field holds no pair, so it is dealt again."),
    "time_up": msg("Time is up."),
    "cards_turned": msg("Everyone turns up a card."),
    "dropped": msg("{name} has no card left, and is out of this game."),
    "table_dealt": msg("Nobody has a card, so the table is shuffled and dealt."),
    "new_chain": msg("{name} starts a new chain."),
    "letter": msg("{name} needs a word with {words}."),
    "to_pick": msg("{name} leads, and picks a secret thing."),
    "picked": msg("{name} has picked."),
    "ask": msg("{name} asks: {words}"),
    "guess": msg("{name} guesses: {words}."),
    "wrong_guess": msg("That is not it."),
    "unlisted_guess": msg(
        "The deck does not list '{words}' on this field, so {name} says whether that is it."
    ),
    "reply_yes": msg("{name} says yes."),
    "reply_no": msg("{name} says no."),
    "reply_pass": msg("{name} cannot tell. That costs nothing: try something else."),
    "chances": msg("Chances left: {words}."),
    "reveal": msg("The secret was on {cell}: {words}."),
    "agrees": msg("{name} has no objection."),
    "dispute": msg("{name} disputes the answer to: {words}"),
    "dispute_jury": msg("The jury decides whether {name} answered rightly."),
    "answer_stands": msg("The answer stands."),
    "leader_wrong": msg("{name} was wrong, so the game starts again."),
    "wins": msg("{name} wins {words}."),
    "champion": msg("{name} is the champion of the day!"),
    "too_long": msg("The game has gone on too long, and ends as it stands."),
}
_REFUSALS: Final = {
    "game-over": msg("the game is over"),
    "too-late": msg("someone has called already"),
    "out": msg("that player is out"),
    "not-your-turn": msg("it is another player's turn"),
    "wrong-phase": msg("the moves now are: {}"),
    "no-card": msg("there is no card on {}"),
    "already-turned": msg("{} is face up already"),
    "no-word": msg("'{}' has no letter"),
    "not-pictured": msg(
        "the secret has to be a whole picture on the field, by a name that the deck lists"
    ),
    "about-place": msg("a question may not be about where the thing lies"),
    "asked-before": msg("that has been asked: {}"),
    "no-such-answer": msg("there is no answer number {}"),
    "disputed-before": msg("that answer has been disputed"),
    "dispute-later": msg(
        "only a jury can judge that answer, so dispute it when the secret is revealed"
    ),
}
# Each game in a few sentences, for the start of it.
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


def sentence(event: Event, names: Sequence[str], language: str = "en") -> str:
    """An event in words. It is plain text, and may hold whatever a player typed."""
    words = event.words or ""
    if event.kind in ("start", "wins"):
        words = TITLES[words]
    elif event.kind == "turned":
        words = COLOURS[words]
    elif event.kind == "roll":
        words = " ".join(words)
    name = "" if event.seat is None else names[event.seat]
    told = _EVENTS[event.kind].format(name=name, cell=event.cell, words=words)
    return in_language(language, told)


def refusal(
    reason: str, language: str, detail: str = "", cells: Iterable[object] = ()
) -> IllegalMove:
    return IllegalMove(reason, in_language(language, _REFUSALS[reason].format(detail)), cells)
