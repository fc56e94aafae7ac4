// The panel of a table of puzzles.

import { button, h } from "../dom.js";
import { t } from "../i18n.js";
import { sentence } from "../notices.js";
import { reason, sequelList, thinking } from "./verdict.js";

export class PuzzlePanel {
  #isSearching = false;
  /** What was said of the last try, or of the answer. */
  #said = null;

  constructor(screen) {
    this.screen = screen;
    if (!screen.view.puzzle.number) queueMicrotask(() => this.#next());
  }

  get mark() {
    return this.screen.view.puzzle.answer;
  }

  /** A second wrong move changes nothing on the server, so the pieces are lifted here. */
  answered(answer) {
    if (!answer) return;
    this.#said = answer;
    this.screen.scene.reset();
    this.screen.render();
  }

  draw() {
    if (this.#isSearching) return thinking(t("Looking for a puzzle…"));
    const { scene, view } = this.screen;
    const { number, state, answer, has_next: hasNext } = view.puzzle;
    const said = {
      open: t("Find the best move. It is not the one for the most points."),
      missed: t("There is a better move. Try again."),
      solved: t("Right!"),
      shown: t("The answer:"),
    };
    const small = { class: "small" };
    const onward =
      state && !answer
        ? button("answer", t("Show the answer"), () => this.screen.act("answer"), small)
        : hasNext &&
          button("next puzzle", t("Next puzzle"), () => this.#next(), { class: "primary small" });
    return h(
      "div",
      { class: "panel puzzle" },
      h("header", {}, h("h2", {}, number ? t("Puzzle {n}", { n: number }) : t("Puzzles")), onward),
      h("p", { class: ["status", state], role: "status" }, said[state] ?? t("None was found.")),
      answer && h("p", { class: "words" }, sentence(scene.markWords?.(answer) ?? answer.words)),
      reason(answer ? t("Beside the most points:") : t("The best move:"), this.#said?.contrast),
      sequelList(this.#said?.sequel, scene),
      answer &&
        h("p", { class: "faint" }, t("Solved at the first try: {solved} of {number}", view.puzzle)),
    );
  }

  async #next() {
    [this.#isSearching, this.#said] = [true, null];
    this.screen.render();
    await this.screen.act("next");
    this.#isSearching = false;
    this.screen.render();
  }
}
