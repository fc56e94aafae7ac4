// What Qwirkle's three modes share: the board, the unseen tiles, and ghosts for a hint.

import { t, tn } from "/js/i18n.js";
import { news, panel } from "/js/turns/panels.js";
import { Board } from "./board.js";
import { palette, tileRow, without } from "./racks.js";

export class Scene {
  constructor(screen) {
    this.screen = screen;
    this.board = new Board(
      (cell) => this.tapCell(cell),
      () => screen.render(),
    );
  }

  /** `pending` are tiles that are being laid, and `extras` goes to the board as it is. */
  drawBoard(view, mark, pending = [], extras = {}) {
    const { position } = view;
    const lastCells = (view.log.findLast((entry) => entry.cells.length)?.cells ?? []).map(String);
    const standing = position.standing.map(String);
    const looks = { standing, lit: (mark?.lit ?? []).map(String), last: lastCells };
    const look = (cell) => Object.keys(looks).find((name) => looks[name].includes(cell));
    const ghosts = (mark?.cells ?? [])
      .map((cell, n) => ({ cell: String(cell), tile: mark.tiles[n], look: "ghost" }))
      .filter((ghost) => !pending.some(({ cell }) => cell === ghost.cell));
    const tiles = [
      ...Object.entries(position.board).map(([cell, tile]) => ({ cell, tile, look: look(cell) })),
      ...ghosts,
      ...pending.map((laid) => ({ look: "pending", ...laid })),
    ];
    const badge = ghosts.length > 0 && {
      cells: ghosts.map(({ cell }) => cell),
      text: mark.score,
      look: "hinted",
    };
    const { bag_size: inBag, board } = position;
    const note =
      inBag === null
        ? tn(Object.keys(board).length, "{n} tile", "{n} tiles")
        : t("{n} in the bag", { n: inBag });
    this.board.draw({
      tiles,
      badge,
      note,
      news: news(view),
      isStill: this.screen.review.isOpen,
      ...extras,
    });
    const { unseen } = position;
    const side =
      unseen && panel(tn(unseen.length, "{n} unseen tile", "{n} unseen tiles"), palette(unseen));
    return { stage: this.board.element, side };
  }

  /** What the board shows of a photo's `reading`. A hint keeps the doubts, and hides the rest. */
  photoExtras(reading, mark) {
    return reading && { doubts: [...reading.doubts.keys()], photo: !mark && reading.picture };
  }

  /** Whether the tile in this slot of `hand` is one that `mark` uses. */
  isMarked(hand, slot, mark) {
    const upTo = (end) => without(hand.slice(0, end), mark?.tiles ?? []).length;
    return upTo(slot + 1) === upTo(slot);
  }

  piece(entry) {
    return tileRow(entry.tiles);
  }

  markPieces(mark) {
    return tileRow(mark.tiles);
  }

  markWords(mark) {
    return mark.turned[this.board.quarters];
  }

  keys() {
    return this.board.keys;
  }

  keyHelp() {
    return [
      ["← ↑ → ↓", t("Move over the board or the tiles; Enter picks or lays")],
      ["R + − F", t("Turn, zoom, and show the whole board")],
    ];
  }

  options(option) {
    return option(
      "letters",
      t("Letters for the colours"),
      [
        [true, t("Yes")],
        [false, t("No")],
      ],
      true,
    );
  }

  close() {
    this.board.camera.watcher.disconnect();
  }
}
