// Tiles to pick from: a hand, or all 36 kinds.

import { button, h, range } from "/js/dom.js";
import { t, tn } from "/js/i18n.js";
import { KINDS, tileName, tilePicture } from "./tiles.js";

export const EVERY_TILE = [...KINDS, ...KINDS, ...KINDS];

export const copies = (tiles, kind) => tiles.filter((tile) => tile === kind).length;

/** `tiles` less one copy for each of `gone`. */
export const without = (tiles, gone) =>
  tiles.filter((tile, n) => copies(tiles.slice(0, n + 1), tile) > copies(gone, tile));

/** `look(slot)` gives a tile's classes. A null in `tiles` is an empty slot. */
export function rack(tiles, { onpick, onempty, look = () => [], slots = tiles.length } = {}) {
  const slot = (n) => {
    if (!tiles[n] && !onempty) return h("span", { class: "slot" });
    const classes = look(n);
    if (!tiles[n])
      return button(`rack ${n}`, null, () => onempty(n), {
        class: ["bare slot", ...classes],
        "aria-label": t("To my hand"),
      });
    const attributes = {
      class: ["bare tap", ...classes],
      disabled: !onpick,
      "data-tile": tiles[n],
      "aria-pressed": classes.includes("picked"),
    };
    return button(`rack ${n}`, tilePicture(tiles[n]), () => onpick(n), attributes);
  };
  return h(
    "div",
    { class: "rack", role: "group", "aria-label": t("Your hand"), "data-arrows": true },
    range(slots).map(slot),
  );
}

/** Every kind, with a dot for each copy in `left`. Without `onpick` it is only to look at. */
export function palette(left, { onpick, picked } = {}) {
  const kind = (tile) => {
    const count = copies(left, tile);
    const content = [
      tilePicture(tile),
      h(
        "span",
        { class: "copies" },
        range(count).map(() => h("i")),
      ),
    ];
    const attributes = {
      class: ["kind", onpick && "bare tap", !count && "none", tile === picked && "picked"],
      "aria-label": tn(count, "{tile}, {n} copy unseen", "{tile}, {n} copies unseen", {
        tile: tileName(tile),
      }),
    };
    if (!onpick) return h("span", { ...attributes, role: "img" }, content);
    return button(`kind ${tile}`, content, () => onpick(tile), {
      ...attributes,
      "aria-pressed": tile === picked,
    });
  };
  return h(
    "div",
    { class: ["palette", onpick && "picker"], "data-arrows": Boolean(onpick) },
    KINDS.map(kind),
  );
}

export const tileRow = (tiles) => h("span", { class: "tile-row" }, tiles.map(tilePicture));
