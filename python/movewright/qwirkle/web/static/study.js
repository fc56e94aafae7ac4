// Setting up a position, for a game that is already under way.

import { startTable } from "/js/api.js";
import { button, h, range } from "/js/dom.js";
import { toBase64 } from "/js/files.js";
import { field, numberInput, select } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { complain } from "/js/notices.js";
import { panel } from "/js/turns/panels.js";
import { palette, rack } from "./racks.js";
import { Scene } from "./scene.js";

export class StudyScene extends Scene {
  picked = null;

  draw(view, mark) {
    const { position } = view;
    const hand = position.hand ?? [];
    const drawn = this.drawBoard(view, mark);
    const onpick = (tile) => {
      this.picked = this.picked === tile ? null : tile;
      this.screen.render();
    };
    const look = (slot) => [this.isMarked(hand, slot, mark) && "marked"];
    const setHand = (tiles) => this.#edit({ hand: tiles.join(" ") });
    const toHand = button("to hand", t("To my hand"), () => setHand([...hand, this.picked]), {
      disabled: !this.picked,
    });
    return {
      ...drawn,
      side: [this.#settings(view), drawn.side],
      prompt: this.picked
        ? t("Tap a cell to lay it.")
        : t("Pick a tile. Tap a laid one to remove it."),
      controls: [
        rack(hand, {
          slots: 6,
          look,
          onpick: (slot) => setHand(hand.filter((_, other) => other !== slot)),
        }),
        !mark && palette(position.unseen, { onpick, picked: this.picked }),
      ],
      actions: toHand,
    };
  }

  reset() {
    this.picked = null;
  }

  tapCell(cell) {
    const { [cell]: lifted, ...board } = this.screen.view.position.board;
    if (this.picked) board[cell] = this.picked;
    else if (!lifted) return;
    this.#edit({
      board: Object.entries(board)
        .map(([at, tile]) => `${tile}@${at}`)
        .join(" "),
    });
  }

  tools() {
    const follow = async () => {
      const { text } = await this.screen.table.ask("position");
      await startTable("qwirkle", "follow", { file: await toBase64(new Blob([text])) });
    };
    return button("follow", t("Follow from here"), () => follow().catch(complain), {
      class: "small",
    });
  }

  #edit(set) {
    this.screen.act("edit", { set, unset: ["hands"] });
  }

  #settings({ position: { scores }, names }) {
    const setScores = (all) => this.#edit({ players: String(all.length), scores: all.join(" ") });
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
