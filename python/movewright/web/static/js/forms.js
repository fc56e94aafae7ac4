// The form for a new game: who plays, and the house rules.

import { button, fill, h, range } from "./dom.js";
import { download, toBase64 } from "./files.js";
import { t } from "./i18n.js";

export const botLabels = () => ({
  random: t("Random"),
  easy: t("Easy"),
  medium: t("Medium"),
  greedy: t("Greedy"),
  fast: t("Strong"),
  expert: t("Expert"),
});

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** `options` are pairs of a value and its label. */
export function select(key, options, chosen, attributes = {}) {
  const choices = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { "data-key": key, ...attributes }, choices);
}

export function seatSelect(seat, bots, isPerson) {
  const kinds = [
    ["human", t("Person")],
    ...bots.map((bot) => [bot, `${t("Bot")}: ${(botLabels()[bot] ?? bot).toLowerCase()}`]),
  ];
  return select(`seat ${seat}`, kinds, isPerson ? "human" : "medium", {
    "aria-label": t("Who plays seat {n}", { n: seat + 1 }),
  });
}

export const nameInput = (seat, attributes = {}) =>
  h("input", {
    "data-key": `name ${seat}`,
    maxlength: 60,
    "aria-label": t("Name of player {n}", { n: seat + 1 }),
    ...attributes,
  });

function seatRow(seat, bots) {
  const name = nameInput(seat);
  const kind = bots && seatSelect(seat, bots, seat === 0);
  const element = h(
    "div",
    { class: "seat-row" },
    h("span", { class: `seat-mark seat-${seat}` }, seat + 1),
    name,
    kind,
  );
  return { element, name, kind: () => (kind ? kind.value : "human") };
}

function suggestNames(rows) {
  const isAlone = rows.filter((row) => row.kind() === "human").length === 1;
  rows.forEach((row, seat) => {
    const isBot = row.kind() !== "human";
    const isOwn = isAlone || (seat === 0 && !row.element.querySelector("select"));
    const hasTwin = rows.some((other) => other !== row && other.kind() === row.kind());
    const botName = (botLabels()[row.kind()] ?? row.kind()) + (hasTwin ? ` ${seat + 1}` : "");
    row.name.placeholder = isBot ? botName : isOwn ? t("Me") : t("Player {n}", { n: seat + 1 });
  });
}

/** `rules` maps a house rule to its label and its input or select. Without `bots`, all are people. */
export function playersForm(offer, { note, rules = {}, bots = offer.bots } = {}) {
  const count = select(
    "players",
    offer.players.map((n) => [n, n]),
    offer.players[0],
  );
  const rows = range(Math.max(...offer.players)).map((seat) => seatRow(seat, bots));
  const seated = () => rows.slice(0, Number(count.value));
  const seats = h("div", { class: "seat-rows" });
  function update() {
    fill(
      seats,
      seated().map((row) => row.element),
    );
    suggestNames(seated());
  }
  const ruleFields = Object.values(rules).map(([label, control]) => field(label, control));
  const element = h(
    "div",
    { class: "form", onchange: update },
    note && h("p", { class: "faint" }, note),
    field(t("Players"), count),
    seats,
    ruleFields.length > 0 && h("details", {}, h("summary", {}, t("House rules")), ruleFields),
  );
  update();
  const agreed = () => Object.entries(rules).map(([key, [, control]]) => [key, control.value]);
  const settings = () => ({
    names: seated().map((row) => row.name.value.trim() || row.name.placeholder),
    seats: seated().map((row) => row.kind()),
    rules: Object.fromEntries(agreed().filter(([, value]) => value !== "")),
  });
  return { element, settings };
}

/** Adds the user's own board or sheet to a `form`. `kind` is its key in the request. */
export function withOwnFile(offer, { kind, label, note }, form = undefined) {
  const chosen = h("span", { class: "faint chosen-file" });
  const small = { class: "small" };
  let file;
  function take() {
    [file] = input.files;
    // Once it is empty, the same file can be chosen again after a fault is mended.
    input.value = "";
    fill(chosen, file ? [file.name, " ", button("drop file", t("Remove"), take, small)] : note);
  }
  const input = h("input", { type: "file", hidden: true, "data-key": kind, onchange: take });
  const saveTemplate = () => download(`${kind}.toml`, offer.template);
  const own = h(
    "div",
    { class: "form" },
    h("strong", {}, label),
    chosen,
    input,
    h(
      "div",
      { class: "buttons" },
      button("choose file", t("Choose your own"), () => input.click(), small),
      button("template", t("Save a template"), saveTemplate, small),
    ),
  );
  take();
  const settings = async () => ({ ...form?.settings(), [kind]: file && (await toBase64(file)) });
  return { element: h("div", { class: "form" }, form?.element, own), settings };
}

export const numberInput = (key, min, max, value, attributes = {}) =>
  h("input", {
    type: "number",
    inputmode: "numeric",
    "data-key": key,
    min,
    max,
    value,
    ...attributes,
  });
