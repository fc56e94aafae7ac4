// The table: the pile, the row, and the matches in front of each player.

import { RANKS, SUITS, cardBack, cardFace, fan, unseenCards } from "/js/cards.js";
import { button, h } from "/js/dom.js";
import { t, tn } from "/js/i18n.js";
import { panel } from "/js/turns/panels.js";

/**
 * `thing(tap, content, place)` makes what can be tapped, with the name that the server's moves have
 * for it. `adder(zone, seat)` gives what follows the row and each table.
 */
export function drawTable(view, thing, adder = () => null) {
  const { position, names } = view;
  const { row } = position;
  const pile = h(
    "span",
    {
      class: "pile",
      role: "img",
      "aria-label": t("The pile, {n} cards", { n: position.pile_size }),
    },
    cardBack(),
    h("b", {}, position.pile_size),
  );
  const discards = row.map((card, index) =>
    thing(`row ${row.length - index}`, cardFace(card), { zone: "row", index }),
  );
  const round = t("Round {n} of {total}", { n: position.round, total: position.rounds });
  const middle = h(
    "div",
    { class: "middle" },
    h("h2", {}, round),
    h(
      "div",
      { class: "draws" },
      thing("pile", pile),
      h("div", { class: "row", role: "group", "aria-label": t("The row") }, discards, adder("row")),
    ),
  );
  const own = view.seats?.filter((seat) => seat === "human").length > 1 ? 0 : position.seat;
  const others = names.slice(1).map((_, n) => (own + n + 1) % names.length);
  const seat = (number) => drawSeat(view, number, thing, adder);
  return h(
    "div",
    { class: "cloth", "data-arrows": true },
    h("div", { class: "others" }, others.map(seat)),
    middle,
    seat(own),
  );
}

/** One of each card. `look(card)` gives the attributes of its button. */
export function pack(onpick, look = () => ({ class: "bare tap" })) {
  const card = (name) => button(`pack ${name}`, cardFace(name), () => onpick(name), look(name));
  return h(
    "div",
    { class: "pack", "data-arrows": true },
    SUITS.map((suit) => RANKS.map((rank) => card(rank + suit))),
  );
}

export function unseenPanel({ position }) {
  const { unseen } = position;
  const line = (suit) => RANKS.map((rank) => rank + suit);
  const title = tn(unseen.length, "{n} unseen card", "{n} unseen cards");
  return !position.is_over && panel(title, unseenCards(SUITS.flatMap(line), unseen, cardFace));
}

function drawSeat({ position, names }, seat, thing, adder) {
  const size = position.hand_sizes[seat];
  const isHidden = seat !== position.seat || position.hand === null;
  const match = (pair, index) =>
    thing(`match ${seat} ${pair}`, h("span", { class: "match" }, pair.split("+").map(cardFace)), {
      zone: "table",
      seat,
      index,
    });
  const known =
    isHidden &&
    position.known[seat].length > 0 &&
    h("span", { class: "known" }, t("holds"), position.known[seat].map(cardFace));
  const facts = !position.is_over && [
    isHidden && fan(size),
    h("span", {}, tn(size, "{n} card", "{n} cards")),
    known,
    h(
      "span",
      { class: "standing" },
      t("{n} if the round ended now", { n: position.standings[seat] }),
    ),
  ];
  return h(
    "section",
    {
      class: ["seat", seat === position.to_move && !position.is_over && "moving"],
      "aria-label": names[seat],
    },
    h("header", {}, h("strong", {}, names[seat]), facts),
    h("div", { class: "matches" }, position.tables[seat].map(match), adder("table", seat)),
  );
}
