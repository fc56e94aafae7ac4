// The first page: the games, and the tables that are kept.

import { request, startTable } from "./api.js";
import { button, fill, h } from "./dom.js";
import { toBase64 } from "./files.js";
import { language, t } from "./i18n.js";
import { icon, iconButton } from "./icons.js";
import { complain, openDialog } from "./notices.js";
import { playedTables } from "./progress.js";
import { rulesButton } from "./rules.js";

function begin(game, name) {
  const mode = game.modes[name];
  if (!mode.form) return startTable(game.name, name).catch(complain);
  const form = mode.form(game.offer);
  const submit = async () => startTable(game.name, name, await form.settings());
  return openDialog(`${game.title}: ${mode.label()}`, form.element, {
    confirm: t("Start"),
    submit,
  });
}

// Not every system knows the type of an iPhone's photos.
const isImage = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

function fileButton(game) {
  async function onchange() {
    const [file] = input.files;
    try {
      if (file && game.openPhoto && isImage(file)) await game.openPhoto(file);
      else if (file) await startTable(game.name, undefined, { file: await toBase64(file) });
    } catch (error) {
      openDialog(t("This file cannot be opened"), [
        h("p", { class: "faint" }, file.name),
        h("p", {}, error.message),
      ]);
    }
    input.value = "";
  }
  const input = h("input", {
    type: "file",
    hidden: true,
    "data-key": `${game.name} file`,
    onchange,
  });
  return [
    input,
    button(`${game.name} open`, [icon("open"), t("Open a file")], () => input.click(), {
      class: "quiet",
    }),
  ];
}

function gameCard(game) {
  const offered = Object.entries(game.modes).filter(([, mode]) => !mode.needsPosition);
  const modes = offered.map(([name, mode], index) =>
    button(`${game.name} ${name}`, mode.label(), () => begin(game, name), {
      class: index === 0 && "primary",
    }),
  );
  return h(
    "article",
    { class: "game-card" },
    h("div", { class: "emblem felt", "aria-hidden": true }, game.emblem()),
    h("header", {}, h("h2", {}, game.title), rulesButton(game)),
    h("p", {}, game.blurb()),
    h("div", { class: "modes" }, modes, game.ownButton?.(), game.opensFiles && fileButton(game)),
  );
}

function keptTable(entry, games, redraw) {
  const game = games[entry.game];
  const mode = game?.modes[entry.mode];
  async function submit() {
    await request("DELETE", `/tables/${entry.id}`);
    await redraw();
  }
  const warning = () => h("p", {}, t("This cannot be undone."));
  const confirm = () =>
    openDialog(t("Delete this game?"), warning(), { confirm: t("Delete"), submit });
  const when =
    mode &&
    new Date(entry.changed * 1000).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
  const facts = mode
    ? [
        h("strong", {}, `${game.title} · ${mode.label()}`),
        h(
          "span",
          {},
          entry.names.map((name, seat) => `${name} ${entry.scores[seat] ?? ""}`).join(" · "),
        ),
        h("small", {}, entry.is_over ? `${t("Finished")} · ${when}` : when),
      ]
    : h("strong", {}, t("A game that cannot be read"));
  return h(
    "li",
    {},
    h("a", { href: `#/table/${entry.id}` }, facts),
    iconButton(`delete ${entry.id}`, "bin", t("Delete"), confirm),
  );
}

export async function showHome(root, games) {
  const kept = h("section", { class: "kept" });
  async function redraw() {
    const { tables } = await request("GET", "/tables");
    const entries = tables.map((entry) => keptTable(entry, games, redraw));
    const progress = Object.values(games)
      .filter(({ name, playScene }) => playScene && playedTables(tables, name).length)
      .map(({ name, title }) =>
        button(
          `${name} progress`,
          [icon("graph"), t("Progress in {title}", { title })],
          () => (location.hash = `#/progress/${name}`),
          { class: "small" },
        ),
      );
    const list = [h("div", { class: "buttons" }, progress), h("ul", {}, entries)];
    fill(kept, tables.length > 0 && [h("h2", {}, t("Your games")), list]);
  }
  await redraw();
  root.className = "home";
  root.append(
    h("h1", {}, t("What shall we play?")),
    h("p", { class: "lead" }, t("Get hints at a real table, or take on the bots.")),
    h("div", { class: "game-cards" }, Object.values(games).map(gameCard)),
    kept,
  );
}
