// Setting up a position, for a game that is already under way. Tiles go down in any order: a
// tile and then its cell, or a cell and then a whole line of tiles.

import { startTable } from "/js/api.js";
import { button, h, range } from "/js/dom.js";
import { toBase64 } from "/js/files.js";
import { field, numberInput, select } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { complain, openDialog, sentence } from "/js/notices.js";
import { panel } from "/js/turns/panels.js";
import { Reading, doubtWords, photoButton, readPhoto, readRack, takeHandedOver } from "./photo.js";
import { EVERY_TILE, palette, rack, without } from "./racks.js";
import { Scene } from "./scene.js";

const HAND = "hand";
const HAND_SIZE = 6;
/** The faults that more tiles may yet mend, which are told only when the position is used. */
const UNFINISHED = ["disconnected", "hand-sizes-needed"];
const CAN_STAND = ["disconnected", "duplicate", "mismatch"];

export class StudyScene extends Scene {
  #picked = null;
  /** Where the next tile goes: a cell, or the hand. */
  #place = null;
  #isDown = false;
  #isUsed = false;
  #lastBoard = {};
  #lastReading = null;
  /** The tiles of the hand that a photo left in doubt. */
  #doubted = [];

  constructor(screen) {
    super(screen);
    const file = takeHandedOver();
    if (file) this.#readBoard(file);
  }

  /** That of the last photo, unless an undo has brought another board back. */
  get #reading() {
    const { board } = this.#pieces;
    const read = Object.entries(this.#lastReading?.tiles ?? {});
    const kept = read.filter(([cell, tile]) => board[cell] === tile);
    return 2 * kept.length > read.length ? this.#lastReading : null;
  }

  get #unseen() {
    const { board, hand } = this.#pieces;
    return without(EVERY_TILE, [...Object.values(board), ...hand]);
  }

  /** What lies there, whether or not that makes a position. */
  get #pieces() {
    const { draft, position } = this.screen.view;
    const { board, hand, standing } = draft ?? position;
    return { board, hand: hand ?? [], standing: standing.map(String) };
  }

  get #cell() {
    return this.#place === HAND ? null : this.#place;
  }

  /** After an undo, the next tile goes where one was taken from. */
  reset() {
    const { board } = this.#pieces;
    const gone = Object.keys(this.#lastBoard).filter((cell) => !(cell in board));
    if (this.#cell && gone.length === 1) [this.#place] = gone;
    [this.#picked, this.#isUsed, this.#lastBoard] = [null, false, board];
  }

  draw(view, mark) {
    const pieces = this.#pieces;
    const { board, hand } = pieces;
    const { draft } = view;
    const fault = draft && (this.#isUsed || !UNFINISHED.includes(draft.reason)) ? draft : null;
    const unseen = this.#unseen;
    const isFree = !mark;
    const position = { ...view.position, ...pieces, unseen, ...(draft && { bag_size: null }) };
    const drawn = this.drawBoard({ ...view, position }, mark, [], {
      faults: fault?.cells.map(String),
      ...this.photoExtras(this.#reading, mark),
      isFree,
      next: isFree && this.#cell && { cell: this.#cell, isDown: this.#isDown },
    });
    const look = (slot) => [
      hand[slot] && this.isMarked(hand, slot, mark) && "marked",
      this.#doubted.includes(hand[slot]) && "doubted",
      this.#place === HAND && slot === hand.length && "next",
    ];
    const action = this.#action(board, fault);
    const toRack = (slot) => {
      this.#moveTo(HAND);
      this.#doubted = without(this.#doubted, [hand[slot]]);
      if (hand[slot]) this.#change((now) => now.hand.splice(slot, 1));
    };
    return {
      ...drawn,
      side: [this.#settings(view), drawn.side],
      prompt: fault ? sentence(fault.fault) : this.#prompt(pieces),
      tone: fault && "bad",
      controls: [
        h(
          "div",
          { class: "rack-row" },
          rack(hand, { slots: HAND_SIZE, look, onpick: toRack, onempty: toRack }),
          !mark && photoButton("rack photo", t("A photo of my rack"), (f) => this.#readHand(f)),
        ),
        !mark && palette(unseen, { onpick: (tile) => this.#pick(tile), picked: this.#picked }),
      ],
      actions: [
        photoButton("photo", t("Take a photo"), (file) => this.#readBoard(file), !action),
        action,
      ],
    };
  }

  #prompt({ board, hand }) {
    if (this.#picked) return t("Tap a cell to lay it.");
    const doubts = doubtWords(hand.filter((tile) => this.#doubted.includes(tile)).length);
    if (doubts) return doubts;
    if (this.#reading?.words && !this.#cell) return this.#reading.words;
    if (this.#place === HAND && hand.length === HAND_SIZE) return t("Tap a tile to change it.");
    if (this.#place === HAND) return t("Tap the tiles in your hand, for hints.");
    if (!this.#place) return t("Tap a cell, and then a line of tiles.");
    return this.#place in board
      ? t("Tap the tile that lies here.")
      : t("Tap the tiles. A tap on the arrow turns it.");
  }

  #action(board, fault) {
    const [cell, tile] = [this.#cell, this.#picked];
    if (tile) return button("to hand", t("To my hand"), () => this.#toHand(tile));
    if (cell in board) return button("remove", t("Remove"), () => this.#lay(cell, null));
    if (fault?.reason === "hand-sizes-needed")
      return button("sizes", t("Count the hands"), () => this.#askSizes());
    if (!fault && this.#reading) return this.#followButton("follow photo");
    if (!CAN_STAND.includes(fault?.reason)) return null;
    const cells = fault.cells.map(String);
    const latest = Object.keys(board).findLast((laid) => cells.includes(laid));
    const stand = () => this.#change(({ standing }) => standing.push(latest));
    return button("stand", t("Let it stand"), stand);
  }

  tapCell(cell) {
    if (this.#picked) return this.#lay(cell, this.#picked);
    const reading = this.#reading;
    if (reading && (cell in this.#pieces.board || reading.doubts.has(cell)))
      return reading.ask(cell, {
        unseen: this.#unseen,
        quarters: this.board.quarters,
        settle: (tile) =>
          this.#pieces.board[cell] === tile ? this.screen.render() : this.#lay(cell, tile),
      });
    if (cell === this.#place) this.#isDown = !this.#isDown;
    return this.#moveTo(cell);
  }

  async #readBoard(file) {
    const read = await readPhoto(this.screen.table, file);
    if (!read) return;
    this.#lastReading = new Reading(read);
    // A tile against the rules is left as it lies, and is worth a second look.
    const standing = read.faults.map(String);
    for (const cell of standing.filter((at) => !this.#lastReading.doubts.has(at)))
      this.#lastReading.doubts.set(cell, [read.tiles[cell]]);
    this.#change((now) => Object.assign(now, { board: read.tiles, standing }));
    this.#moveTo(HAND);
    this.board.camera.fit();
  }

  async #readHand(file) {
    const read = await readRack(this.screen.table, file);
    if (!read) return;
    this.#doubted = read.doubted;
    this.#change((now) => (now.hand = read.hand));
    this.#moveTo(HAND);
  }

  #moveTo(place) {
    [this.#place, this.#picked] = [place, null];
    this.screen.hints.clear();
    this.screen.render();
  }

  #pick(tile) {
    const [cell, { board }] = [this.#cell, this.#pieces];
    if (this.#place === HAND) return this.#toHand(tile);
    if (!cell) {
      this.#picked = this.#picked === tile ? null : tile;
      return this.screen.render();
    }
    this.#lay(cell, tile);
    let next = cell;
    // A line goes on past the tiles that cross it.
    do next = this.board.beside(next, this.#isDown);
    while (next in board);
    return this.#moveTo(cell in board ? null : next);
  }

  #lay(cell, tile) {
    this.#lastReading?.doubts.delete(cell);
    this.#change((now) => {
      delete now.board[cell];
      if (tile) now.board[cell] = tile;
      now.standing = now.standing.filter((other) => other !== cell);
    });
  }

  #toHand(tile) {
    this.#change(({ hand }) => hand.length < HAND_SIZE && hand.push(tile));
  }

  #change(edit) {
    this.screen.queue(() => {
      const now = structuredClone(this.#pieces);
      edit(now);
      const board = Object.entries(now.board).map(([cell, tile]) => `${tile}@${cell}`);
      const lists = Object.entries({ ...now, board });
      const set = Object.fromEntries(lists.map(([key, list]) => [key, list.join(" ")]));
      return this.screen.act("draft", { set });
    });
  }

  /** Whether the pieces make a position. If not, it shows why. */
  check() {
    const { draft } = this.screen.table.view;
    if (!draft) return true;
    this.#isUsed = true;
    this.#moveTo(null);
    scrollTo(0, 0);
    return false;
  }

  #askSizes() {
    const { names } = this.screen.view;
    const inputs = names.map((_, seat) =>
      numberInput(`size ${seat}`, 0, HAND_SIZE, HAND_SIZE, { required: true }),
    );
    const submit = () => this.#change((now) => (now.hands = inputs.map(({ value }) => value)));
    const fields = names.map((name, seat) => field(name, inputs[seat]));
    openDialog(t("How many tiles does each hold?"), fields, { confirm: t("Done"), submit });
  }

  tools() {
    return this.#followButton("follow", { class: "small" });
  }

  #followButton(key, attributes = {}) {
    const follow = async () => {
      const { table, view } = this.screen;
      const file = await toBase64(new Blob([(await table.ask("position")).text]));
      await startTable("qwirkle", "follow", { file, names: view.names });
    };
    const onclick = () => this.check() && follow().catch(complain);
    return button(key, t("Follow from here"), onclick, attributes);
  }

  #settings({ position: { scores }, names }) {
    const setScores = (all) =>
      this.screen.act("edit", {
        set: { players: String(all.length), scores: all.join(" ") },
        unset: ["hands"],
      });
    const seatAll = (event) =>
      setScores(range(Number(event.target.value)).map((seat) => scores[seat] ?? 0));
    const score = (name, seat) =>
      field(
        name,
        numberInput(`score ${seat}`, 0, 999, scores[seat], {
          onchange: (event) => setScores(scores.with(seat, Number(event.target.value))),
        }),
      );
    const players = select(
      "players",
      this.screen.game.offer.players.map((n) => [n, n]),
      scores.length,
      { onchange: seatAll },
    );
    return panel(
      t("Scores"),
      h("div", { class: "seat-rows" }, field(t("Players"), players), names.map(score)),
    );
  }
}
