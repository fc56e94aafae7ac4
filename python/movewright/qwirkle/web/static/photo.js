// Taking a photo, and what was read in it. It lives in this page's memory and nowhere else.

import { startTable } from "/js/api.js";
import { button, h, svg } from "/js/dom.js";
import { toBase64 } from "/js/files.js";
import { t, tn } from "/js/i18n.js";
import { icon } from "/js/icons.js";
import { complain, openDialog, sentence } from "/js/notices.js";
import { palette } from "./racks.js";
import { cellOf, tilePicture } from "./tiles.js";

const MEGABYTES = 30;

/** The file that the next set-up starts from. */
let handedOver = null;
let input = null;

/** A plain-HTTP page may not use the camera, but a file input may ask for it. */
function takePhoto(onphoto) {
  // It stays out of what is redrawn while the camera is open, or its answer would be lost.
  input?.remove();
  const onchange = ({ target }) => target.files[0] && onphoto(target.files[0]);
  const wanted = { type: "file", accept: "image/*", capture: "environment" };
  input = h("input", { ...wanted, hidden: true, onchange });
  document.body.append(input);
  input.click();
}

export const photoButton = (key, label, onphoto, isLabelled = false) =>
  button(key, [icon("camera"), isLabelled && label], () => takePhoto(onphoto), {
    "aria-label": label,
    title: label,
  });

export function setUpFrom(file, settings = {}) {
  handedOver = file;
  return startTable("qwirkle", "study", settings).catch((error) => {
    handedOver = null;
    complain(error);
  });
}

export function takeHandedOver() {
  const file = handedOver;
  handedOver = null;
  return file;
}

/** The server's answer; or nothing, if the user stopped waiting or was told why it has none. */
export async function readPhoto(table, file, details = {}) {
  const stop = new AbortController();
  const waiting = openDialog(t("Reading the photo…"), h("div", { class: "progress" }));
  waiting.addEventListener("close", () => stop.abort());
  try {
    const photo = await toBase64(file, MEGABYTES);
    return await table.ask("photo", { photo, ...details }, stop.signal);
  } catch (error) {
    if (error.name !== "AbortError")
      openDialog(t("This photo cannot be read"), h("p", {}, sentence(error.message)));
    return null;
  } finally {
    waiting.close();
  }
}

/** The tiles of a rack's photo, and those of them that are in doubt. */
export async function readRack(table, file) {
  const read = await readPhoto(table, file, { rack: true });
  return read && { hand: read.hand, doubted: read.doubts.map(({ tiles }) => tiles[0]) };
}

export const doubtWords = (count) =>
  count > 0 && tn(count, "{n} tile is in doubt: tap it.", "{n} tiles are in doubt: tap them.");

/** A board as it was read, in the cells of the game. */
export class Reading {
  constructor({ tiles, doubts, differs, remarks, picture, quarters, shift }) {
    Object.assign(this, { tiles, remarks, differs: differs.map(String) });
    /** By cell, the tiles that may lie there. */
    this.doubts = new Map(doubts.map((doubt) => [String(doubt.cell), doubt.tiles]));
    const transform = `translate(${shift}) rotate(${90 * quarters})`;
    this.picture = svg("image", { ...picture, transform, preserveAspectRatio: "none" });
  }

  get words() {
    return [doubtWords(this.doubts.size), ...this.remarks].filter(Boolean).join(" ");
  }

  /** Shows a cell of the photo from close by. `settle` is given the tile, or null for none. */
  ask(cell, { unseen, quarters, settle, more }) {
    const answer = (tile) => {
      dialog.close();
      this.doubts.delete(cell);
      if (tile) this.tiles[cell] = tile;
      else delete this.tiles[cell];
      settle(tile);
    };
    const [x, y] = cellOf(cell);
    const closeUp = svg(
      "svg",
      { class: "close-up", viewBox: "-0.9 -0.9 1.8 1.8", role: "img", "aria-label": t("Photo") },
      svg(
        "g",
        { transform: `rotate(${90 * quarters}) translate(${-x},${-y})` },
        this.picture.cloneNode(),
      ),
      svg("rect", { x: -0.55, y: -0.55, width: 1.1, height: 1.1, rx: 0.12 }),
    );
    const likely = (this.doubts.get(cell) ?? [this.tiles[cell]]).filter(Boolean);
    const choice = (tile) =>
      button(`likely ${tile}`, tilePicture(tile), () => answer(tile), { class: "bare tap" });
    const other = ([key, label, act]) =>
      button(key, label, () => {
        dialog.close();
        act();
      });
    const content = h(
      "div",
      { class: "qwirkle form" },
      h("div", { class: "likely" }, closeUp, h("div", { class: "buttons" }, likely.map(choice))),
      palette(unseen, { onpick: answer }),
      h(
        "div",
        { class: "buttons" },
        button("no tile", t("No tile"), () => answer(null)),
        more && other(more),
      ),
    );
    const dialog = openDialog(t("What lies here?"), content);
  }
}
