// What the coach says of a move: its grade, why another is better, and what follows.

import { h } from "../dom.js";
import { decimal, signed, t } from "../i18n.js";

const gradeNames = () => ({
  forced: t("Forced"),
  best: t("Best move"),
  good: t("Good"),
  inaccuracy: t("Inaccuracy"),
  mistake: t("Mistake"),
  blunder: t("Blunder"),
});

export const gradeBadge = (grade) => h("span", { class: ["grade", grade] }, gradeNames()[grade]);

/** `lead` says which two moves it is about. */
export const reason = (lead, contrast) =>
  contrast && h("p", { class: "contrast" }, h("b", {}, lead), " ", contrast.sentence);

/** For a verdict, or a judged turn. A loss within the error is not said to be one. */
export function whyBetter({ grade, lost, contrast }) {
  const isClear = lost > 0 || grade !== "good";
  return reason(isClear ? t("The best move:") : t("Too close to call. The other move:"), contrast);
}

export const turnLine = (entry, scene, ...more) =>
  h(
    "li",
    { value: entry.number },
    h("span", {}, h("b", {}, entry.subject), " ", entry.words),
    scene.piece?.(entry),
    more,
  );

export const sequelList = (sequel, scene) =>
  sequel?.turns.length > 0 && [
    h("h3", {}, sequel.is_proven ? t("The proven line") : t("A likely sequel")),
    h(
      "ol",
      { class: "log sequel" },
      sequel.turns.map((entry) => turnLine(entry, scene)),
    ),
  ];

export const thinking = (label, ...more) =>
  h(
    "div",
    { class: "panel thinking" },
    h("span", {}, label),
    h("span", { class: "progress" }),
    more,
  );

export const grid = (headings, rows) =>
  h(
    "table",
    { class: "figures-grid" },
    h(
      "tr",
      {},
      headings.map((heading) => h("th", {}, heading)),
    ),
    rows.map((cells) =>
      h(
        "tr",
        {},
        cells.map((cell) => h("td", {}, cell)),
      ),
    ),
  );

/** In points. A player whose hand is not known is left out. */
export function playerGrid(players) {
  const cells = ({ name, lost, lost_a_turn: each, luck }) => [
    name,
    decimal(lost),
    each !== null && decimal(each, 2),
    luck !== null && signed(luck),
  ];
  const rows = players.filter(({ lost }) => lost !== null).map(cells);
  return rows.length > 0 && grid([t("In points"), t("Lost"), t("Per turn"), t("Luck")], rows);
}
