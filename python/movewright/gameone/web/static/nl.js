export const DUTCH = {
  "Race ten pawns home with playing cards, alone or in teams. The board is a stand-in.":
    "Breng tien pionnen thuis met speelkaarten, alleen of in teams. Het bord is zelfbedacht.",
  "With four, players 1 and 3 share the white pawns.":
    "Met vier delen speler 1 en 3 de witte pionnen.",
  "The board": "Het bord",
  "The stand-in. To use your own, edit the template and choose that file.":
    "Het zelfbedachte bord. Pas voor je eigen bord het voorbeeld aan, en kies dat bestand.",
  "The game ends with": "Het spel eindigt bij",
  "Ten pawns home": "Tien pionnen thuis",
  "The first full row": "De eerste volle rij",
  "The board is a stand-in, not the published one.":
    "Het bord is zelfbedacht, niet het uitgegeven bord.",

  "white": "wit",
  "grey": "grijs",
  "The ring": "Het bord",
  "Reserve": "Voorraad",
  "Deal {n}": "Ronde {n}",
  "red square": "rood vak",
  "start of {colour}": "start van {colour}",
  "safe for {colour}": "veilig voor {colour}",
  "home of {colour}": "thuis van {colour}",
  "pawn of {colour}": "pion van {colour}",

  "in / 1": "op / 1",
  "in / 2": "op / 2",
  "swap": "ruil",
  "split": "splits",
  "theirs": "ander",
  "sweep": "veeg",

  "Pick a card.": "Kies een kaart.",
  "Tap a lit pawn.": "Tik op een verlichte pion.",
  "Tap the second pawn.": "Tik op de tweede pion.",
  "Tap where it goes.": "Tik op het vak waar hij heen gaat.",
  "No card can be played.": "Er kan geen kaart worden gespeeld.",
  "Fold": "Weggooien",
  "Bad hand": "Pechhand",
  "bad hand unused": "pechhand ongebruikt",
  "With this card": "Met deze kaart",

  "Tap pawns onto the ring, and your cards.": "Tik pionnen op het bord, en kies je kaarten.",
  "This turn": "Deze beurt",
  "To move": "Aan de beurt",
  "Used": "Gebruikt",
  "Unused": "Ongebruikt",
};
