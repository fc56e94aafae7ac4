// GameOne's rules, for a player at the table.

import { t } from "/js/i18n.js";

export const howToPlay = () => [
  t(
    "White and grey each race ten pawns round the ring, to their two home rows. Two start on the board. Four players form two teams, and partners share their pawns.",
  ),
  { title: t("A turn") },
  t(
    "Everyone gets six cards from a deck of their own, and six more when all hands are empty. Play one card, even if it hurts you. If you cannot, fold: show your hand and wait for the next deal.",
  ),
  t(
    "Once in a game, before your first card of a deal, you may change a bad hand for six new cards.",
  ),
  { title: t("The cards") },
  {
    terms: [
      [t("Ace"), t("A new pawn on your first start square, or 1 forward.")],
      [t("King"), t("A new pawn on your second start square, or 2 forward.")],
      [t("Queen"), t("12 forward.")],
      [t("Jack"), t("Your pawn changes places with one of the other colour that is not safe.")],
      ["10", t("10 forward. Every pawn that it passes is sent back, yours too.")],
      ["6", t("A pawn of the other colour goes 6 forward.")],
      ["5", t("5 forward, or shared by two pawns: 1 and 4, 2 and 3, or 2 forward and 3 back.")],
      ["3", t("3 forward or 3 back.")],
      ["2 4 7 8 9", t("That many forward.")],
      [t("Joker"), t("A pawn of either colour 1 to 5 forward, or one of the other colour 3 back.")],
    ],
  },
  { title: t("The squares") },
  t(
    "Pawns jump over each other. Land on one, of either colour, and it is sent back to its reserve.",
  ),
  {
    terms: [
      [t("Red"), t("A pawn that lands here is sent back.")],
      [
        t("Safe"),
        t(
          "On a start square or safe square of its own colour, a pawn cannot be landed on or swept away. A 6 or a joker can still move it.",
        ),
      ],
      [
        t("Home"),
        t(
          "Each home row fills in order, from 1 to 5, and only on an empty square. Nothing moves a pawn that is home.",
        ),
      ],
      [
        t("Parked"),
        t(
          "One pawn of yours at a time may stand on an empty square of the other colour's home rows. It cannot be sent back or swapped there, but a 6 or a joker can move it.",
        ),
      ],
    ],
  },
  { title: t("The end") },
  t(
    "Each pawn home is a point, and the first full row is one more. When a colour has all ten home, the most points win. In the short game, the first full row wins.",
  ),
];
