// One player over the saved games: the trend of their loss, and their mistakes by kind.

import { request, startTable } from "./api.js";
import { button, fill, h } from "./dom.js";
import { field, select } from "./forms.js";
import { capitalised, decimal, t } from "./i18n.js";
import { complain, sentence } from "./notices.js";
import { graph } from "./turns/graph.js";
import { grid, playerGrid, thinking } from "./turns/verdict.js";

const MOST_GAMES = 30;

/** The oldest first. */
export const playedTables = (tables, game) =>
  tables
    .filter((entry) => entry.game === game && ["play", "follow"].includes(entry.mode))
    .reverse();

/** A game that several people are still playing shows its record to nobody. */
async function recordsOf(tables) {
  const ask = ({ id }) => request("POST", `/tables/${id}/record`, {}).catch(() => null);
  const replies = await Promise.all(tables.slice(-MOST_GAMES).map(ask));
  return replies.filter(Boolean).map(({ answer }) => answer.text);
}

function drawReport({ players: [total], games, habits, trend }, practise) {
  if (total.lost === null) return h("p", {}, t("No turn could be judged, since no hand is known."));
  const losses = games
    .map((game, index) => [index + 1, game.lost_a_turn])
    .filter(([, lost]) => lost !== null);
  const top = Number((1.5 * Math.max(0.1, ...losses.map(([, lost]) => lost))).toPrecision(1));
  const title = t("Points lost a turn, game by game");
  const kinds = habits.map(({ name, turns, lost }) => [capitalised(name), turns, decimal(lost)]);
  const rows = games.map((game, index) => ({ ...game, name: t("Game {n}", { n: index + 1 }) }));
  return [
    h(
      "div",
      { class: "panel" },
      h("h2", {}, title),
      graph({ title, lines: [losses], steps: games.length, top, figure: (n) => decimal(n, 2) }),
      h("p", {}, trend?.sentence ?? t("A trend takes three games.")),
    ),
    kinds.length > 0 &&
      h(
        "div",
        { class: "panel" },
        grid([t("Kind of mistake"), t("Turns"), t("Lost")], kinds),
        button("own puzzles", t("Puzzles from these mistakes"), practise, { class: "primary" }),
      ),
    h("div", { class: "panel" }, playerGrid([...rows, { ...total, name: t("All") }])),
  ];
}

export async function showProgress(root, game, signal) {
  const tables = playedTables((await request("GET", "/tables")).tables, game.name);
  const withName = (name) => tables.filter(({ names }) => names.includes(name));
  const names = [...new Set(tables.flatMap((entry) => entry.names))];
  names.sort((one, other) => withName(other).length - withName(one).length);
  const report = h("div", { class: "report" });
  async function onchange() {
    const player = chosen.value;
    chosen.disabled = true;
    fill(report, thinking(t("Judging every turn…")));
    try {
      const records = await recordsOf(withName(player));
      const found = await request(
        "POST",
        "/progress",
        { game: game.name, records, player },
        signal,
      );
      const practise = () => startTable(game.name, "puzzles", { records, player }).catch(complain);
      fill(report, drawReport(found, practise));
    } catch (error) {
      fill(report, h("p", { class: "fault", role: "alert" }, sentence(error.message)));
    }
    chosen.disabled = false;
  }
  const options = names.map((name) => [name, name]);
  const chosen = select("player", options, names[0], { onchange });
  root.className = "progress-page";
  root.append(h("div", { class: "panel" }, field(t("The progress of"), chosen)), report);
  await onchange();
}
