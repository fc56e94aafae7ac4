// The companion with a camera: what a photo adds to the board is offered as the turn.

import { button, h } from "/js/dom.js";
import { toBase64 } from "/js/files.js";
import { t } from "/js/i18n.js";
import { openDialog } from "/js/notices.js";
import { FollowScene } from "./follow.js";
import { Reading, photoButton, readPhoto, setUpFrom } from "./photo.js";
import { cellOf } from "./tiles.js";

const LONGEST_LINE = 6;

const isOneLine = (cells) =>
  [0, 1].some((axis) => new Set(cells.map((cell) => cellOf(cell)[axis])).size <= 1);

export class PhotoScene extends FollowScene {
  #lastReading = null;

  /** It waits while a hand is entered or an older turn is put right. */
  get #reading() {
    const { view, review } = this.screen;
    return this.entry || view.correction || review.isOpen ? null : this.#lastReading;
  }

  /** The photo's tiles that are in no turn yet, each after its cell. */
  get #unlaid() {
    const { board } = this.screen.table.view.position;
    return Object.entries(this.#lastReading?.tiles ?? {}).filter(([cell]) => !(cell in board));
  }

  get #later() {
    return this.#unlaid.filter(([cell]) => !this.pending.some((laid) => laid.cell === cell));
  }

  reset() {
    super.reset();
    if (!this.#unlaid.length) this.#lastReading = null;
    const { board } = this.screen.table.view.position;
    for (const cell in board) this.#lastReading?.doubts.delete(cell);
    this.#offerTurn();
  }

  cancel() {
    if (this.#reading) this.#lastReading = null;
    super.cancel();
    this.#offerTurn();
    this.screen.render();
  }

  /** Which of several turns came first is for the user to say. */
  #offerTurn() {
    const unlaid = this.#unlaid;
    if (this.#reading && isOneLine(unlaid.map(([cell]) => cell))) this.offer(unlaid);
  }

  drawBoard(view, mark, pending = [], extras = {}) {
    const reading = this.#reading;
    if (!reading) return super.drawBoard(view, mark, pending, extras);
    const later = this.#later.map(([cell, tile]) => ({ cell, tile, look: "later" }));
    return super.drawBoard(view, mark, [...pending, ...later], {
      ...extras,
      ...this.photoExtras(reading, mark),
      faults: [...(extras.faults ?? []), ...reading.differs],
    });
  }

  drawDock(view, mark) {
    const drawn = super.drawDock(view, mark);
    // The row has no room for the camera beside a turn that is being entered.
    const isIdle = !this.traded && !this.pending.length && !view.correction;
    const camera = isIdle && photoButton("photo", t("Take a photo"), (file) => this.#read(file));
    if (!this.#reading) return { ...drawn, actions: [camera, drawn.actions] };
    const cancel = button("cancel", t("Cancel"), () => this.cancel());
    const { words } = this.#reading;
    return {
      ...drawn,
      prompt: [this.#lack(view) ?? drawn.prompt, words && h("span", { class: "remark" }, words)],
      actions: [cancel, this.confirmButton()],
    };
  }

  #lack(view) {
    if (this.pending.length || this.picked) return null;
    const name = view.names[this.mover(view)];
    return this.#unlaid.length
      ? t("{name}: the photo has more than one turn. Tap the tiles of the first.", { name })
      : t("The photo shows no new tiles.");
  }

  tapCell(cell) {
    const reading = this.#reading;
    const isRead = reading?.doubts.has(cell) || this.#unlaid.some(([at]) => at === cell);
    if (!reading || !isRead || this.picked) {
      reading?.doubts.delete(cell);
      return super.tapCell(cell);
    }
    const settle = (tile) => {
      const others = this.laid.filter(([at]) => at !== cell);
      this.offer(tile ? [...others, [cell, tile]] : others);
      this.screen.render();
    };
    const isLater = this.#later.some(([at]) => at === cell);
    if (isLater && !reading.doubts.has(cell)) return settle(reading.tiles[cell]);
    const { unseen, hand } = this.screen.view.position;
    return reading.ask(cell, {
      unseen: [...unseen, ...(hand ?? [])],
      quarters: this.board.quarters,
      settle,
      more: cell in reading.tiles && ["later", t("In a later turn"), () => settle(null)],
    });
  }

  async #read(file) {
    const read = await readPhoto(this.screen.table, file);
    if (!read) return;
    const isFresh = !Object.keys(this.screen.view.position.board).length;
    if (!read.is_matched) this.#offerSetUp(file, t("This is not the board of the turns so far."));
    else if (isFresh && Object.keys(read.tiles).length > LONGEST_LINE)
      this.#offerSetUp(file, t("This game is already under way."));
    else {
      this.screen.hints.clear();
      this.#lastReading = null;
      super.cancel();
      this.#lastReading = new Reading(read);
      this.#offerTurn();
      this.screen.render();
    }
  }

  /** A set-up has the photo's board, and this game's names, scores and hand. */
  #offerSetUp(photo, why) {
    const { names, position } = this.screen.view;
    const { scores, seat, hand } = position;
    const ownFirst = [...scores.slice(seat), ...scores.slice(0, seat)];
    const text = `seat: ${seat}\nscores: ${ownFirst.join(" ")}\nhand: ${(hand ?? []).join(" ")}`;
    const submit = async () => setUpFrom(photo, { names, file: await toBase64(new Blob([text])) });
    const advice = t("Check the photo's board and the scores in a set-up, and follow from there.");
    openDialog(why, h("p", {}, advice), { confirm: t("Set up a position"), submit });
  }
}
