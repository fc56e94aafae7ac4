// The board editor: tap out the ring on a grid, and then the roles of its squares.

import { startTable } from "/js/api.js";
import { button, fill, h, pointIn, range, svg } from "/js/dom.js";
import { download, toBase64 } from "/js/files.js";
import { capitalised, t } from "/js/i18n.js";
import { icon } from "/js/icons.js";
import { openDialog, sentence } from "/js/notices.js";
import { COLOURS, colourName } from "./pieces.js";

const LEAST_GRID = 17;
const MOST_SQUARES = 128;
const ROLE_SIZES = { start: 2, home: 10 };

const prompts = () => ({
  ring: t("Tap the ring's corners in the direction of play. Tap a square to erase from there on."),
  start: t("Tap where an ace enters, and then where a king does."),
  home: t("Tap the first and the last square of each home row."),
  safe: t("Tap the safe squares, other than the start squares."),
  red: t("Tap the red squares."),
});

export class BoardEditor {
  #brush = "ring";
  #side = 0;
  #earlier = [];
  #queue = Promise.resolve();

  constructor(root, table, game) {
    Object.assign(this, { table, game });
    this.parts = ["scores", "stage felt", "dock"].map((name) => h("section", { class: name }));
    root.className = "table gameone board";
    root.append(h("div", { class: "play-area" }, this.parts));
  }

  get draft() {
    return this.table.view.draft;
  }

  render() {
    const { text, lacks } = this.table.view;
    const [top, stage, dock] = this.parts;
    const segments = (labels, chosen, choose) =>
      h(
        "div",
        { class: "segments" },
        Object.entries(labels).map(([key, label]) => {
          const onclick = () => {
            choose(key);
            this.render();
          };
          return button(key, label, onclick, { "aria-pressed": key === chosen });
        }),
      );
    const brushes = {
      ring: t("Ring"),
      start: t("Start squares"),
      home: t("Home"),
      safe: t("Safe"),
      red: t("Red"),
    };
    const colours = Object.fromEntries(
      COLOURS.map((colour, side) => [colour, capitalised(colourName(side))]),
    );
    fill(
      top,
      segments(brushes, this.#brush, (brush) => (this.#brush = brush)),
    );
    fill(stage, this.#grid());
    const undo = button("undo", icon("undo"), () => this.#undo(), {
      disabled: !this.#earlier.length,
      "aria-label": t("Undo"),
    });
    const ready = { disabled: !text };
    fill(
      dock,
      h("p", { class: "prompt", role: "status" }, prompts()[this.#brush]),
      h(
        "div",
        { class: "buttons actions" },
        undo,
        !["ring", "red"].includes(this.#brush) && [
          segments(
            colours,
            COLOURS[this.#side],
            (colour) => (this.#side = COLOURS.indexOf(colour)),
          ),
          button("mirror", t("Grey as white"), () => this.#edit(mirrored)),
        ],
      ),
      h(
        "p",
        { class: "faint" },
        t("Squares: {n}.", { n: this.draft.x.length }),
        " ",
        lacks && sentence(lacks),
      ),
      h(
        "div",
        { class: "buttons actions" },
        button("save board", [icon("save"), t("Save")], () => download("board.toml", text), {
          ...ready,
          class: "primary",
        }),
        ["follow", "play"].map((mode) =>
          button(mode, this.game.modes[mode].label(), () => this.#begin(mode), ready),
        ),
      ),
    );
  }

  #begin(name) {
    const mode = this.game.modes[name];
    const form = mode.players(this.game.offer);
    const submit = async () => {
      const board = await toBase64(new Blob([this.table.view.text]));
      await startTable(this.game.name, name, { ...form.settings(), board });
    };
    openDialog(mode.label(), form.element, { confirm: t("Start"), submit });
  }

  #grid() {
    const { x, y } = this.draft;
    // There is always room beyond the farthest square.
    const size = Math.max(LEAST_GRID, Math.max(0, ...x, ...y) + 3);
    const isClosed = Math.hypot(x[0] - x.at(-1), y[0] - y.at(-1)) < 2;
    const square = (_, number) => {
      const [key, squares] = Object.entries(this.draft).find(
        ([key, at]) => key.length > 1 && at.includes(number),
      ) ?? ["plain", []];
      const [role, colour] = key.split(" ").reverse();
      const place = squares.indexOf(number);
      const sign = { start: [t("A"), t("K")][place], home: (place % 5) + 1, safe: "+", red: "×" }[
        role
      ];
      return svg(
        "g",
        {
          class: ["square", `is-${role}`, colour],
          transform: `translate(${x[number]},${y[number]})`,
        },
        svg("circle", { class: "ground", r: 0.47 }),
        svg("text", { y: 0.17, class: !sign && "number" }, sign ?? number),
      );
    };
    const dot = (n) =>
      svg("circle", { class: "dot", cx: n % size, cy: Math.floor(n / size), r: 0.08 });
    const onclick = (event) => {
      const at = pointIn(picture, event);
      const cell = [at.x, at.y].map(Math.round);
      if (cell.every((n) => n >= 0 && n < size)) this.#edit((draft) => this.#tapped(draft, cell));
    };
    const picture = svg(
      "svg",
      {
        class: "ring",
        viewBox: `-0.6 -0.6 ${size + 0.2} ${size + 0.2}`,
        "aria-label": t("The ring"),
        onclick,
      },
      range(size * size).map(dot),
      svg(isClosed ? "polygon" : "polyline", {
        class: "track",
        points: x.map((_, n) => [x[n], y[n]]).join(" "),
      }),
      x.map(square),
    );
    return picture;
  }

  #tapped(draft, cell) {
    const square = squareAt(draft, cell);
    if (this.#brush === "ring") {
      // A tap on the first square closes the ring, unless that is all there is.
      const cuts = square > 0 || (square === 0 && draft.x.length === 1);
      return cuts ? cutAt(draft, square) : extended(draft, cell);
    }
    const key = this.#brush === "red" ? "red" : `${COLOURS[this.#side]} ${this.#brush}`;
    if (square < 0) return draft;
    const place = draft[key].indexOf(square);
    // The order of start squares and of home squares matters, so those after it go too.
    if (place >= 0)
      return {
        ...draft,
        [key]: draft[key].toSpliced(place, this.#brush in ROLE_SIZES ? Infinity : 1),
      };
    const added = this.#brush === "home" ? restOfRow(draft[key], square, draft.x.length) : [square];
    const rest = without(draft, added);
    return { ...rest, [key]: [...rest[key], ...added].slice(0, ROLE_SIZES[this.#brush]) };
  }

  #edit(change) {
    this.#queue = this.#queue.then(() => {
      this.#earlier.push(this.draft);
      return this.table.act("edit", change(this.draft));
    });
  }

  #undo() {
    this.#queue = this.#queue.then(
      () => this.#earlier.length && this.table.act("edit", this.#earlier.pop()),
    );
  }
}

const squareAt = (draft, [x, y]) => draft.x.findIndex((at, n) => at === x && draft.y[n] === y);

const mapRoles = (draft, change) =>
  Object.fromEntries(
    Object.entries(draft).map(([key, at]) => [key, key.length > 1 ? change(at, key) : at]),
  );

const without = (draft, squares) => mapRoles(draft, (at) => at.filter((n) => !squares.includes(n)));

const cutAt = (draft, square) => ({
  ...mapRoles(draft, (at) => at.filter((n) => n < square)),
  x: draft.x.slice(0, square),
  y: draft.y.slice(0, square),
});

/** The ring goes on to `cell`: along a straight or slanting line if there is one, or else in a leap. */
function extended(draft, cell) {
  const [x, y] = [[...draft.x], [...draft.y]];
  const [dx, dy] = x.length ? [cell[0] - x.at(-1), cell[1] - y.at(-1)] : [0, 0];
  const isInLine = !dx || !dy || Math.abs(dx) === Math.abs(dy);
  const steps = isInLine ? Math.max(1, Math.abs(dx), Math.abs(dy)) : 1;
  for (const back of range(steps).reverse()) {
    const next = [cell[0] - back * Math.sign(dx), cell[1] - back * Math.sign(dy)];
    if (squareAt({ x, y }, next) >= 0 || x.length === MOST_SQUARES) break;
    x.push(next[0]);
    y.push(next[1]);
  }
  return { ...draft, x, y };
}

/** After a row's first square, a tap four squares on stands for the whole rest of it. */
function restOfRow(homes, square, size) {
  const direction = [1, -1].find((way) => (homes.at(-1) + 4 * way + size) % size === square);
  if (homes.length % 5 !== 1 || !direction) return [square];
  return range(4).map((n) => (homes.at(-1) + (n + 1) * direction + size) % size);
}

/** Grey gets white's squares, half a ring on. */
function mirrored(draft) {
  const size = draft.x.length;
  const opposite = (key) =>
    draft[key.replace("grey", "white")].map((n) => (n + Math.floor(size / 2)) % size);
  return mapRoles(draft, (at, key) => (key.startsWith("grey") ? opposite(key) : at));
}
