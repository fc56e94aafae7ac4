// Playing cards, for the games that have them.

import { h, range, svg } from "./dom.js";
import { form, t, tn } from "./i18n.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = ["c", "d", "h", "s"];

const PIPS = {
  c: "M0-9a4.3 4.3 0 0 1 3.4 6.9A4.3 4.3 0 1 1 1 3.6C1.2 6 2 8 3.5 9h-7C-2 8-1.2 6-1 3.6A4.3 4.3 0 1 1-3.4-2.1 4.3 4.3 0 0 1 0-9z",
  d: "M0-10Q3-4 7.5 0 3 4 0 10-3 4-7.5 0-3-4 0-10z",
  h: "M0 9C-4 4-9 1-9-4a4.6 4.6 0 0 1 9-1.3A4.6 4.6 0 0 1 9-4C9 1 4 4 0 9z",
  s: "M0-10C4-5 8.5-2.5 8.5 2A4 4 0 0 1 1 3.8C1.2 6 2 8 3.5 9h-7C-2 8-1.2 6-1 3.8A4 4 0 0 1-8.5 2C-8.5-2.5-4-5 0-10z",
};

export const rankSign = (rank) => form(rank, "sign");

export const rankName = (rank) =>
  ({ J: t("jack"), Q: t("queen"), K: t("king"), A: t("ace"), X: t("joker") })[rank] ?? rank;

export function cardName(card) {
  const suit = { c: t("clubs"), d: t("diamonds"), h: t("hearts"), s: t("spades") }[card.at(-1)];
  return t("{rank} of {suit}", { rank: rankName(card.slice(0, -1)), suit });
}

const pip = (suit) =>
  svg("svg", { class: "pip", viewBox: "-10 -10 20 20" }, svg("path", { d: PIPS[suit] }));

export function cardFace(card) {
  const suit = card.at(-1);
  const attributes = { class: ["card", `suit-${suit}`], role: "img", "aria-label": cardName(card) };
  return h("span", attributes, h("b", {}, rankSign(card.slice(0, -1))), pip(suit));
}

export const cardBack = () => h("span", { class: "card back", "aria-hidden": true });

/** A hand that others hold. */
export const fan = (count) => h("span", { class: "fan" }, range(Math.min(count, 12)).map(cardBack));

/** Each of `kinds`, with a dot for each of its copies in `unseen`. */
export function unseenCards(kinds, unseen, face) {
  const kind = (card) => {
    const count = unseen.filter((other) => other === card).length;
    const label = tn(count, "{n} unseen card", "{n} unseen cards");
    const dots = range(count).map(() => h("i"));
    return h(
      "span",
      { class: !count && "none" },
      face(card),
      h("span", { class: "copies", role: "img", "aria-label": label }, dots),
    );
  };
  return h("div", { class: "unseen" }, kinds.map(kind));
}
