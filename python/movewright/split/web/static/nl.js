export const DUTCH = {
  "Match half-cards, take matches off the others, and fill your score sheet.":
    "Maak paren van halve kaarten, pak paren van de anderen af, en vul je scoreblad.",
  "The built-in one. To use your own, edit the template and choose that file.":
    "Het ingebouwde blad. Pas voor je eigen blad het voorbeeld aan, en kies dat bestand.",
  "Rounds": "Rondes",
  "A replaced half goes to": "Een vervangen helft gaat naar",

  "Round {n} of {total}": "Ronde {n} van {total}",
  "The pile, {n} cards": "De stapel, {n} kaarten",
  "The row": "De rij",
  "holds": "heeft",
  "{n} if the round ended now": "{n} als de ronde nu stopt",
  "Score sheet": "Scoreblad",
  "minus": "min",
  "Total": "Totaal",

  "Draw from the pile, or take from a lit card on.":
    "Pak van de stapel, of vanaf een verlichte kaart.",
  "Pick a card to match, upgrade or discard.": "Kies een kaart om te spelen of af te leggen.",
  "Tap what it goes with, or discard it.": "Tik op wat erbij past, of leg de kaart af.",
  "Play the card that you took: match or upgrade.":
    "Speel de kaart die je pakte: maak of verbeter een paar.",
  "A perfect match! Who marks a minus?": "Een perfect paar! Wie krijgt een min?",
  "A strong match: you may draw from the pile.": "Een sterk paar: je mag van de stapel pakken.",
  "A weak match: you may swap one of yours for one of theirs.":
    "Een zwak paar: je mag een paar met een ander ruilen.",
  "Minus for {name}": "Min voor {name}",
  "Skip the bonus": "Geen bonus",
  "Discard": "Afleggen",

  "Hand": "Hand",
  "Row": "Rij",
  "Match": "Paar",
  "Tap the cards in your hand.": "Tik op de kaarten in je hand.",
  "Tap the row, oldest card first.": "Tik de rij in, de oudste kaart eerst.",
  "Tap both halves of a match.": "Tik op beide helften van een paar.",
  "Tap a laid card to remove it.": "Tik op een gelegde kaart om hem weg te halen.",
  "The game so far": "Het spel tot nu toe",
  "Next to do": "Volgende stap",
  "Draw or take": "Pakken",
  "Match or discard": "Spelen of afleggen",
  "Round": "Ronde",
  "Cards of {name}": "Kaarten van {name}",
};
