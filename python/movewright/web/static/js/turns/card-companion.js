// What the companions of the card games share: whose turn is entered, and entering a hand.

import { button, h } from "../dom.js";
import { t, tn } from "../i18n.js";

/** A game's scene for play, as a companion. It adds `face(card)` and `pack(onpick)`. */
export const companion = (PlayScene) =>
  class extends PlayScene {
    /** While a hand is being entered: its `seat`, and its `cards` so far. */
    entry = null;
    /** The deal for which the user chose to enter no hand. */
    #skipped = null;

    get table() {
      return this.screen.table;
    }

    reset() {
      super.reset();
      const { position, awaits_deal: awaitsDeal } = this.table.view;
      const isDue = position.hand === null && position.hand_sizes[position.seat] > 0 && !awaitsDeal;
      const isWanted = this.#skipped !== this.#deal && !this.table.view.correction;
      this.entry = isDue && isWanted ? { seat: position.seat, cards: [] } : null;
    }

    get #deal() {
      const { position } = this.table.view;
      return position.deal ?? position.round;
    }

    change(edit) {
      edit();
      this.screen.render();
    }

    seatChoice(view) {
      if (!view.can_move || view.awaits_deal) return null;
      if (this.entry) {
        const choose = (seat) => this.change(() => (this.entry.seat = seat));
        return { seat: this.entry.seat, choose };
      }
      const choose = (seat) => {
        this.table.params.mover = seat;
        this.chooser.reset();
        this.table.refresh();
      };
      return { seat: view.position.to_move, choose };
    }

    /** What the dock shows while a hand is being entered. */
    drawEntry({ position, log }) {
      const { seat, cards } = this.entry;
      const size = position.hand_sizes[seat];
      const add = (card) => {
        if (cards.length < size) this.change(() => cards.push(card));
        if (cards.length === size) this.screen.act("hand", { hand: cards.join(" "), player: seat });
      };
      const remove = (index) => this.change(() => cards.splice(index, 1));
      const skip = () => this.change(() => ([this.entry, this.#skipped] = [null, this.#deal]));
      const asked = tn(size, "For hints, tap your card.", "For hints, tap your {n} cards.");
      return {
        prompt: log.length ? asked : `${asked} ${t("If your name is not lit, tap that first.")}`,
        controls: [
          this.hand({ position: { hand: cards } }, null, this.face, remove) ||
            h("div", { class: "hand" }),
          this.pack(add),
        ],
        actions: button("cancel", t("Skip"), skip),
        hasHints: false,
      };
    }

    /** The pack as the mover's hand, if that is not known. */
    hiddenHand() {
      const { chooser } = this;
      const look = (card) => {
        const tap = `hand ${card}`;
        const isPicked = chooser.picks.some((pick) => pick.tap === tap);
        return {
          class: ["bare tap", isPicked && "picked"],
          disabled: !(isPicked || chooser.isLive(tap) || chooser.canStart(tap)),
        };
      };
      return this.pack((card) => chooser.tap(`hand ${card}`), look);
    }

    tools(view) {
      const enter = () => {
        this.change(() => (this.entry = { seat: view.position.seat, cards: [] }));
        scrollTo(0, 0);
      };
      const attributes = { class: "small", disabled: !view.can_move || view.awaits_deal };
      return button("enter hand", t("Enter my hand"), enter, attributes);
    }
  };

export const holdsMoversHand = (position) =>
  position.hand !== null && position.seat === position.to_move;
