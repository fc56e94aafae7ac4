// What the scenes of the card games share: things to tap, and a hand of cards.

import { button, h } from "../dom.js";
import { t } from "../i18n.js";
import { Chooser } from "./chooser.js";

export class CardScene {
  constructor(screen) {
    this.screen = screen;
    this.chooser = new Chooser(screen);
  }

  reset() {
    this.chooser.reset();
  }

  get isBusy() {
    return this.chooser.picks.length > 0;
  }

  /** A thing that a move may be made with, and that is lit while it can go on with one. */
  target(tap, content, { id = tap, isMarked = false, ...attributes } = {}) {
    const { chooser } = this;
    const isPicked = chooser.isPicked(id);
    const isLive = chooser.isLive(tap) && !isPicked;
    return button(id, content, () => chooser.tap(tap, id), {
      class: ["bare tap", isLive && "live", isPicked && "picked", isMarked && "marked"],
      disabled: !(isLive || isPicked || chooser.canStart(tap)),
      "aria-pressed": isPicked,
      "data-tap": tap,
      ...attributes,
    });
  }

  /** A button that is there only while it can go on with a move. */
  action(tap, label, mark, look = "primary") {
    const attributes = { class: [look, mark?.taps.includes(tap) && "marked"], "data-tap": tap };
    return this.chooser.isLive(tap) && button(tap, label, () => this.chooser.tap(tap), attributes);
  }

  /** `onpick(index)` takes the place of choosing a move. */
  hand({ position }, mark, face, onpick = undefined) {
    const marked = position.seat === position.to_move ? [...(mark?.taps ?? [])] : [];
    const card = (name, index) => {
      const [tap, id] = [`hand ${name}`, `card ${index}`];
      const isMarked = marked.includes(tap) && marked.splice(marked.indexOf(tap), 1);
      if (onpick)
        return button(id, face(name), () => onpick(index), {
          class: ["bare tap", isMarked && "marked"],
        });
      return this.target(tap, face(name), { id, isMarked });
    };
    const attributes = {
      class: "hand",
      style: { "--count": position.hand?.length },
      role: "group",
      "aria-label": t("Your hand"),
      "data-arrows": true,
    };
    return position.hand?.length > 0 && h("div", attributes, position.hand.map(card));
  }

  keys() {
    return this.screen.review.isOpen ? {} : { escape: () => this.chooser.cancel() };
  }

  keyHelp() {
    return [
      ["Tab ← ↑ → ↓", t("Move between cards and buttons")],
      ["Esc", t("Take back what is picked")],
    ];
  }
}
