// Setting up a position: choose a place, and tap the cards that lie there.

import { cardFace } from "/js/cards.js";
import { button, h, range } from "/js/dom.js";
import { field, numberInput, select } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { icon } from "/js/icons.js";
import { panel } from "/js/turns/panels.js";
import { PlayScene } from "./play.js";
import { sheetPanel } from "./sheet.js";
import { drawTable, pack } from "./table.js";

const USUAL_HAND = 9;

export class StudyScene extends PlayScene {
  #place = { zone: "hand" };
  /** The first half of a match, until the second is tapped. */
  #half = null;

  draw(view, mark) {
    const thing = (tap, content, place) =>
      button(`${tap} ${place?.index}`, content, () => this.#remove(place), {
        class: ["bare tap", mark?.taps.includes(tap) && "marked"],
        disabled: !place,
      });
    const hand = this.hand(view, mark, cardFace, (index) => this.#remove({ zone: "hand", index }));
    const prompts = {
      hand: t("Tap the cards in your hand."),
      row: t("Tap the row, oldest card first."),
      table: t("Tap both halves of a match."),
    };
    return {
      stage: drawTable(view, thing, (zone, seat) => this.#adder(zone, seat)),
      prompt: prompts[this.#place.zone],
      controls: [h("div", { class: "own-hand" }, hand, this.#adder("hand")), !mark && this.#pack()],
      side: [
        this.#settings(view),
        sheetPanel(view, (seat, row, count) => this.#mark(seat, row, count)),
      ],
    };
  }

  get #position() {
    return this.screen.view.position;
  }

  #adder(zone, seat = undefined) {
    const isChosen = this.#place.zone === zone && this.#place.seat === seat;
    const choose = () => {
      [this.#place, this.#half] = [{ zone, seat }, null];
      this.screen.hints.clear();
      this.screen.render();
    };
    const label = { hand: t("Hand"), row: t("Row"), table: t("Match") }[zone];
    return button(`add ${zone} ${seat ?? ""}`.trim(), [icon("plus"), label], choose, {
      class: "adder",
      "aria-pressed": isChosen,
    });
  }

  #pack() {
    const look = (card) => ({ class: ["bare tap", card === this.#half && "picked"] });
    return pack((card) => this.#add(card), look);
  }

  #cards({ zone, seat }) {
    return (zone === "table" ? this.#position.tables[seat] : this.#position[zone]) ?? [];
  }

  #add(card) {
    const [place, half] = [this.#place, this.#half];
    this.#half = place.zone === "table" && !half ? card : null;
    if (this.#half) this.screen.render();
    else
      this.screen.queue(() =>
        this.#lay(place, [...this.#cards(place), half ? `${half}+${card}` : card]),
      );
  }

  #remove(place) {
    this.#lay(
      place,
      this.#cards(place).filter((_, index) => index !== place.index),
    );
  }

  #lay({ zone, seat }, cards) {
    const set = { [zone === "table" ? this.#keyOf("table", seat) : zone]: cards.join(" ") };
    if (zone !== "hand") return this.#edit(set);
    const own = this.#position.seat;
    return this.#edit({ ...set, hands: this.#sizesWith(own, cards.length || USUAL_HAND) }, [
      this.#keyOf("known", own),
    ]);
  }

  #mark(seat, row, count) {
    const marks = Object.entries({ ...this.#position.marks[seat], [row]: count });
    this.#edit({ [this.#keyOf("marks", seat)]: marks.map((pair) => pair.join("=")).join(" ") });
  }

  /** A position's keys name a player by the distance from the mover. */
  #keyOf(name, seat) {
    const { to_move: mover, scores } = this.#position;
    return `${name} +${(seat - mover + scores.length) % scores.length}`;
  }

  #sizesWith(seat, size, players = this.#position.scores.length) {
    const sizes = this.#position.hand_sizes.with(seat, size);
    return range(players)
      .map((n) =>
        n < sizes.length ? sizes[(this.#position.to_move + n) % sizes.length] : USUAL_HAND,
      )
      .join(" ");
  }

  #edit(set, unset = []) {
    return this.screen.act("edit", { set, unset: [...unset, "bonus", "must_play"] });
  }

  #seat(players) {
    const { seat, hand_sizes: sizes } = this.#position;
    const gone = range(sizes.length)
      .slice(players)
      .flatMap((n) => ["table", "known", "marks"].map((name) => `${name} +${n}`));
    this.#place = { zone: "hand" };
    this.#edit({ hands: this.#sizesWith(seat, sizes[seat], players) }, [
      ...gone,
      "dealer",
      "turns",
      "seat",
      "to_move",
    ]);
  }

  #settings({ position, names }) {
    const on = (change) => ({ onchange: (event) => change(event.target.value) });
    const numbers = (list) => list.map((n) => [n, n]);
    const phases = [
      ["take", t("Draw or take")],
      ["play", t("Match or discard")],
    ];
    const size = (name, seat) =>
      seat !== position.seat &&
      field(
        t("Cards of {name}", { name }),
        numberInput(
          `size ${seat}`,
          1,
          99,
          position.hand_sizes[seat],
          on((n) => this.#edit({ hands: this.#sizesWith(seat, n) })),
        ),
      );
    const fields = [
      field(
        t("Next to do"),
        select(
          "phase",
          phases,
          position.phase,
          on((phase) => this.#edit({ phase })),
        ),
      ),
      field(
        t("Round"),
        select(
          "round",
          numbers(range(position.rounds).map((n) => n + 1)),
          position.round,
          on((round) => this.#edit({ round })),
        ),
      ),
      field(
        t("Players"),
        select(
          "players",
          numbers(this.screen.game.offer.players),
          names.length,
          on((n) => this.#seat(Number(n))),
        ),
      ),
      names.map(size),
    ];
    return panel(
      t("The game so far"),
      h(
        "div",
        { class: "seat-rows" },
        fields,
        h("p", { class: "faint" }, t("Tap a laid card to remove it.")),
      ),
    );
  }
}
