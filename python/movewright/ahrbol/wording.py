"""What the table says, in English and in Dutch."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeAlias

from movewright.ahrbol.events import Event
from movewright.core.errors import IllegalMove, OptionError
from movewright.core.phrases import listed, quote

LANGUAGES: Final = ("en", "nl")
Phrases: TypeAlias = dict[str, tuple[str, str]]
"""By key: the English and the Dutch."""

TITLES: Final[Phrases] = {
    "abc": ("ABC", "ABC"),
    "pairs": ("Pairs", "Zoek de Paren"),
    "speed": ("Speed", "Snelspel"),
    "chain": ("Word chain", "Woordketting"),
    "memory": ("Memory", "Geheugen"),
    "olympiad": ("Olympiad", "Olympiade"),
}
COLOURS: Final[Phrases] = {
    "white": ("white", "wit"),
    "green": ("green", "groen"),
    "yellow": ("yellow", "geel"),
    "blue": ("blue", "blauw"),
    "purple": ("purple", "paars"),
    "red": ("red", "rood"),
}
BORDER_BY_NAME: Final = {name: border for border, names in COLOURS.items() for name in names}

EVENTS: Final[Phrases] = {
    "start": ("{words} begins.", "{words} begint."),
    "tie_break": (
        "It is a tie for first place. One round of ABC decides.",
        "Gelijkspel om de eerste plaats. Eén ronde ABC beslist.",
    ),
    "roll": ("{name} rolls {words}.", "{name} gooit {words}."),
    "call": ("{name} calls AHRBOL!", "{name} roept AHRBOL!"),
    "together": (
        "Nobody can tell who was first, so the turn is played again.",
        "Niemand weet wie eerst was, dus de beurt wordt overgespeeld.",
    ),
    "gives_up": ("{name} finds nothing.", "{name} vindt niets."),
    "nobody": ("Nobody finds anything.", "Niemand vindt iets."),
    "answer": ("{name} points at {cell}: {words}.", "{name} wijst {cell} aan: {words}."),
    "no_answer": ("{name} has no answer.", "{name} heeft geen antwoord."),
    "right": ("That is right.", "Dat is goed."),
    "wrong_letter": ("That starts with the wrong letter.", "Dat begint met de verkeerde letter."),
    "used": ("That is in the chain already.", "Dat zit al in de ketting."),
    "jury": (
        "The deck does not list '{words}' on that card, so the jury decides.",
        "Het spel kent '{words}' niet op die kaart, dus de jury beslist.",
    ),
    "vote_yes": ("{name} votes yes.", "{name} stemt ja."),
    "vote_no": ("{name} votes no.", "{name} stemt nee."),
    "vote_pass": ("{name} leaves it to the others.", "{name} laat het aan de anderen over."),
    "split_jury": (
        "The jury is split, so {name} settles it.",
        "De stemmen staken, dus {name} beslist.",
    ),
    "accepted": ("The jury accepts it.", "De jury keurt het goed."),
    "rejected": ("The jury rejects it.", "De jury keurt het af."),
    "out": ("{name} is out for this round.", "{name} ligt er deze ronde uit."),
    "all_out": (
        "Everyone is out, so all are back in.",
        "Iedereen ligt eruit, dus iedereen doet weer mee.",
    ),
    "point": ("A point for {name}.", "Een punt voor {name}."),
    "new_pile": (
        "The cards that were won are shuffled into a new pile.",
        "De gewonnen kaarten worden tot een nieuwe stapel geschud.",
    ),
    "new_field": ("A new field is laid.", "Er wordt een nieuw veld gelegd."),
    "turned": ("{name} turns {cell}: {words}.", "{name} draait {cell} om: {words}."),
    "pair": ("A pair!", "Een paar!"),
    "no_pair": ("No pair.", "Geen paar."),
    "no_pair_left": (
        "The field holds no pair, so it is dealt again.",
        "Er ligt geen paar, dus het veld wordt opnieuw gelegd.",
    ),
    "time_up": ("Time is up.", "De tijd is om."),
    "cards_turned": ("Everyone turns up a card.", "Iedereen draait een kaart om."),
    "dropped": (
        "{name} has no card left, and is out of this game.",
        "{name} heeft geen kaart meer en ligt uit dit spel.",
    ),
    "table_dealt": (
        "Nobody has a card, so the table is shuffled and dealt.",
        "Niemand heeft nog een kaart, dus de tafel wordt geschud en gedeeld.",
    ),
    "new_chain": ("{name} starts a new chain.", "{name} begint een nieuwe ketting."),
    "letter": ("{name} needs a word with {words}.", "{name} zoekt een woord met een {words}."),
    "to_pick": ("{name} leads, and picks a secret thing.", "{name} leidt en kiest iets geheims."),
    "picked": ("{name} has picked.", "{name} heeft gekozen."),
    "ask": ("{name} asks: {words}", "{name} vraagt: {words}"),
    "guess": ("{name} guesses: {words}.", "{name} raadt: {words}."),
    "wrong_guess": ("That is not it.", "Dat is het niet."),
    "unlisted_guess": (
        "The deck does not list '{words}' on this field, so {name} says whether that is it.",
        "Het spel kent '{words}' niet op dit veld, dus {name} zegt of het klopt.",
    ),
    "reply_yes": ("{name} says yes.", "{name} zegt ja."),
    "reply_no": ("{name} says no.", "{name} zegt nee."),
    "reply_pass": (
        "{name} cannot tell. That costs nothing: try something else.",
        "{name} weet het niet. Dat kost niets: probeer iets anders.",
    ),
    "chances": ("Chances left: {words}.", "Kansen over: {words}."),
    "reveal": ("The secret was on {cell}: {words}.", "Het geheim lag op {cell}: {words}."),
    "agrees": ("{name} has no objection.", "{name} heeft geen bezwaar."),
    "dispute": (
        "{name} disputes the answer to: {words}",
        "{name} betwist het antwoord op: {words}",
    ),
    "dispute_jury": (
        "The jury decides whether {name} answered rightly.",
        "De jury beslist of {name} goed heeft geantwoord.",
    ),
    "answer_stands": ("The answer stands.", "Het antwoord blijft staan."),
    "leader_wrong": (
        "{name} was wrong, so the game starts again.",
        "{name} had het mis, dus het spel begint opnieuw.",
    ),
    "wins": ("{name} wins {words}.", "{name} wint {words}."),
    "champion": ("{name} is the champion of the day!", "{name} is de kampioen van de dag!"),
    "too_long": (
        "The game has gone on too long, and ends as it stands.",
        "Het spel duurt te lang en eindigt met deze stand.",
    ),
}
_REFUSALS: Final[Phrases] = {
    "game-over": ("the game is over", "het spel is afgelopen"),
    "too-late": ("someone has called already", "er heeft al iemand geroepen"),
    "out": ("that player is out", "die speler ligt eruit"),
    "not-your-turn": ("it is another player's turn", "een andere speler is aan de beurt"),
    "wrong-phase": ("the moves now are: {}", "de zetten zijn nu: {}"),
    "no-card": ("there is no card on {}", "er ligt geen kaart op {}"),
    "already-turned": ("{} is face up already", "{} ligt al open"),
    "no-word": ("'{}' has no letter", "'{}' heeft geen letter"),
    "not-pictured": (
        "the secret has to be a whole picture on the field, by a name that the deck lists",
        "het geheim moet een heel plaatje op het veld zijn, met een naam die het spel kent",
    ),
    "about-place": (
        "a question may not be about where the thing lies",
        "een vraag mag niet gaan over waar het ligt",
    ),
    "asked-before": ("that has been asked: {}", "dat is al gevraagd: {}"),
    "no-such-answer": ("there is no answer number {}", "er is geen antwoord nummer {}"),
    "disputed-before": ("that answer has been disputed", "dat antwoord is al betwist"),
    "dispute-later": (
        "only a jury can judge that answer, so dispute it when the secret is revealed",
        "alleen een jury kan dat antwoord beoordelen, dus betwist het als het geheim bekend is",
    ),
}


def say(phrases: Phrases, key: str, language: str) -> str:
    if language not in LANGUAGES:
        raise OptionError(f"{quote(str(language))} is no language; use {listed(LANGUAGES, 'or')}")
    return phrases[key][LANGUAGES.index(language)]


def sentence(event: Event, names: Sequence[str], language: str = "en") -> str:
    """An event in words. It is plain text, and may hold whatever a player typed."""
    words = event.words or ""
    if event.kind in ("start", "wins"):
        words = say(TITLES, words, language)
    elif event.kind == "turned":
        words = say(COLOURS, words, language)
    elif event.kind == "roll":
        words = " ".join(words)
    name = "" if event.seat is None else names[event.seat]
    return say(EVENTS, event.kind, language).format(name=name, cell=event.cell, words=words)


def refusal(reason: str, language: str, detail: str = "", cells: Iterable[Any] = ()) -> IllegalMove:
    return IllegalMove(reason, say(_REFUSALS, reason, language).format(detail), cells)
