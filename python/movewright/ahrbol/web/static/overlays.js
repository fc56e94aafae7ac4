// What is laid over the field: a game's introduction, a pause, a point, and the result.

import { button, h } from "/js/dom.js";
import { download } from "/js/files.js";
import { listed, t } from "/js/i18n.js";
import { icon } from "/js/icons.js";
import { face, gameIcon, medal } from "./cards.js";

const sheet = (kind, ...content) => h("div", { class: `sheet ${kind}` }, content);

/** The Olympiad's five games, with their winners so far. */
export function programme(screen) {
  const { view, offer } = screen;
  const step = (game) => {
    const winner = view.names[view.results[game]];
    const attributes = { "aria-current": game === view.game && !winner };
    return h(
      "li",
      attributes,
      gameIcon(game),
      h("span", {}, screen.phrase("titles", game)),
      h("b", {}, winner && `${medal()} ${winner}`),
    );
  };
  return (
    view.variant === "olympiad" &&
    h(
      "ol",
      { class: "programme" },
      offer.variants.filter((game) => game !== view.variant).map(step),
    )
  );
}

function interval(screen) {
  const { view } = screen;
  const resume = (label) =>
    button("resume", label, () => screen.do("resume"), { class: "primary" });
  if (!view.is_fresh) return sheet("pause", h("h2", {}, t("Paused")), resume(t("Go on")));
  const [lastGame, winner] = Object.entries(view.results).at(-1) ?? [];
  return sheet(
    "introduction",
    lastGame &&
      h(
        "p",
        { class: "ribbon" },
        t("{name} wins {game}!", {
          name: view.names[winner],
          game: screen.phrase("titles", lastGame),
        }),
      ),
    h(
      "h2",
      {},
      gameIcon(view.game),
      view.is_tie_break ? t("Tie-break") : screen.phrase("titles", view.game),
    ),
    h(
      "p",
      {},
      view.is_tie_break
        ? t("One round of ABC decides between those who share first place.")
        : screen.phrase("how_to_play", view.game),
    ),
    resume(t("Start")),
  );
}

function point(screen) {
  const { last_answer: answer, names, scorer } = screen.view;
  return sheet(
    "point",
    answer && [
      h("div", { class: "close-up" }, face(screen.card(answer.card))),
      h("h2", {}, answer.words),
    ],
    h("p", { class: "ribbon" }, t("A point for {name}!", { name: names[scorer] })),
  );
}

function result(screen) {
  const { view, svg } = screen;
  const name = listed(view.winners.map((seat) => view.names[seat]));
  const saveRecord = async () => {
    const answer = await screen.do("record");
    if (answer) download("ahrbol-record.txt", answer.record);
  };
  const ways = [
    button("record", [icon("save"), t("Save record")], saveRecord),
    h("a", { href: "#/" }, t("All games")),
  ];
  if (!svg) {
    const title =
      view.winners.length === 1
        ? t("{name} wins!", { name })
        : t("A draw between {name}", { name });
    const secret = view.secret && h("p", {}, t("The secret was: {secret}.", view));
    return sheet(
      "result",
      gameIcon("olympiad"),
      h("h2", {}, title),
      secret,
      h("div", { class: "buttons" }, ways),
    );
  }
  const paper = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const keep = [
    button("print", t("Print"), () => print(), { class: "primary" }),
    button("certificate", [icon("save"), t("Save certificate")], () =>
      download("ahrbol-certificate.svg", svg),
    ),
  ];
  return sheet("result certificate", paper, h("div", { class: "buttons" }, keep, ways));
}

export function overlay(screen) {
  const { view } = screen;
  if (view.is_paused) return interval(screen);
  // A pair has to stay in sight.
  if (view.is_lingering) return view.scorer !== null && view.game !== "pairs" && point(screen);
  return view.is_over && result(screen);
}
