// Qwirkle's rules, for a player at the table.

import { t } from "/js/i18n.js";

export const howToPlay = () => [
  t(
    "Two to four players each hold six tiles. There are 108: six shapes in six colours, three of each.",
  ),
  t(
    "Tiles that touch in a row or a column form a line. A line has one colour or one shape, and never the same tile twice.",
  ),
  t("Whoever can make the longest line from their hand opens with it."),
  { title: t("A turn") },
  {
    terms: [
      [
        t("Laying"),
        t(
          "Add one or more tiles to one line, touching what is on the board. Every line that they cross must be right too. Fill your hand from the bag.",
        ),
      ],
      [
        t("Trading"),
        t("Or change tiles for new ones, as far as the bag has them. That scores nothing."),
      ],
      [t("Passing"), t("Only when the bag is empty and none of your tiles fits.")],
    ],
  },
  { title: t("Scoring") },
  t(
    "Each line that you make or extend gives a point for every tile in it, so one tile can count in two lines. A line of six is a Qwirkle, and gives 12.",
  ),
  { title: t("The end") },
  t(
    "Once the bag is empty, the first player out of tiles gets 6 more and the game stops. It stops without that bonus if no tile fits any more, or after ten rounds in which none is laid. The most points win.",
  ),
];
