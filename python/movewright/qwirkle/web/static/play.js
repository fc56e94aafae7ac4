// Laying a move tile by tile. After each tile the server says how the move stands.

import { button, range } from "/js/dom.js";
import { t, tn } from "/js/i18n.js";
import { complain, sentence } from "/js/notices.js";
import { rack } from "./racks.js";
import { Scene } from "./scene.js";

export class PlayScene extends Scene {
  reset() {
    /** Each has a `cell` and a `tile`, and the `slot` of the rack that it came from, if any. */
    this.pending = [];
    this.picked = null;
    /** The slots to trade, or null while laying. */
    this.traded = null;
    this.verdict = null;
    this.asked = null;
  }

  get notation() {
    return this.pending.map(({ tile, cell }) => `${tile}@${cell}`).join(" ");
  }

  get idea() {
    return this.verdict?.score ? this.notation : undefined;
  }

  get isBusy() {
    return Boolean(this.picked || this.traded || this.pending.length);
  }

  get spots() {
    return (this.verdict?.spots[this.picked?.tile] ?? []).map(String);
  }

  get canLay() {
    return this.screen.view.can_move && !this.traded;
  }

  /** What goes with each request about the move. */
  get details() {
    return {};
  }

  draw(view, mark) {
    if (view.can_move) this.#preview();
    const { pending, verdict } = this;
    if (!view.can_move)
      return {
        ...this.drawBoard(view, mark),
        controls: view.position.hand?.length > 0 && this.drawRack(view, mark),
      };
    const isWrong = verdict?.refusal && !verdict.is_unfinished;
    const extras = { spots: this.spots, faults: isWrong ? verdict.cells.map(String) : [] };
    if (verdict?.score)
      extras.badge = { cells: pending.map(({ cell }) => cell), text: verdict.score };
    return { ...this.drawBoard(view, mark, pending, extras), ...this.drawDock(view, mark) };
  }

  drawDock(view, mark) {
    const cancel = button("cancel", t("Cancel"), () => this.cancel());
    const controls = this.drawRack(view, mark);
    if (this.traded) {
      const trade = button(
        "confirm",
        t("Trade {n}", { n: this.traded.length }),
        () => this.confirm(),
        { class: "primary", disabled: !this.traded.length },
      );
      return { prompt: t("Pick the tiles to trade."), controls, actions: [cancel, trade] };
    }
    const actions = [this.pending.length ? cancel : this.tradeButton(view), this.confirmButton()];
    return { ...this.prompt(view), controls, actions };
  }

  drawRack(view, mark) {
    const { hand } = view.position;
    const isActive = view.can_move;
    const look = (slot) => [
      isActive && (this.picked?.slot === slot || this.traded?.includes(slot)) && "picked",
      this.canLay && this.verdict?.spots[hand[slot]].length === 0 && "idle",
      this.isMarked(hand, slot, view.position.seat === view.position.to_move ? mark : null) &&
        "marked",
    ];
    const left = hand.map((tile, slot) =>
      isActive && this.pending.some((laid) => laid.slot === slot) ? null : tile,
    );
    return rack(left, { look, onpick: isActive && ((slot) => this.pickSlot(slot)) });
  }

  prompt(view) {
    const { verdict } = this;
    if (verdict?.refusal)
      return { prompt: sentence(verdict.refusal), tone: !verdict.is_unfinished && "bad" };
    if (verdict?.score) {
      const points = tn(verdict.score, "{n} point", "{n} points");
      return { prompt: verdict.qwirkles ? `Qwirkle! ${points}` : points, tone: "good" };
    }
    return {
      prompt: this.picked
        ? t("Tap a cell to lay it.")
        : t("{name}: pick a tile.", { name: view.names[this.mover(view)] }),
    };
  }

  mover(view) {
    return view.position.to_move;
  }

  tradeButton(view) {
    if (view.position.bag_size) return button("trade", t("Trade"), () => this.startTrade());
    return button("pass", t("Pass"), () => this.submit("pass"), {
      class: view.choices?.length > 0 && "primary",
    });
  }

  confirmButton() {
    return button("confirm", t("Lay"), () => this.confirm(), {
      class: "primary",
      disabled: !this.verdict?.score,
    });
  }

  pickSlot(slot) {
    const tile = this.screen.view.position.hand[slot];
    if (!tile || this.pending.some((laid) => laid.slot === slot)) return;
    if (!this.traded) this.picked = this.picked?.slot === slot ? null : { slot, tile };
    else
      this.traded = this.traded.includes(slot)
        ? this.traded.filter((other) => other !== slot)
        : [...this.traded, slot];
    this.screen.render();
  }

  /** Lays the picked tile, or lifts one that was just laid. */
  tapCell(cell) {
    if (!this.canLay || cell in this.screen.view.position.board) return;
    const lifted = this.pending.find((laid) => laid.cell === cell);
    this.pending = this.pending.filter((laid) => laid !== lifted);
    if (this.picked) this.pending.push({ ...this.picked, cell });
    this.picked = this.picked ? null : lifted && { slot: lifted.slot, tile: lifted.tile };
    this.screen.render();
  }

  startTrade() {
    this.reset();
    this.traded = [];
    this.screen.render();
  }

  cancel() {
    this.reset();
    this.screen.render();
  }

  confirm() {
    const { hand } = this.screen.view.position;
    if (this.traded?.length)
      this.submit(`trade ${this.traded.map((slot) => hand[slot]).join(" ")}`);
    else if (this.pending.length) this.submit(this.notation);
  }

  submit(move) {
    return this.screen.act("move", { move, ...this.details });
  }

  keys() {
    if (!this.screen.view.can_move) return super.keys();
    const slots = range(6).map((slot) => [
      slot + 1,
      () => {
        if (this.hasRack) this.pickSlot(slot);
        if (this.picked) this.board.focus();
      },
    ]);
    const own = {
      n: () => this.board.focus(this.spots),
      l: () => this.confirm(),
      t: () => this.startTrade(),
      escape: () => this.cancel(),
    };
    return { ...super.keys(), ...Object.fromEntries(slots), ...own };
  }

  get hasRack() {
    return true;
  }

  keyHelp() {
    return [
      ["1 – 6", t("Pick a tile from your hand")],
      ["N", t("Go to the next cell where it fits")],
      ["L T Esc", t("Confirm, trade, cancel")],
      ...super.keyHelp(),
    ];
  }

  async #preview() {
    const question = { move: this.notation, ...this.details };
    if (JSON.stringify(question) === JSON.stringify(this.asked)) return;
    [this.asked, this.verdict] = [question, null];
    const verdict = await this.screen.table.ask("preview", question).catch(complain);
    if (this.asked !== question || !verdict) return;
    this.verdict = verdict;
    this.screen.render();
  }
}
