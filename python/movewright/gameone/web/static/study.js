// Setting up a position: a tap on a square puts a pawn there, or takes it away.

import { h } from "/js/dom.js";
import { field, select } from "/js/forms.js";
import { capitalised, t } from "/js/i18n.js";
import { panel } from "/js/turns/panels.js";
import { COLOURS, card, colourName, pack } from "./pieces.js";
import { PlayScene } from "./play.js";

export class StudyScene extends PlayScene {
  #side = 0;

  draw(view, mark) {
    const hand = () => this.screen.view.position.hand ?? [];
    const setHand = (cards) => this.#edit({ hand: cards.join(" ") }, ["hands"]);
    const add = (rank) => this.screen.queue(() => setHand([...hand(), rank]));
    const choose = (side) => {
      this.#side = side;
      this.screen.render();
    };
    const toggle = (tap, side = this.#side) =>
      this.screen.queue(() => this.#toggle(Number(tap.split(" ")[1]), side));
    return {
      stage: this.ring(view, mark, (tap) => (tap === "reserve" ? null : []), toggle),
      prompt: t("Tap pawns onto the ring, and your cards."),
      controls: [
        this.hand(view, mark, card, (index) =>
          setHand(hand().filter((_, other) => other !== index)),
        ),
        !mark && pack(add, () => ({ class: "bare tap", disabled: hand().length === 6 })),
      ],
      actions: this.brushes(this.#side, choose),
      side: this.#settings(view.position),
    };
  }

  #toggle(square, brush) {
    const { pawns, first_row: firstRow } = this.screen.view.position;
    const owner = pawns.findIndex((squares) => squares.includes(square));
    if (owner < 0) return this.#edit({ [COLOURS[brush]]: [...pawns[brush], square].join(" ") });
    const left = pawns[owner].filter((other) => other !== square);
    return this.#edit(
      { [COLOURS[owner]]: left.join(" ") },
      firstRow === COLOURS[owner] ? ["first_row"] : [],
    );
  }

  #edit(set, unset = []) {
    return this.screen.act("edit", { set, unset });
  }

  #settings(position) {
    const setting = (label, key, options, chosen, unset) =>
      field(
        label,
        select(key, options, chosen, {
          onchange: (event) => this.#edit({ [key]: event.target.value }, unset),
        }),
      );
    // What each seat has shown belongs to the seats as they were.
    const seating = [
      "seat",
      "to_move",
      "hands",
      "redraw",
      "deal",
      "seen +0",
      "seen +1",
      "seen +2",
      "seen +3",
    ];
    const redraws = [
      ["no", t("Used")],
      ["yes", t("Unused")],
    ];
    const fields = [
      setting(
        t("To move"),
        "turn",
        COLOURS.map((colour, side) => [colour, capitalised(colourName(side))]),
        position.turn,
        seating,
      ),
      setting(
        t("Bad hand"),
        "redraw",
        redraws,
        position.may_redraw[position.to_move] ? "yes" : "no",
      ),
      setting(
        t("Players"),
        "players",
        this.screen.game.offer.players.map((n) => [n, n]),
        position.scores.length,
        seating,
      ),
    ];
    return panel(t("This turn"), h("div", { class: "seat-rows" }, fields));
  }
}
