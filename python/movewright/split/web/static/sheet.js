// The score sheet: each player's marks in each row, and what they are worth.

import { RANKS, rankSign } from "/js/cards.js";
import { button, h } from "/js/dom.js";
import { numberInput } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { panel } from "/js/turns/panels.js";

const MOST_DOTS = 5;
const MOST_BOXES = 7;

const label = (row) => (row === "minus" ? t("minus") : rankSign(row));

/** One player's sheet as it is printed. A tap on a box marks up to it, or takes its mark off. */
export function scorePad(values, marks, onmark) {
  function line(row) {
    const count = marks[row];
    // A long row shows the boxes around its last mark.
    const first = Math.max(0, Math.min(count - 2, values[row].length - MOST_BOXES));
    const box = (value, index) => {
      const isMarked = first + index < count;
      const after = first + index + 1 === count ? count - 1 : first + index + 1;
      return button(`box ${row} ${first + index}`, value, () => onmark(row, after), {
        class: ["box", isMarked && "crossed", first + index === count && "counts"],
        "aria-label": `${label(row)}, ${value}`,
        "aria-pressed": isMarked,
      });
    };
    const boxes = values[row].slice(first, first + MOST_BOXES).map(box);
    return h("div", { class: "pad-row" }, h("b", {}, label(row)), boxes);
  }
  return h("div", { class: "pad", "data-arrows": true }, [...RANKS, "minus"].map(line));
}

/** With `onmark(seat, row, count)`, the marks can be changed. */
export function sheetPanel({ position, names }, onmark = undefined) {
  function cell(row, seat) {
    const [count, values] = [position.marks[seat][row], position.sheet[row]];
    if (onmark) {
      const onchange = (event) => onmark(seat, row, Number(event.target.value));
      return h(
        "td",
        {},
        numberInput(`marks ${seat} ${row}`, 0, 99, count, {
          onchange,
          "aria-label": `${names[seat]}, ${label(row)}`,
        }),
      );
    }
    const value = values[Math.min(count, values.length - 1)];
    const dots = count > MOST_DOTS ? `${count}×` : "●".repeat(count);
    return h(
      "td",
      {},
      count > 0 && [h("small", {}, dots), " ", row === "minus" ? `−${value}` : value],
    );
  }
  const line = (title, cells) => h("tr", {}, h("th", { scope: "row" }, title), cells);
  const table = h(
    "table",
    { class: "sheet" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        names.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      [...RANKS, "minus"].map((row) =>
        line(
          label(row),
          names.map((_, seat) => cell(row, seat)),
        ),
      ),
    ),
    h(
      "tfoot",
      {},
      line(
        t("Total"),
        position.scores.map((score) => h("td", {}, score)),
      ),
    ),
  );
  return panel(t("Score sheet"), table);
}
