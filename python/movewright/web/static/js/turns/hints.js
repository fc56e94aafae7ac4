// Hints are fetched beside the game, which can go on meanwhile.

import { button, h } from "../dom.js";
import { percent, signed, t, tn } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { complain, sentence, speak } from "../notices.js";
import { preference } from "../preferences.js";
import { analyse } from "./onward.js";
import { reason, sequelList, thinking } from "./verdict.js";

/** Only a proof is certain, and a chance is known to no more than a whole percent. */
function chance({ win, win_is_exact: exact }) {
  if (!exact && win < 0.01) return `<${percent(0.01)}`;
  if (!exact && win > 0.99) return `>${percent(0.99)}`;
  return percent(Math.round(100 * win) / 100);
}

function toWin(advice) {
  const share = chance(advice);
  const isNews = advice.win_is_exact && !advice.exact;
  return isNews ? t("exactly {share} to win", { share }) : t("{share} to win", { share });
}

export function figures(advice) {
  const spread = advice.exact
    ? t("proven {n}", { n: signed(advice.spread) })
    : t("lead {n}", { n: signed(Math.round(advice.spread ?? 0)) });
  return h(
    "span",
    { class: "figures" },
    h("strong", {}, tn(advice.score, "{n} point", "{n} points")),
    advice.win !== null && [
      h("span", { class: "chance" }, toWin(advice)),
      h("span", { class: "faint", title: t("The expected lead at the end of the game") }, spread),
    ],
  );
}

export class Hints {
  #list = [];
  #chosen = 0;
  #search = null;
  #proof = null;
  /** The user's own move, as it lay when the hints were asked for. */
  #idea;

  constructor(screen) {
    this.screen = screen;
  }

  get mark() {
    return this.#list[this.#chosen];
  }

  clear() {
    this.#search?.abort();
    [this.#list, this.#chosen, this.#search] = [[], 0, null];
  }

  /** Starts a search, or goes to the next hint. */
  async next() {
    const { screen } = this;
    if (this.#search || !screen.table.view.can_hint) return;
    if (screen.scene.check?.() === false) return;
    const { idea } = screen.scene;
    if (this.#list.length && (!idea || idea === this.#idea))
      return this.#choose((this.#chosen + 1) % this.#list.length);
    this.#idea = idea;
    const search = (this.#search = new AbortController());
    screen.render();
    try {
      const asked = { seconds: preference("seconds", 1), revision: screen.table.revision };
      if (idea) asked.consider = [idea];
      const found = await screen.table.ask("hint", asked, search.signal);
      [this.#list, this.#proof] = [found.hints, found.proof];
    } catch (error) {
      if (error.status === 409) screen.table.refresh();
      complain(error);
    }
    if (this.#search !== search) return;
    this.#search = null;
    this.#choose(0);
    screen.parts.advice.scrollIntoView({ block: "nearest" });
  }

  take() {
    const { mark, screen } = this;
    if (!mark || !screen.table.view.can_move) return;
    // A scene that chooses by taps may have more to ask, such as the card that is drawn.
    if (screen.scene.chooser) screen.scene.chooser.play(mark);
    else screen.act("move", { move: mark.move, player: screen.table.params.mover });
  }

  button() {
    const disabled = !this.screen.view.can_hint;
    return button(
      "hint",
      [icon("hint"), h("span", { class: disabled && "word" }, t("Hint"))],
      () => this.next(),
      { disabled, "aria-label": t("Hint"), class: "hint-button" },
    );
  }

  draw() {
    const close = iconButton("close hints", "close", t("Close"), () => {
      this.clear();
      this.screen.render();
    });
    if (this.#search) return thinking(t("Thinking…"), close);
    if (!this.#list.length) return null;
    const tabs = this.#list.map((advice, index) =>
      button(
        `hint ${index}`,
        [
          h("b", { class: advice.is_own && "own" }, advice.is_own ? "★" : index + 1),
          advice.win !== null && chance(advice),
        ],
        () => this.#choose(index),
        {
          "aria-pressed": index === this.#chosen,
          "aria-label": advice.is_own ? t("Your move") : t("Hint {n}", { n: index + 1 }),
        },
      ),
    );
    const head = h(
      "header",
      {},
      h("h2", {}, t("Hints")),
      h("div", { class: "segments hint-tabs" }, tabs),
      close,
    );
    return h(
      "div",
      { class: "panel hints" },
      head,
      this.#list.map((advice, index) => this.#card(advice, index)),
      sequelList(this.#proof, this.screen.scene),
      this.#proof &&
        this.screen.table.mode !== "analysis" &&
        button("step through", t("Step through it"), () => analyse(this.screen), {
          class: "small",
        }),
    );
  }

  #card(advice, index) {
    const { scene, view } = this.screen;
    const isChosen = index === this.#chosen;
    const take =
      isChosen &&
      view.can_move &&
      button("take hint", t("Play this"), () => this.take(), { class: "primary small" });
    return h(
      "div",
      { class: ["hint", isChosen && "chosen"], onclick: () => isChosen || this.#choose(index) },
      h("div", { class: "hint-head" }, scene.markPieces?.(advice), figures(advice), take),
      h("p", { class: "words" }, sentence(this.#words(advice))),
      isChosen && [this.#compared(advice, index), h("p", { class: "why" }, advice.why)],
    );
  }

  #compared(advice, index) {
    if (index > 0) return reason(t("The best move:"), advice.contrast);
    if (advice.is_own)
      return h("p", { class: "contrast" }, h("b", {}, t("Your move is the best.")));
    const beaten = this.#list.find(({ contrast }) => contrast);
    return reason(beaten?.is_own ? t("Beside yours:") : t("Beside the second:"), beaten?.contrast);
  }

  #words(advice) {
    return this.screen.scene.markWords?.(advice) ?? advice.words;
  }

  #choose(index) {
    this.#chosen = index;
    if (this.mark) speak(`${sentence(this.#words(this.mark))} ${this.mark.why ?? ""}`);
    this.screen.render();
  }
}
