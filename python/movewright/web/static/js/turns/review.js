// Steps through a game, with each move beside the best one. The hand is live, for trying ideas.

import { button, h } from "../dom.js";
import { decimal, percent, t, tn } from "../i18n.js";
import { iconButton } from "../icons.js";
import { complain, sentence } from "../notices.js";
import { graph, lineSample } from "./graph.js";
import { figures } from "./hints.js";
import { analyse } from "./onward.js";
import { gradeBadge, playerGrid, thinking, whyBetter } from "./verdict.js";

/** The review that was left for an analysis, to come back to. */
let left = null;

/** The chance that a turn lost; or once the game is as good as decided, its points. */
function loss({ is_decided: isDecided, win_lost: win, spread_lost: spread }) {
  return isDecided ? t("{n} pt", { n: decimal(spread) }) : percent(win);
}

export class Review {
  /** The scene before the turn that is on show. */
  view = null;
  scene = null;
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
    return this.scene.isBusy ? null : this.view.marks[Number(this.#showsBest)];
  }

  clear() {
    this.#search?.abort();
    this.scene?.close?.();
    delete this.screen.table.params.at_turn;
    [this.view, this.scene, this.#result, this.#search] = [null, null, null, null];
  }

  remember() {
    const { id, revision } = this.screen.table;
    if (this.view) left = { id, revision, result: this.#result, number: this.#number };
  }

  resume() {
    const { id, revision } = this.screen.table;
    if (left?.id !== id) return;
    if (left.revision === revision) this.open(left);
    left = null;
  }

  async open({ result, number } = {}) {
    if (this.isOpen) return;
    const { screen } = this;
    screen.hints.clear();
    this.#search = new AbortController();
    screen.render();
    scrollTo(0, 0);
    try {
      this.#result = result ?? (await screen.table.ask("review", {}, this.#search.signal));
      this.scene = screen.game.playScene(screen);
      await this.#go(number ?? this.#result.worst[0] ?? 1);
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
    if (!this.view) return thinking(t("Judging every turn…"), close);
    const { turns, chances, worst, problems, players } = this.#result;
    const chart = { title: t("Chance to win"), lines: chances, steps: turns.length, worst };
    const { names } = this.view;
    const stepper = (key, label, to) =>
      iconButton(key, key, label, () => this.#go(to), { disabled: !turns[to - 1] });
    const title = h("h2", {}, t("Turn {n} of {total}", { n: this.#number, total: turns.length }));
    const legend = names.map(
      (name, seat) => chances[seat].length > 0 && h("span", {}, lineSample(seat), name),
    );
    const costly = worst.map((number) =>
      button(`worst ${number}`, `${number}: −${loss(turns[number - 1])}`, () => this.#go(number), {
        class: "small",
      }),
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
      this.#verdict(turns[this.#number - 1]),
      graph({ ...chart, top: 1, figure: percent }, this.#number, (number) => this.#go(number)),
      h("div", { class: "legend" }, legend),
      costly.length > 0 &&
        h(
          "div",
          { class: "buttons costly-turns" },
          h("span", { class: "faint" }, t("Costliest turns")),
          costly,
        ),
      playerGrid(players),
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
      ? h("strong", {}, name)
      : h("div", { class: "segments" }, tab("played", name, false), tab("best", t("Best"), true));
    const mark = this.view.marks[Number(this.#showsBest)];
    const study = button("analyse turn", t("Analyse"), () => analyse(this.screen), {
      class: "small",
    });
    return h(
      "div",
      { class: "hint chosen" },
      h("div", { class: "verdict-head" }, tabs, gradeBadge(turn.grade), study),
      h("div", { class: "hint-head" }, scene.markPieces?.(mark), figures(advice)),
      h("p", { class: "words" }, sentence(scene.markWords?.(mark) ?? mark.words)),
      isBest ? h("p", { class: "why" }, advice.why) : whyBetter(turn),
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
      this.screen.table.params.at_turn = number - 1;
      this.#show(false);
    } catch (error) {
      complain(error);
    }
  }

  #show(best) {
    if (!this.view) return;
    this.scene.reset();
    this.#showsBest = best && Boolean(this.view.marks[1]);
    this.screen.render();
  }

  #close() {
    this.clear();
    this.screen.render();
  }
}
