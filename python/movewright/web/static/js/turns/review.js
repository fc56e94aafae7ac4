// Steps through a game, with each move beside the best one.

import { button, h } from "../dom.js";
import { percent, t, tn } from "../i18n.js";
import { iconButton } from "../icons.js";
import { complain, sentence } from "../notices.js";
import { graph, lineSample } from "./graph.js";
import { figures } from "./hints.js";

export class Review {
  /** The scene before the turn that is on show. */
  view = null;
  #result = null;
  #number = 1;
  #wanted = 1;
  #showsBest = false;
  #search = null;

  constructor(screen) {
    this.screen = screen;
  }

  get isOpen() {
    return this.#search !== null;
  }

  get mark() {
    return this.view.marks[Number(this.#showsBest)];
  }

  clear() {
    this.#search?.abort();
    [this.view, this.#result, this.#search] = [null, null, null];
  }

  async open() {
    if (this.isOpen) return;
    this.screen.hints.clear();
    this.#search = new AbortController();
    this.screen.render();
    scrollTo(0, 0);
    try {
      this.#result = await this.screen.table.ask("review", {}, this.#search.signal);
      await this.#go(this.#result.worst[0] ?? 1);
    } catch (error) {
      complain(error);
      if (error.name !== "AbortError") this.#close();
    }
  }

  keys() {
    const step = (turns) => () => this.#result && this.#go(this.#wanted + turns);
    return {
      arrowleft: step(-1),
      arrowright: step(1),
      b: () => this.#show(!this.#showsBest),
      escape: () => this.#close(),
    };
  }

  draw() {
    const close = iconButton("close review", "close", t("Close"), () => this.#close());
    if (!this.view) {
      return h(
        "div",
        { class: "panel thinking" },
        h("span", {}, t("Judging every turn…")),
        h("span", { class: "progress" }),
        close,
      );
    }
    const { turns, chances, worst, problems } = this.#result;
    const { names } = this.view;
    const stepper = (key, label, to) =>
      iconButton(key, key, label, () => this.#go(to), { disabled: !turns[to - 1] });
    const title = h("h2", {}, t("Turn {n} of {total}", { n: this.#number, total: turns.length }));
    const legend = names.map(
      (name, seat) => chances[seat].length > 0 && h("span", {}, lineSample(seat), name),
    );
    const costly = worst.map((number) =>
      button(
        `worst ${number}`,
        `${number}: −${percent(turns[number - 1].win_lost)}`,
        () => this.#go(number),
        { class: "small" },
      ),
    );
    return h(
      "div",
      { class: "panel review" },
      h(
        "header",
        {},
        stepper("back", t("Previous turn"), this.#number - 1),
        title,
        stepper("next", t("Next turn"), this.#number + 1),
        close,
      ),
      graph(this.#result, this.#number, (number) => this.#go(number)),
      h("div", { class: "legend" }, legend),
      this.#verdict(turns[this.#number - 1]),
      costly.length > 0 &&
        h(
          "div",
          { class: "buttons costly-turns" },
          h("span", { class: "faint" }, t("Costliest turns")),
          costly,
        ),
      problems.map((problem) => h("p", { class: "fault" }, sentence(problem))),
    );
  }

  #verdict(turn) {
    const { scene } = this.screen;
    const name = this.view.names[turn.seat];
    if (!turn.played) {
      const points = tn(turn.score, "{n} point", "{n} points");
      return h(
        "div",
        { class: "hint chosen" },
        h("strong", {}, `${name}: ${points}`),
        h("p", { class: "why" }, t("This turn could not be judged.")),
      );
    }
    const isBest = turn.best.move === turn.played.move;
    const advice = this.#showsBest ? turn.best : turn.played;
    const tab = (key, label, best) =>
      button(key, label, () => this.#show(best), { "aria-pressed": best === this.#showsBest });
    const tabs = isBest
      ? h("strong", {}, t("{name}: the best move", { name }))
      : h(
          "div",
          { class: "segments" },
          tab("played", name, false),
          tab("best", `${t("Best")} +${percent(turn.win_lost)}`, true),
        );
    const { mark } = this;
    return h(
      "div",
      { class: "hint chosen" },
      tabs,
      h("div", { class: "hint-head" }, scene.markPieces?.(mark), figures(advice)),
      h("p", { class: "words" }, sentence(scene.markWords?.(mark) ?? mark.words)),
      h("p", { class: "why" }, advice.why),
    );
  }

  async #go(wanted) {
    const { turns } = this.#result;
    const number = (this.#wanted = Math.max(1, Math.min(turns.length, wanted)));
    const turn = turns[number - 1];
    const moves = [turn.move, turn.best?.move].filter(Boolean);
    try {
      const view = await this.screen.table.ask(
        "step",
        { turn: number - 1, moves },
        this.#search.signal,
      );
      if (number !== this.#wanted) return;
      [this.view, this.#number] = [view, number];
      this.#show(false);
    } catch (error) {
      complain(error);
    }
  }

  #show(best) {
    if (!this.view) return;
    this.#showsBest = best && Boolean(this.view.marks[1]);
    this.screen.render();
  }

  #close() {
    this.clear();
    this.screen.render();
  }
}
