// Shows a game's rules.
//
// A game's `howToPlay(offer)` gives a list of parts. A part is a paragraph's text, a `{ title }`,
// or `{ terms }`: pairs of a word and what it means.

import { button, h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { openDialog } from "./notices.js";

function drawPart(part) {
  if (part.title) return h("h3", {}, part.title);
  if (!part.terms) return h("p", {}, part);
  const pair = ([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)];
  return h("dl", {}, part.terms.map(pair));
}

export const drawRules = (parts, attributes = {}) =>
  h("div", { class: "rules", ...attributes }, parts.map(drawPart));

/** `onopen` lets a game with a clock stop it. */
export function rulesButton(game, onopen = undefined) {
  function open() {
    onopen?.();
    // With the focus, the arrow keys scroll it.
    const rules = drawRules(game.howToPlay(game.offer), { tabindex: 0 });
    openDialog(`${game.title}: ${t("How to play")}`, rules);
  }
  const label = [icon("book"), t("Rules")];
  return game.howToPlay && button(`${game.name} rules`, label, open, { class: "small quiet" });
}
