// The companion: one's own tiles come from the rack, and all others from the palette.

import { button, h, range } from "/js/dom.js";
import { field, numberInput } from "/js/forms.js";
import { t, tn } from "/js/i18n.js";
import { openDialog } from "/js/notices.js";
import { doubtWords, photoButton, readRack } from "./photo.js";
import { PlayScene } from "./play.js";
import { palette, rack, without } from "./racks.js";

export class FollowScene extends PlayScene {
  reset() {
    super.reset();
    const { view } = this.screen.table;
    const { position } = view;
    const isOwnTurn = [view.log.at(-1)?.seat, position.to_move].includes(position.seat);
    const isDue =
      position.hand === null &&
      (view.log.length ? isOwnTurn && view.kept : !Object.keys(position.board).length);
    const replaced = view.correction?.fault ? null : view.correction?.turn;
    /** The seat whose turn is being entered, if that is not the mover's. */
    this.player = replaced?.seat ?? null;
    /** While a hand is being entered: the tiles that were `kept`, and those `added`. */
    this.entry = isDue && !position.is_over && !replaced ? { kept: view.kept, added: [] } : null;
    this.offer(replaced?.cells?.map((cell, n) => [String(cell), replaced.tiles[n]]) ?? []);
  }

  get laid() {
    return this.pending.map(({ cell, tile }) => [cell, tile]);
  }

  /** Lays tiles for the user to mend or confirm, each from the rack if that has it. */
  offer(laid) {
    const { view } = this.screen.table;
    const hand = this.hasRack ? [...view.position.hand] : [];
    const free = laid.filter(([cell]) => !(cell in view.position.board));
    this.pending = free.map(([cell, tile]) => {
      const slot = hand.indexOf(tile);
      hand[slot] = null;
      return { cell, tile, slot };
    });
  }

  cancel() {
    const { player } = this;
    super.reset();
    Object.assign(this, { player, entry: null });
    this.screen.render();
  }

  mover(view) {
    return this.player ?? view.position.to_move;
  }

  get details() {
    return { player: this.mover(this.screen.view) };
  }

  get canLay() {
    return super.canLay && !this.entry;
  }

  get hasRack() {
    const { view } = this.screen;
    return !this.entry && view.position.hand !== null && this.mover(view) === view.position.seat;
  }

  seatChoice(view) {
    const choose = (seat) => {
      Object.assign(this, { player: seat, entry: null, picked: null, traded: null });
      this.offer(this.laid);
      this.screen.render();
    };
    return view.can_move && { seat: this.mover(view), choose };
  }

  drawDock(view, mark) {
    if (this.entry) return this.#drawEntry(view.position);
    if (this.hasRack) return super.drawDock(view, mark);
    const left = without(
      view.position.unseen,
      this.pending.map(({ tile }) => tile),
    );
    const onpick = (tile) => {
      this.picked = this.picked?.tile === tile ? null : { tile };
      this.screen.render();
    };
    const other = this.pending.length
      ? button("cancel", t("Cancel"), () => this.cancel())
      : this.tradeButton(view);
    return {
      ...this.prompt(view),
      controls: palette(left, { onpick, picked: this.picked?.tile }),
      actions: [other, this.confirmButton()],
    };
  }

  prompt(view) {
    const isFresh =
      !this.picked && !this.pending.length && !Object.keys(view.position.board).length;
    return isFresh
      ? { prompt: t("Tap the name of whoever opens, then their tiles.") }
      : super.prompt(view);
  }

  /** Even an illegal play can be confirmed, since the table may leave it there. */
  confirmButton() {
    return button("confirm", t("Lay"), () => this.confirm(), {
      class: !this.verdict?.refusal && "primary",
      disabled: !this.pending.length,
    });
  }

  confirm() {
    if (!this.entry) return super.confirm();
    const { kept, added } = this.entry;
    const player = this.screen.view.position.seat;
    return added.length > 0 && this.#enter(kept ? "draws" : "hand", added.join(" "), { player });
  }

  startTrade() {
    if (this.hasRack) {
      [this.pending, this.picked, this.traded] = [[], null, []];
      return this.screen.render();
    }
    const count = (n) =>
      button(`trade ${n + 1}`, n + 1, () => {
        dialog.close();
        this.submit(`trade ${n + 1}`);
      });
    const dialog = openDialog(
      t("How many tiles were traded?"),
      h("div", { class: "buttons" }, range(6).map(count)),
    );
    return dialog;
  }

  submit(move) {
    // A turn that is put right keeps its draw, if that is still as many tiles.
    const { draws, cells = [] } = this.screen.view.correction?.turn ?? {};
    const isSameDraw = cells.length > 0 && cells.length === this.pending.length;
    return this.#enter("move", move, { ...this.details, draws: isSameDraw ? draws : null });
  }

  tools(view) {
    const enterHand = () => {
      this.cancel();
      this.entry = { kept: null, added: [] };
      this.screen.render();
      scrollTo(0, 0);
    };
    return [
      button("enter hand", t("Enter my hand"), enterHand, {
        class: "small",
        disabled: !view.can_move,
      }),
      button("written", t("Other points"), () => this.#askPoints(), {
        class: "small",
        disabled: !this.verdict?.score,
      }),
    ];
  }

  #askPoints() {
    const points = numberInput("points", 0, 1000, this.verdict.score, { required: true });
    const submit = () =>
      this.screen.table.send("move", {
        move: this.notation,
        ...this.details,
        points: Number(points.value),
        stands: true,
      });
    openDialog(t("Lay with other points"), field(t("The points that were written down"), points), {
      confirm: t("Lay"),
      submit,
    });
  }

  #enter(action, text, details) {
    return this.screen.act(action, { [action]: text, ...details });
  }

  /** A rack that has the tiles which were kept gives the draw, and any other the whole hand. */
  async #readHand(file) {
    const read = await readRack(this.screen.table, file);
    if (!read || !this.entry) return;
    const { kept } = this.entry;
    const isDraw = kept && !without(kept, read.hand).length;
    const added = without(read.hand, isDraw ? kept : []);
    this.entry = { kept: isDraw ? kept : null, added, doubted: read.doubted };
    this.screen.render();
  }

  #drawEntry(position) {
    const { added, doubted = [] } = this.entry;
    const kept = this.entry.kept ?? [];
    const size = position.hand_sizes[position.seat];
    // A whole hand may be larger than it is thought to be, after a forgotten draw.
    const room = this.entry.kept ? size - kept.length : 6;
    const change = (edit) => {
      edit();
      this.screen.render();
    };
    const add = (tile) =>
      change(() => {
        if (added.length < room) added.push(tile);
        this.entry.doubted = doubted.filter((other) => other !== tile);
      });
    const remove = (slot) =>
      change(() => slot >= kept.length && added.splice(slot - kept.length, 1));
    const left = without([...position.unseen, ...(position.hand ?? [])], [...kept, ...added]);
    const isDoubted = (tile) => doubted.includes(tile);
    const look = (slot) => [isDoubted(added[slot - kept.length]) && "doubted"];
    const asked = this.entry.kept
      ? tn(room, "Tap the tile that you drew.", "Tap the {n} tiles that you drew.")
      : t("Tap the tiles in your hand, for hints.");
    return {
      prompt: doubtWords(added.filter(isDoubted).length) || asked,
      controls: [
        h(
          "div",
          { class: "rack-row" },
          rack([...kept, ...added], { slots: Math.max(size, added.length), onpick: remove, look }),
          photoButton("rack photo", t("A photo of my rack"), (file) => this.#readHand(file)),
        ),
        palette(left, { onpick: add }),
      ],
      actions: [
        button("cancel", t("Skip"), () => this.cancel()),
        button("confirm", t("Done"), () => this.confirm(), {
          class: "primary",
          disabled: !added.length,
        }),
      ],
    };
  }
}
