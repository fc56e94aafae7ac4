// The board. It is turned by moving the cells, so that the tiles stay upright.

import { fill, h, svg } from "/js/dom.js";
import { t } from "/js/i18n.js";
import { iconButton } from "/js/icons.js";
import { ARROWS } from "/js/keys.js";
import { speak } from "/js/notices.js";
import { preference, prefer } from "/js/preferences.js";
import { Camera } from "./camera.js";
import { cellOf, tileFace, tileName } from "./tiles.js";

const ZOOM_STEP = 1.3;
const FINGER_PIXELS = 22;
const PHOTO_LOOKS = ["over-photo", "only-photo", "no-photo"];
// In cells: how far round its first tile a set-up has room to tap.
const ROOM = 3;

// Subtracting from 0 keeps -0 out of the cells.
const turned = (cell, quarters) =>
  quarters ? turned([0 - cell[1], cell[0] + 0], quarters - 1) : cell;

const middle = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

function grid(cell) {
  const square = (side) => ({ x: -side / 2, y: -side / 2, width: side, height: side });
  const unit = { ...square(1), viewBox: "-0.5 -0.5 1 1", patternUnits: "userSpaceOnUse" };
  return [
    svg("pattern", { id: "cells", ...unit }, cell),
    svg("rect", { class: "grid", ...square(201), fill: "url(#cells)" }),
  ];
}

export class Board {
  /** The keyboard's place, as it lies on the screen. */
  #cursor = null;
  #shown = { tiles: [] };
  /** How much of a photo is on show: it lies under the tiles, is on its own, or is hidden. */
  #photoLook = 0;

  /** `ontap` is given a cell's key, such as "2,-1". */
  constructor(ontap, onturn) {
    this.ontap = ontap;
    this.layer = svg("g");
    this.backdrop = svg("g", { class: "backdrop" });
    const attributes = {
      class: "board",
      tabindex: 0,
      role: "application",
      "aria-label": t("Board"),
      "data-key": "board",
    };
    this.picture = svg(
      "svg",
      { ...attributes, onkeydown: (event) => this.#onKey(event) },
      this.backdrop,
      this.layer,
    );
    this.camera = new Camera(this.picture, (point) => this.#tap(point));
    this.news = h("div", { class: "board-news" });
    this.note = h("p", { class: "board-note" });
    this.turn = () => {
      prefer("quarters", (this.quarters + 1) % 4);
      this.#cursor &&= turned(this.#cursor, 1);
      this.camera.centre = turned(this.camera.centre, 1);
      onturn();
    };
    this.peek = iconButton("peek", "eye", t("Show more or less of the photo"), () => {
      this.#photoLook = (this.#photoLook + 1) % PHOTO_LOOKS.length;
      this.draw(this.#shown);
    });
    const tools = [
      this.peek,
      iconButton("turn", "turn", t("Turn the board"), this.turn),
      iconButton("zoom out", "minus", t("Zoom out"), this.keys["-"]),
      iconButton("zoom in", "plus", t("Zoom in"), this.keys["+"]),
      iconButton("fit", "fit", t("Show the whole board"), this.keys.f),
    ];
    this.element = h(
      "div",
      { class: "board-frame" },
      this.picture,
      this.news,
      h("div", { class: "board-bar" }, this.note, tools),
    );
  }

  get quarters() {
    return preference("quarters", 0);
  }

  get keys() {
    const zoomIn = () => this.camera.zoom(ZOOM_STEP);
    return {
      r: this.turn,
      f: () => this.camera.fit(),
      "+": zoomIn,
      "=": zoomIn,
      "-": () => this.camera.zoom(1 / ZOOM_STEP),
    };
  }

  /** The cell to the right of this one on the screen, or the one below it. */
  beside(cell, isDown) {
    const [x, y] = this.#pointOf(cell);
    return this.#keyAt(isDown ? [x, y + 1] : [x + 1, y]);
  }

  /**
   * `tiles` each have a `cell`, a `tile` and a `look`. `spots`, `faults` and `doubts` are
   * cells. With `isFree` every cell is offered, and `next` has the `cell` that a line goes on at.
   * A `photo` is an image whose unit is the cell.
   */
  draw(shown) {
    const { tiles, spots = [], faults = [], doubts = [], badge, isFree, next, photo } = shown;
    this.#shown = shown;
    this.peek.hidden = !photo;
    this.picture.setAttribute("class", `board ${photo ? PHOTO_LOOKS[this.#photoLook] : ""}`);
    this.backdrop.setAttribute("transform", `rotate(${90 * this.quarters})`);
    fill(this.backdrop, photo);
    const at = (cell, attributes, ...children) =>
      svg(
        "g",
        { transform: `translate(${this.#pointOf(cell)})`, "data-cell": cell, ...attributes },
        children,
      );
    const frame = (kind, side = 0.9) =>
      svg("rect", { class: kind, x: -side / 2, y: -side / 2, width: side, height: side, rx: 0.12 });
    const free = this.#freeCells().map((cell) =>
      at(cell, {}, frame(spots.includes(cell) ? "spot" : "free", 0.82)),
    );
    const laid = tiles.map(({ cell, tile, look }) =>
      at(
        cell,
        { class: look, "data-tile": tile },
        svg("title", {}, tileName(tile)),
        svg("g", { class: "piece" }, tileFace(tile)),
        look && frame("outline", 0.96),
      ),
    );
    const arrow = () =>
      !tiles.some(({ cell }) => cell === next.cell) &&
      svg("path", {
        class: "arrow",
        d: "M-.25,0H.25M.05,-.2L.25,0L.05,.2",
        transform: next.isDown && "rotate(90)",
      });
    const bubble = ({ text, look }, corner = "0.46,-0.46") =>
      svg(
        "g",
        { class: ["bubble", look], transform: `translate(${corner})` },
        svg("circle", { r: 0.3 }),
        svg("text", { y: 0.12 }, text),
      );
    const doubt = (cell) =>
      at(
        cell,
        { "data-cell": null, "data-doubt": cell },
        frame("unsure", 1),
        bubble({ text: "?", look: "doubt" }, "-0.4,-0.4"),
      );
    fill(
      this.layer,
      isFree && grid(frame("free", 0.82)),
      free,
      laid,
      next && at(next.cell, { "data-cell": null }, frame("next", 1), arrow()),
      faults.map((cell) => at(cell, { "data-cell": null }, frame("wrong", 1))),
      doubts.map(doubt),
      badge && at(this.#topRight(badge.cells), { "data-cell": null }, bubble(badge)),
      this.#cursor && at(this.#keyAt(this.#cursor), { "data-cell": null }, frame("cursor", 1.06)),
    );
    fill(this.news, shown.news);
    this.note.textContent = shown.note;
    const points = (some) => some.map(({ cell }) => this.#pointOf(cell));
    const ghosts = tiles.filter(({ look }) => look === "ghost");
    const pending = next ? [next] : tiles.filter(({ look }) => look === "pending");
    const all = tiles.length ? points(tiles) : [[0, 0]];
    const room = isFree ? [-ROOM, ROOM].map((by) => middle(all).map((at) => at + by)) : [];
    const focus = points(ghosts.length ? ghosts : pending);
    const isAdvice = ghosts.length > 0 && !tiles.some(({ look }) => look === "pending");
    this.camera.frame([...all, ...points(pending), ...room], focus, isAdvice);
  }

  /** Takes the keyboard to the board, at the next of `spots` if there are any. */
  focus(spots = []) {
    const here = this.#cursor && spots.indexOf(this.#keyAt(this.#cursor));
    const next = spots[((here ?? -1) + 1) % spots.length];
    this.picture.focus({ preventScroll: true });
    this.#moveCursor(
      next ? this.#pointOf(next) : (this.#cursor ?? this.camera.centre.map(Math.round)),
    );
  }

  #pointOf(key) {
    return turned(cellOf(key), this.quarters);
  }

  #keyAt(point) {
    return turned(point, (4 - this.quarters) % 4).join();
  }

  /** On a large board a cell is smaller than a finger, so a near miss goes to a lit cell. */
  #tap(point) {
    const exact = this.#keyAt(point.map(Math.round));
    const pixels = (cell) =>
      this.camera.scale * Math.hypot(...this.#pointOf(cell).map((at, axis) => at - point[axis]));
    const [nearest] = (this.#shown.spots ?? [])
      .filter((cell) => pixels(cell) < FINGER_PIXELS)
      .sort((a, b) => pixels(a) - pixels(b));
    // At a real table a tile may lie where it does not fit.
    this.ontap(nearest && !this.#freeCells().includes(exact) ? nearest : exact);
  }

  #topRight(cells) {
    const reach = (cell) => this.#pointOf(cell).reduce((x, y) => x - y);
    return cells.reduce((best, cell) => (reach(cell) > reach(best) ? cell : best));
  }

  #freeCells() {
    const taken = new Set(this.#shown.tiles.map(({ cell }) => cell));
    const beside = [...taken]
      .map(cellOf)
      .flatMap(([x, y]) => Object.values(ARROWS).map(([dx, dy]) => `${x + dx},${y + dy}`));
    return taken.size ? [...new Set(beside)].filter((cell) => !taken.has(cell)) : ["0,0"];
  }

  #moveCursor(point) {
    this.#cursor = point;
    this.draw(this.#shown);
    this.camera.include(point);
    const cell = this.#keyAt(point);
    const there = this.#shown.tiles.find((laid) => laid.cell === cell);
    speak(
      there
        ? tileName(there.tile)
        : this.#shown.spots?.includes(cell)
          ? t("The tile fits here")
          : t("Empty"),
    );
  }

  #onKey(event) {
    const isPress = event.key === "Enter" || event.key === " ";
    if (this.#shown.isStill || !(ARROWS[event.key] || isPress)) return;
    event.preventDefault();
    if (!this.#cursor) this.focus();
    else if (isPress) this.ontap(this.#keyAt(this.#cursor));
    else this.#moveCursor(this.#cursor.map((at, axis) => at + ARROWS[event.key][axis]));
  }
}
