// The companion: a turn is its card and its pawn, and a slip is entered as it was made.

import { unseenCards } from "/js/cards.js";
import { button, h } from "/js/dom.js";
import { t } from "/js/i18n.js";
import { companion, holdsMoversHand } from "/js/turns/card-companion.js";
import { panel } from "/js/turns/panels.js";
import { KINDS, card, pack } from "./pieces.js";
import { PlayScene } from "./play.js";

export class FollowScene extends companion(PlayScene) {
  face = card;
  pack = pack;
  /** What is being tapped in place of a legal move: a `kind`, with its `cards` and `squares`. */
  #own = null;

  constructor(screen) {
    super(screen);
    this.chooser.completesFrom = 2;
    const play = this.chooser.play.bind(this.chooser);
    this.chooser.play = (choice) =>
      choice.move === "fold" && !holdsMoversHand(screen.view.position)
        ? this.#begin("fold")
        : play(choice);
  }

  reset() {
    super.reset();
    if (this.#own?.kind !== "pawns") this.#own = null;
  }

  #begin(kind) {
    this.chooser.reset();
    this.change(() => (this.#own = kind && { kind, cards: [], squares: [], side: 0 }));
    scrollTo(0, 0);
  }

  draw(view, mark) {
    const drawn = super.draw(view, mark);
    drawn.side.push(unseenPanel(view));
    if (this.entry) return { ...drawn, ...this.drawEntry(view) };
    const own = { fold: this.#drawFold, slip: this.#drawSlip, pawns: this.#drawPawns };
    if (this.#own) return { ...drawn, hasHints: false, ...own[this.#own.kind].call(this, view) };
    const slip = button("slip", t("A slip"), () => this.#begin("slip"));
    const actions = [drawn.actions, slip];
    if (holdsMoversHand(view.position)) return { ...drawn, actions };
    const name = view.names[view.position.to_move];
    const prompt = this.chooser.picks.length
      ? drawn.prompt
      : t("{name}: tap the card that is played.", { name });
    return { ...drawn, prompt, controls: this.hiddenHand(), actions, hasHints: false };
  }

  #buttons(label, move, isReady = true) {
    const enter = () =>
      this.screen.act("move", { move, player: this.screen.view.position.to_move });
    return [
      button("cancel", t("Cancel"), () => this.#begin(null)),
      button("confirm", label, enter, { class: "primary", disabled: !isReady }),
    ];
  }

  #drawFold({ position }) {
    const { cards } = this.#own;
    const isFull = cards.length === position.hand_sizes[position.to_move];
    const remove = (index) => this.change(() => cards.splice(index, 1));
    return {
      prompt: t("Tap the cards that were shown, if you saw them."),
      controls: [
        this.hand({ position: { hand: cards } }, null, card, remove),
        pack((rank) => isFull || this.change(() => cards.push(rank))),
      ],
      actions: this.#buttons(t("Fold"), ["fold", ...cards].join(" ")),
    };
  }

  #drawSlip(view) {
    const { cards, squares } = this.#own;
    const isPicked = (tap) => squares.includes(squareOf(tap));
    const look = (tap) => (tap === "reserve" ? null : isPicked(tap) ? ["picked"] : []);
    const ontap = (tap) =>
      this.change(() =>
        squares.at(-1) === squareOf(tap)
          ? squares.pop()
          : squares.length < 4 && squares.push(squareOf(tap)),
      );
    const steps = [squares.slice(0, 2), squares.slice(2)].filter((step) => step.length === 2);
    const move = [...cards, ...steps.map((step) => step.join("-"))].join(" ");
    const pick = (rank) => this.change(() => cards.splice(0, 1, rank));
    const isBlank = !cards.length && !squares.length;
    return {
      stage: this.ring(view, { steps }, look, ontap),
      prompt: t("Tap the card, the pawn, and where it was put."),
      controls: pack(pick, (rank) => ({ class: ["bare tap", cards[0] === rank && "picked"] })),
      actions: isBlank
        ? this.#buttons(t("It was a fold"), "fold")
        : this.#buttons(
            t("Done"),
            move,
            cards.length > 0 && squares.length === 2 * steps.length && steps.length > 0,
          ),
    };
  }

  #drawPawns(view) {
    const toggle = (tap) => {
      const [square, { pawns }] = [squareOf(tap), this.table.view.position];
      const owner = pawns.findIndex((squares) => squares.includes(square));
      const side = owner < 0 ? this.#own.side : owner;
      const now = owner < 0 ? [...pawns[side], square] : pawns[side].filter((at) => at !== square);
      return this.table.act("line", { line: `pawns: ${now.join(" ")}`, player: side });
    };
    const look = (tap) => (tap === "reserve" ? null : []);
    return {
      stage: this.ring(view, null, look, (tap) => this.screen.queue(() => toggle(tap))),
      prompt: t("Tap pawns off the ring and onto it, as they stand on the table."),
      controls: this.brushes(this.#own.side, (side) => this.change(() => (this.#own.side = side))),
      actions: button("confirm", t("Done"), () => this.#begin(null), { class: "primary" }),
    };
  }

  tools(view) {
    const attributes = { class: "small", disabled: !view.can_move };
    return [
      super.tools(view),
      button("pawns", t("Move pawns"), () => this.#begin("pawns"), attributes),
    ];
  }
}

function unseenPanel({ position, names }) {
  const deck = (name, seat) => [h("b", {}, name), unseenCards(KINDS, position.unseen[seat], card)];
  return !position.is_over && panel(t("Unseen in each deck"), names.map(deck));
}

const squareOf = (tap) => Number(tap.split(" ")[1]);
