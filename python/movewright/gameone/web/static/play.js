import { button, h } from "/js/dom.js";
import { capitalised, t, tn } from "/js/i18n.js";
import { sentence } from "/js/notices.js";
import { CardScene } from "/js/turns/card-scene.js";
import { news, panel } from "/js/turns/panels.js";
import { COLOURS, card, colourName, pawnPicture } from "./pieces.js";
import { drawRing } from "./ring.js";

export class PlayScene extends CardScene {
  draw(view, mark) {
    const { chooser } = this;
    const isPicked = (tap) => chooser.picks.some((pick) => pick.tap === tap);
    const look = (tap) => (chooser.isLive(tap) ? ["live"] : isPicked(tap) ? ["picked"] : null);
    const isForced = !view.choices?.some(({ taps }) => taps.length > 1);
    return {
      stage: [this.ring(view, mark, look, (tap) => chooser.tap(tap)), news(view)],
      prompt: this.#prompt(),
      controls: this.hand(view, mark, card),
      actions: [
        this.action("redraw", t("Bad hand"), mark, null),
        this.action("fold", t("Fold"), mark, isForced ? "primary" : null),
      ],
      side: [this.#options(), this.#hands(view)],
    };
  }

  ring(view, mark, look, ontap) {
    const steps = { steps: mark?.steps ?? view.last_steps, stepLook: mark ? "hinted" : "past" };
    return drawRing(view, { look, ontap, ...steps, isTall: innerHeight > 1.9 * innerWidth });
  }

  /** Chooses the colour of the pawns that are put on the ring. */
  brushes(chosen, choose) {
    const brush = (colour, side) =>
      button(colour, [pawnPicture(side), capitalised(colourName(side))], () => choose(side), {
        "aria-pressed": side === chosen,
      });
    return h("div", { class: "segments" }, COLOURS.map(brush));
  }

  badge(seat) {
    return pawnPicture(seat % 2);
  }

  piece(entry) {
    return entry.card && h("span", { class: "little" }, card(entry.card));
  }

  #prompt() {
    const { picks } = this.chooser;
    if (this.chooser.isLive("fold")) return t("No card can be played.");
    if (!picks.length) return t("Pick a card.");
    if (picks.length % 2 === 0) return t("Tap where it goes.");
    return picks.length === 1 ? t("Tap a lit pawn.") : t("Tap the second pawn.");
  }

  /** What the picked card can do, in words. */
  #options() {
    const { chooser } = this;
    const moves = chooser.candidates.filter(
      (choice) => choice.is_listed || chooser.picks.length > 1,
    );
    const option = (choice) =>
      button(`move ${choice.move}`, sentence(choice.words), () => chooser.play(choice), {
        class: "small",
      });
    return (
      chooser.picks.length > 0 &&
      panel(
        t("With this card"),
        h("div", { class: "options", "data-arrows": true }, moves.map(option)),
      )
    );
  }

  #hands({ position, names }) {
    const line = (name, seat) => {
      const facts = [
        colourName(seat % 2),
        tn(position.hand_sizes[seat], "{n} card", "{n} cards"),
        position.may_redraw[seat] && t("bad hand unused"),
      ];
      return h(
        "li",
        {},
        h("b", {}, name),
        h("span", { class: "faint" }, facts.filter(Boolean).join(" · ")),
      );
    };
    return !position.is_over && panel(t("Players"), h("ul", { class: "log" }, names.map(line)));
  }
}
