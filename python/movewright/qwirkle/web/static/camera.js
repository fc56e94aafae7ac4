// Which part of the board is on show. It follows the tiles until the user drags or zooms.

import { pointIn } from "/js/dom.js";

const [SMALLEST, READABLE, LARGEST_FIT, LARGEST] = [8, 26, 62, 110];
const DRAG_PIXELS = 8;
// In cells. Those round the tiles are on show too, since the next tile goes there.
const MARGIN = 1.6;

function fitted(points, width, height, largest) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top, right, bottom] = [
    Math.min(...xs),
    Math.min(...ys),
    Math.max(...xs),
    Math.max(...ys),
  ];
  const scale = Math.min(
    largest,
    width / (right - left + 2 * MARGIN),
    height / (bottom - top + 2 * MARGIN),
  );
  return { centre: [(left + right) / 2, (top + bottom) / 2], scale };
}

export class Camera {
  centre = [0, 0];
  /** Pixels for a cell. */
  scale = LARGEST_FIT;
  isFollowing = true;
  #points = [[0, 0]];
  #focus = [];
  #showsAll = false;
  #isAdvice = false;
  #pointers = new Map();
  #travel = 0;

  constructor(element, ontap) {
    this.element = element;
    this.watcher = new ResizeObserver(() => this.#apply());
    this.watcher.observe(element);
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of ["pointerup", "pointercancel"]) {
      element.addEventListener(name, (event) => this.#pointers.delete(event.pointerId));
    }
    element.addEventListener(
      "click",
      (event) => this.#travel < DRAG_PIXELS && ontap(this.#pointAt(event)),
    );
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(
        Math.exp(-Math.sign(event.deltaY) * Math.min(0.2, Math.abs(event.deltaY) / 200)),
        this.#pointAt(event),
      );
    });
  }

  /**
   * Where all of `points` would be too small to tap, it closes in on `focus`. A move that is only
   * advised is judged by the whole board, so that stays on show until a tile is laid.
   */
  frame(points, focus, isAdvice) {
    const isNewFocus = String(focus) !== String(this.#focus);
    if (isAdvice && !this.#isAdvice) this.isFollowing = true;
    if (isNewFocus) this.#showsAll = isAdvice;
    this.#isAdvice = isAdvice;
    [this.#points, this.#focus] = [points, focus];
    this.#apply();
    if (isNewFocus) focus.forEach((point) => this.include(point));
  }

  fit() {
    [this.isFollowing, this.#showsAll] = [true, true];
    this.#apply();
  }

  /** The buttons zoom about an advised move, so that it stays on show. */
  zoom(factor, about = this.#isAdvice ? this.#focus[0] : this.centre) {
    const scale = Math.max(SMALLEST, Math.min(LARGEST, this.scale * factor));
    this.centre = this.centre.map(
      (at, axis) => about[axis] + ((at - about[axis]) * this.scale) / scale,
    );
    [this.scale, this.isFollowing] = [scale, false];
    this.#apply();
  }

  /** Moves as little as it takes to have the point on show. */
  include(point) {
    if (!this.element.isConnected) return;
    const centre = this.#centreWith(point, MARGIN / 2);
    if (centre.every((at, axis) => at === this.centre[axis])) return;
    [this.centre, this.isFollowing] = [centre, false];
    this.#apply();
  }

  #centreWith(point, margin) {
    const reach = this.#size().map((pixels) => Math.max(0, pixels / this.scale / 2 - margin));
    return this.centre.map((at, axis) =>
      Math.max(point[axis] - reach[axis], Math.min(point[axis] + reach[axis], at)),
    );
  }

  #size() {
    const { width, height } = this.element.getBoundingClientRect();
    return [width, height];
  }

  #pointAt(event) {
    const { x, y } = pointIn(this.element, event);
    return [x, y];
  }

  #apply() {
    const [width, height] = this.#size();
    if (!width || !height) return;
    if (this.isFollowing) {
      Object.assign(this, fitted(this.#points, width, height, LARGEST_FIT));
      const closesIn = this.#focus.length > 0 && this.scale < READABLE && !this.#showsAll;
      if (closesIn) {
        this.scale = fitted(this.#focus, width, height, READABLE).scale;
        for (const point of this.#focus) this.centre = this.#centreWith(point, MARGIN);
      }
    }
    const [across, down] = [width / this.scale, height / this.scale];
    this.element.setAttribute(
      "viewBox",
      `${this.centre[0] - across / 2} ${this.centre[1] - down / 2} ${across} ${down}`,
    );
  }

  #press(event) {
    if (!this.#pointers.size) this.#travel = 0;
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.element.setPointerCapture(event.pointerId);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const now = [event.clientX, event.clientY];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const distance = (one, two) => Math.hypot(one[0] - two[0], one[1] - two[1]);
    this.#pointers.set(event.pointerId, now);
    this.#travel += distance(now, last);
    if (this.#travel < DRAG_PIXELS) return;
    this.centre = this.centre.map(
      (at, axis) => at - (now[axis] - last[axis]) / this.scale / this.#pointers.size,
    );
    const factor = other ? distance(now, other) / Math.max(1, distance(last, other)) : 1;
    this.zoom(factor, this.centre);
  }
}
