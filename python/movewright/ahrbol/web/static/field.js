// What lies on the felt: the game's heading with the die and the timer, and the field of cards.

import { button, h, range } from "/js/dom.js";
import { listed, t, tn } from "/js/i18n.js";
import { back, die, face } from "./cards.js";

const COLUMN_NAMES = "ABCDEF";
const CHAIN_WORDS_SHOWN = 3;

const placeOf = (cell) => ({
  column: COLUMN_NAMES.indexOf(cell[0]),
  row: Number(cell.slice(1)) - 1,
});

function subtitle(view) {
  if (view.is_tie_break) return t("Tie-break");
  if (view.game === "memory") return t("Find the secret");
  return tn(view.target, "First to {n} point", "First to {n} points");
}

function centrepiece({ view, before }) {
  if (view.game === "pairs") return null;
  if (view.game === "memory")
    return h(
      "div",
      { class: "chances" },
      h("b", {}, view.chances),
      tn(view.chances, "chance", "chances"),
    );
  const words = view.chain.slice(-CHAIN_WORDS_SHOWN).map((link) => h("li", {}, link.text));
  return [
    words.length > 0 && h("ol", { class: "last-words" }, words),
    die(view.letters, view.letters && view.letters !== before?.letters),
  ];
}

export function heading(screen) {
  const { view } = screen;
  const bars = h("span", { class: "pause-bars" });
  return [
    h(
      "div",
      { class: "title" },
      h("h2", {}, screen.phrase("titles", view.game)),
      h("small", {}, subtitle(view)),
    ),
    h(
      "div",
      { class: "centrepiece" },
      !view.is_over && [centrepiece(screen), screen.timer.element],
    ),
    button("pause", bars, () => screen.pause(), {
      class: "round",
      "aria-label": t("Pause"),
      title: t("Pause"),
      disabled: view.is_over || view.is_paused,
    }),
  ];
}

function tap(screen, cell) {
  const [turner] = screen.who("turn");
  if (turner !== undefined) return screen.view.field[cell] || screen.move(turner, `turn ${cell}`);
  if (screen.view.phase === "search" && !screen.buzzers.isRinging) {
    // With several people, only a buzzer tells who it was.
    if (screen.people.length > 1 || screen.who("call").length === 0) return undefined;
    screen.buzzers.press(screen.people[0]);
  }
  return (
    ["answer", "pick", "guess"].some((kind) => screen.who(kind).length > 0) && screen.point(cell)
  );
}

function cardButton(screen, cell, number) {
  const { view, before } = screen;
  const card = number && screen.card(number);
  const colour = card && screen.phrase("colours", card.border);
  const shows = !card
    ? t("face down")
    : view.game === "pairs"
      ? colour
      : listed(card.things.map((thing) => thing.name));
  const isNamed = cell === (view.claim?.cell ?? view.chain.at(-1)?.cell);
  const isHinted = screen.hints.some((hint) => hint.cell === cell);
  const attributes = {
    class: [
      "place bare",
      isNamed && "named",
      isHinted && "hinted",
      before && before.field[cell] !== number && "flipped",
    ],
    "aria-label": `${cell}: ${shows}`,
    "aria-pressed": cell === screen.cell,
  };
  return button(
    cell,
    card ? face(card, { colour: view.game === "pairs" && colour }) : back(),
    () => tap(screen, cell),
    attributes,
  );
}

export function fieldOf(screen) {
  const { view } = screen;
  const places = Object.keys(view.field).map(placeOf);
  const [columns, rows] = ["column", "row"].map(
    (axis) => Math.max(0, ...places.map((place) => place[axis])) + 1,
  );
  const at = (column, row) => ({ "grid-area": `${row + 2} / ${column + 2}` });
  const mark = (text, column, row) =>
    h("span", { class: "axis", style: at(column, row), "aria-hidden": true }, text);
  const cards = Object.entries(view.field).map(([cell, number]) => {
    const { column, row } = placeOf(cell);
    const seat = row * view.columns + column;
    const owner =
      view.game === "speed" &&
      h(
        "span",
        { class: "owner" },
        view.names[seat],
        h("small", {}, tn(view.stacks[seat], "{n} card", "{n} cards")),
      );
    return h("div", { style: at(column, row) }, cardButton(screen, cell, number), owner);
  });
  return h(
    "div",
    {
      class: ["cards", view.game],
      style: { "--columns": columns, "--rows": rows },
      role: "group",
      "aria-label": t("Field"),
      "data-arrows": true,
    },
    range(columns).map((column) => mark(COLUMN_NAMES[column], column, -1)),
    range(rows).map((row) => mark(row + 1, -1, row)),
    cards,
  );
}
