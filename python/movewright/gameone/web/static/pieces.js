// Pawns and cards. White and grey differ in lightness and in their crown.

import { RANKS, rankName, rankSign } from "/js/cards.js";
import { button, h, svg } from "/js/dom.js";
import { t } from "/js/i18n.js";

export const COLOURS = ["white", "grey"];

export const KINDS = [...RANKS, "X"];

export const colourName = (side) => [t("white"), t("grey")][side];

export const pawn = (side, attributes = {}) =>
  svg(
    "g",
    { class: `pawn ${COLOURS[side]}`, ...attributes },
    svg("circle", { class: "shade", r: 0.42, cy: 0.06 }),
    svg("circle", { class: "base", r: 0.41 }),
    side
      ? svg("path", { class: "crown", d: "M0-.2.2 0 0 .2-.2 0z" })
      : svg("circle", { class: "crown", r: 0.18 }),
  );

export const pawnPicture = (side) =>
  svg(
    "svg",
    {
      class: "pawn-picture",
      viewBox: "-0.5 -0.5 1 1",
      role: "img",
      "aria-label": colourName(side),
    },
    pawn(side),
  );

// A reminder on the face. The legal moves come from the server.
const reminders = () => ({
  A: t("in / 1"),
  K: t("in / 2"),
  Q: "+12",
  J: t("swap"),
  X: t("joker"),
  3: "±3",
  5: t("split"),
  6: t("theirs"),
  10: t("sweep"),
});

export function card(rank) {
  const attributes = {
    class: ["card", rank === "X" && "joker"],
    role: "img",
    "aria-label": rankName(rank),
  };
  return h(
    "span",
    attributes,
    h("b", {}, rank === "X" ? "★" : rankSign(rank)),
    h("small", {}, reminders()[rank] ?? `+${rank}`),
  );
}

/** One of each card. `look(rank)` gives the attributes of its button. */
export const pack = (onpick, look = () => ({ class: "bare tap" })) =>
  h(
    "div",
    { class: "pack", "data-arrows": true },
    KINDS.map((rank) =>
      button(`pack ${rank}`, card(rank), () => onpick(rank), look(rank)),
    ),
  );
