// Shows the page that the address names.

import { request } from "./api.js";
import { button, fill, h } from "./dom.js";
import { loadGames } from "./games.js";
import { showHome } from "./home.js";
import { language, loadCatalogue, setLanguage, t } from "./i18n.js";
import { listenForArrows } from "./keys.js";
import { sentence } from "./notices.js";
import { showProgress } from "./progress.js";
import { rulesButton } from "./rules.js";
import { Table } from "./table.js";

const LANGUAGES = { en: "English", nl: "Nederlands" };
const main = document.getElementById("main");
let games;
let leave = () => {};

function showBar(title, tool) {
  document.documentElement.lang = language();
  document.title = title ? `${title} · Movewright` : "Movewright";
  const choice = ([code, name]) =>
    button(
      code,
      code.toUpperCase(),
      () => {
        setLanguage(code);
        route();
      },
      {
        lang: code,
        "aria-label": name,
        "aria-pressed": code === language(),
      },
    );
  fill(
    document.getElementById("bar"),
    h(
      "a",
      { href: "#/", class: "brand", "aria-label": t("All games") },
      h("img", { src: "/icon.svg", alt: "" }),
      h("span", {}, "Movewright"),
    ),
    title && h("h1", {}, title),
    tool,
    h("div", { class: "segments" }, Object.entries(LANGUAGES).map(choice)),
  );
}

async function showTable(root, id) {
  const table = new Table(id);
  leave = () => table.close();
  await table.send("view");
  const game = games[table.game];
  const rules = rulesButton(game, () => screen.pause?.());
  showBar(game.title, rules);
  const screen = game.modes[table.mode].mount(root, table, game);
  leave = () => {
    table.close();
    screen.close?.();
  };
  const warning = h(
    "p",
    { class: "unsaved", role: "alert" },
    t("Not saved: the server cannot write to its folder."),
  );
  table.onchange = () => {
    if (table.isSaved) warning.remove();
    else main.prepend(warning);
    screen.render();
  };
  table.onchange();
}

function openProgress(root, game) {
  const search = new AbortController();
  leave = () => search.abort();
  showBar(game.title);
  return showProgress(root, game, search.signal);
}

async function route() {
  leave();
  leave = () => {};
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const root = h("div");
  main.replaceChildren(root);
  showBar();
  scrollTo(0, 0);
  try {
    await loadCatalogue(() => request("GET", "/messages"));
    if (root.isConnected) showBar();
    games ??= await loadGames();
    const [, page, key] = location.hash.match(/^#\/(\w+)\/(.+)/) ?? [];
    if (!root.isConnected) return;
    if (page === "table") await showTable(root, key);
    else if (page === "progress" && Object.hasOwn(games, key)) await openProgress(root, games[key]);
    else await showHome(root, games);
  } catch (error) {
    if (error.name === "AbortError") return;
    if (error.status === undefined) console.error(error);
    const ways = [button("retry", t("Try again"), route), h("a", { href: "#/" }, t("All games"))];
    root.replaceChildren(
      h("div", { class: "dead-end" }, h("p", { role: "alert" }, sentence(error.message)), ways),
    );
  }
}

listenForArrows();
addEventListener("hashchange", route);
route();
