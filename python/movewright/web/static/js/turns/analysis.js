// The panel of an analysis board: the last move beside the best, what follows, and the branches.

import { request } from "../api.js";
import { button, h } from "../dom.js";
import { t } from "../i18n.js";
import { iconButton } from "../icons.js";
import { complain, sentence } from "../notices.js";
import { preference } from "../preferences.js";
import { figures } from "./hints.js";
import { gradeBadge, sequelList, whyBetter } from "./verdict.js";

export class AnalysisPanel {
  #found = null;
  #search = null;

  constructor(screen) {
    this.screen = screen;
  }

  /** Whenever the position has changed. */
  async reset() {
    this.#search?.abort();
    const search = (this.#search = new AbortController());
    this.#found = null;
    const asked = { seconds: preference("seconds", 1) };
    const found = await this.screen.table.ask("judge", asked, search.signal).catch(complain);
    if (this.#search !== search) return;
    [this.#found, this.#search] = [found, null];
    this.screen.render();
  }

  keys() {
    const { view } = this.screen;
    return { ",": () => view.can_undo && this.screen.act("undo"), ".": () => this.#next() };
  }

  draw() {
    const { screen } = this;
    const { line, branches, position, origin } = screen.view;
    const step = (key, name, label, onclick, isReady) =>
      iconButton(key, name, label, onclick, { disabled: !isReady });
    const branch = (mark, index) =>
      button(`branch ${index}`, this.#label(mark), () => screen.act("move", { move: mark.move }), {
        class: "small",
      });
    return h(
      "div",
      { class: "panel analysis" },
      h(
        "header",
        {},
        step("start", "first", t("Back to the start"), () => screen.act("start"), line.length),
        step("back", "back", t("Previous move"), () => screen.act("undo"), line.length),
        h("h2", {}, line.length ? t("Move {n}", { n: line.length }) : t("Analysis")),
        step("next", "next", t("Next move"), () => this.#next(), !position.is_over),
        origin && step("leave", "close", t("Drop this analysis"), () => this.#leave(), true),
      ),
      this.#search && h("span", { class: "progress" }),
      this.#found?.played && this.#verdict(this.#found),
      !line.length &&
        h("p", { class: "faint" }, t("You move for everyone. What is hidden is dealt at random.")),
      branches.length > 0 && [
        h("h3", {}, t("Tried from here")),
        h("div", { class: "buttons branches" }, branches.map(branch)),
      ],
      sequelList(this.#found?.sequel, screen.scene),
    );
  }

  #label(mark) {
    const { scene } = this.screen;
    return mark.cells?.length ? [scene.markPieces(mark), mark.score] : sentence(mark.words);
  }

  #verdict(verdict) {
    const { screen } = this;
    const { played, best, grade, marks, contrast } = verdict;
    const row = (advice, mark, end) =>
      h("div", { class: "hint-head" }, screen.scene.markPieces?.(mark), figures(advice), end);
    const instead = button(
      "instead",
      t("Try it"),
      () => screen.act("instead", { move: best.move }),
      {
        class: "primary small",
      },
    );
    const words = screen.scene.markWords?.(marks[1]) ?? marks[1].words;
    return h(
      "div",
      { class: "hint chosen" },
      row(played, marks[0], gradeBadge(grade)),
      contrast && [
        row(best, marks[1], instead),
        h("p", { class: "words" }, sentence(words)),
        whyBetter(verdict),
      ],
    );
  }

  #next() {
    if (!this.screen.view.position.is_over) this.screen.act("next");
  }

  async #leave() {
    const { id, view } = this.screen.table;
    await request("DELETE", `/tables/${id}`).catch(complain);
    location.replace(`#/table/${encodeURIComponent(view.origin)}`);
  }
}
