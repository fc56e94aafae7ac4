// The scores, and the lists beside the field.

import { button, h } from "/js/dom.js";
import { field, select } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { openDialog } from "/js/notices.js";
import { drawRules } from "/js/rules.js";
import { panel } from "/js/turns/panels.js";
import { medal } from "./cards.js";
import { drawable } from "./emoji.js";
import { programme } from "./overlays.js";

export function scores({ view }) {
  return view.names.map((name, seat) => {
    const isOut = !view.is_over && [...view.out, ...view.dropped].includes(seat);
    const isMover =
      view.awaited.length === 1 && view.awaited[0] === seat && view.phase !== "search";
    const notes = [isOut && t("out"), seat === view.leader && !view.is_over && t("leader")];
    const medals = view.variant === "olympiad" && view.scores[seat] > 0 && !view.is_over;
    return h(
      "div",
      {
        class: [
          "score",
          isMover && "mover",
          isOut && "out",
          view.winners.includes(seat) && "winner",
        ],
        "data-key": `score ${seat}`,
      },
      h("span", { class: `seat-mark seat-${seat}`, "aria-hidden": true }, [...name][0]),
      h("span", { class: "name" }, name, h("small", {}, notes.filter(Boolean).join(" · "))),
      medals &&
        h(
          "span",
          {
            class: "medals",
            role: "img",
            "aria-label": t("Games won: {n}", { n: view.scores[seat] }),
          },
          medal(),
          view.scores[seat],
        ),
      h("strong", { class: "points" }, (view.is_over ? view.scores : view.points)[seat]),
    );
  });
}

function hints(screen) {
  const [seat, rival] = screen.actors;
  const hint = ({ move, kind, cell, words, why }, index) => {
    const verdicts = {
      yes: t("Yes"),
      no: t("No"),
      pass: t("Pass"),
      dispute: `${t("Dispute")} ${words}`,
    };
    const what =
      verdicts[kind] ??
      [cell, (kind === "ask" && screen.questions[words]) || words].filter(Boolean).join(" ");
    const label = [h("b", {}, what), h("small", {}, drawable(why))];
    return button(`tip ${index}`, label, () => screen.move(seat, move), {
      class: "tip",
      disabled: seat === undefined || rival !== undefined,
    });
  };
  return screen.hints.length > 0 && panel(t("Hint"), screen.hints.map(hint));
}

function disputeButton(screen, number) {
  const seats = screen
    .who("dispute")
    .filter((seat) => screen.view.options[seat].disputes.includes(number));
  function dispute() {
    if (seats.length === 1) return screen.move(seats[0], `dispute ${number}`);
    const who = select(
      "disputer",
      seats.map((seat) => [seat, screen.view.names[seat]]),
      seats[0],
    );
    const submit = () => screen.move(Number(who.value), `dispute ${number}`);
    return openDialog(t("Dispute"), field(t("Who disputes it?"), who), {
      confirm: t("Dispute"),
      submit,
    });
  }
  return (
    seats.length > 0 && button(`dispute ${number}`, t("Dispute"), dispute, { class: "small quiet" })
  );
}

function answers(screen) {
  const line = ({ kind, words, answer }, index) =>
    answer !== null &&
    h(
      "li",
      {},
      h("b", { class: `verdict ${answer ? "yes" : "no"}` }, answer ? t("Yes") : t("No")),
      h("span", {}, kind === "guess" ? t("Is it “{words}”?", { words }) : words),
      disputeButton(screen, index + 1),
    );
  const lines = screen.view.asked.map(line).filter(Boolean).reverse();
  return lines.length > 0 && panel(t("Answers so far"), h("ol", { class: "log answers" }, lines));
}

export function sidePanels(screen) {
  const { view } = screen;
  const steps = programme(screen);
  const earlier = view.news.slice(0, view.is_over || view.is_paused ? undefined : -1).reverse();
  return [
    hints(screen),
    !screen.svg && answers(screen),
    view.chain.length > 0 &&
      panel(
        t("The chain"),
        h(
          "ol",
          { class: "links" },
          view.chain.map((link) => h("li", {}, link.text)),
        ),
      ),
    steps && panel(screen.phrase("titles", "olympiad"), steps),
    view.turns > 1 &&
      earlier.length > 0 &&
      panel(
        t("Just now"),
        h(
          "ol",
          { class: "log" },
          earlier.map(({ text }) => h("li", {}, text)),
        ),
      ),
    !view.is_over &&
      !(view.is_paused && view.is_fresh) &&
      panel(t("How to play"), drawRules([screen.phrase("how_to_play", view.game)])),
  ];
}
