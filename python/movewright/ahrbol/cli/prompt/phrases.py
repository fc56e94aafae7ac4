"""What the terminal says to the players, in English and in Dutch."""

from typing import Final

from movewright.ahrbol.wording import Phrases

PROMPTS: Final[Phrases] = {
    "search": (
        "Space calls AHRBOL! Type 'pass' if you see nothing.",
        "Spatie roept AHRBOL! Typ 'pas' als je niets ziet.",
    ),
    "search_keys": (
        "Your key calls AHRBOL! {}. Type 'pass' if nobody sees anything.",
        "Je toets roept AHRBOL! {}. Typ 'pas' als niemand iets ziet.",
    ),
    "answer": ("Type the card and the thing: B2 dog", "Typ de kaart en het ding: B2 hond"),
    "jury": ("Does '{}' count? yes or no", "Telt '{}'? ja of nee"),
    "dispute_jury": ("Was answer {} right? yes or no", "Klopte antwoord {}? ja of nee"),
    "turn": ("Type a card to turn: B2", "Typ een kaart om om te draaien: B2"),
    "open": ("Start with any thing: B2 dog", "Begin met wat je wilt: B2 hond"),
    "name": (
        "Type the card and the thing (B2 dog), or 'pass'.",
        "Typ de kaart en het ding (B2 hond), of 'pas'.",
    ),
    "pick": ("Type your secret thing: dog", "Typ je geheime ding: hond"),
    "ask": (
        "Type a word to find a question, then its number. Or 'guess dog', 'dispute 2'.",
        "Typ een woord om een vraag te zoeken, dan het nummer. Of 'raad hond', 'betwist 2'.",
    ),
    "reply": ("yes, no, or 'pass' if you cannot tell", "ja, nee, of 'pas' als je het niet weet"),
    "reveal": (
        "Type 'pass' to agree, or 'dispute 2' if answer 2 was wrong.",
        "Typ 'pas' als je het eens bent, of 'betwist 2' als antwoord 2 fout was.",
    ),
}
NOTES: Final[Phrases] = {
    "help": (
        "Also: hint, pause, answers, questions, save FILE, quit.",
        "Ook: hint, pauze, antwoorden, vragen, bewaar BESTAND, stop.",
    ),
    "go_on": ("Press Enter to go on.", "Druk op Enter om verder te gaan."),
    "too_small": ("Make this window larger.", "Maak dit venster groter."),
    "wait": ("It is not your turn.", "Je bent niet aan de beurt."),
    "call_first": ("Press your own key first.", "Druk eerst op je eigen toets."),
    "unclear": ("That is not clear. {}", "Dat is niet duidelijk. {}"),
    "choose": ("Choose one of the deck's questions.", "Kies een van de vragen van het spel."),
    "more": ("and {} more", "en nog {}"),
    "exists": ("{} exists; use a new name.", "{} bestaat al; kies een nieuwe naam."),
    "saved": ("The record is in {}.", "Het verslag staat in {}."),
    "unfinished": ("The game is unfinished.", "Het spel is niet uitgespeeld."),
    "certificate": (
        "The certificate is {}. Print it from a browser.",
        "De oorkonde is {}. Druk die af vanuit een browser.",
    ),
}
WORDS: Final = {
    "pas": "pass", "p": "pass", "ja": "yes", "j": "yes", "y": "yes", "nee": "no", "n": "no",
    "ahrbol": "call", "ahrbol!": "call", "roep": "call", "antwoord": "answer", "draai": "turn",
    "kies": "pick", "vraag": "ask", "raad": "guess", "betwist": "dispute", "stop": "quit",
    "exit": "quit", "q": "quit", "pauze": "pause", "hulp": "help", "?": "help", "tip": "hint",
    "vragen": "questions", "antwoorden": "answers", "bewaar": "save",
}  # fmt: skip
"""The other ways to type a move or a command."""
