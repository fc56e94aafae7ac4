// Split's rules, for a player at the table.

import { t } from "/js/i18n.js";

export const howToPlay = () => [
  t(
    "Two to six players get nine half-cards each, from two packs. Two halves of the same rank are a match. One card lies face up, and starts the row.",
  ),
  { title: t("A turn") },
  {
    terms: [
      [
        "1",
        t(
          "Draw from the pile, or pick a card of the row and take all the later ones with it. You must play the card that you picked at once.",
        ),
      ],
      [
        "2",
        t(
          "Lay as many matches as you like. You may also upgrade anyone's match, by changing one half for a card that makes it better. The match is then yours, and the old half goes to your hand.",
        ),
      ],
      ["3", t("Discard a card to the row. Always keep one for this.")],
    ],
  },
  { title: t("The bonus of a match or an upgrade") },
  {
    terms: [
      [
        t("Weak match"),
        t(
          "Red with black. You may swap a match of yours for another player's that is just as good.",
        ),
      ],
      [t("Strong match"), t("Two suits of the same colour. You may draw from the pile.")],
      [t("Perfect match"), t("Two of the same card. You choose who marks a minus box.")],
    ],
  },
  { title: t("Scoring") },
  t(
    "A round is over when someone discards their last card, or the pile runs out. Mark a box of its rank for each of your matches, and a minus box for each card left in your hand.",
  ),
  t(
    "If someone goes out in their first turn, those who had no turn still lay their matches, without bonuses.",
  ),
  t(
    "Each rank scores its first open box on the sheet, and the first open minus box is taken off. The most points win, usually after three rounds.",
  ),
];
