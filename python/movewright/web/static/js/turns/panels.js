// The scores, the log, and the tools beside the table.

import { button, h } from "../dom.js";
import { download } from "../files.js";
import { botLabels, field, nameInput, select } from "../forms.js";
import { t } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { complain, openDialog } from "../notices.js";
import { preference, prefer } from "../preferences.js";
import { analyse, playOn } from "./onward.js";
import { turnLine } from "./verdict.js";

export const panel = (title, ...content) =>
  h("div", { class: "panel" }, h("h2", {}, title), content);

export function scoreStrip(view, scene) {
  const { position } = view;
  const choice = scene.seatChoice?.(view);
  return view.names.map((name, seat) => {
    const isMover = choice ? seat === choice.seat : !position.is_over && seat === position.to_move;
    const bot = botLabels()[view.seats?.[seat]];
    const content = [
      scene.badge?.(seat, view) ??
        h("span", { class: `seat-mark seat-${seat}`, "aria-hidden": true }, [...name][0]),
      h(
        "span",
        { class: "name" },
        name,
        bot && h("small", {}, name.startsWith(bot) ? t("Bot") : `${t("Bot")}: ${bot}`),
      ),
      h("strong", { class: "points" }, (scene.scores?.(view) ?? position.scores)[seat]),
    ];
    const attributes = {
      class: ["score", isMover && "mover", view.winners?.includes(seat) && "winner"],
      "aria-current": isMover,
    };
    return choice
      ? button(`player ${seat}`, content, () => choice.choose(seat), attributes)
      : h("div", attributes, content);
  });
}

/** The last move, for where the log is out of sight. */
export function news({ log }) {
  const last = log.at(-1);
  return (
    last && h("p", { class: ["news", last.ends_round && "big"] }, `${last.subject} ${last.words}`)
  );
}

export function logPanel(screen) {
  const { view, scene, table, review } = screen;
  const correct = ({ number }) =>
    iconButton(`correct ${number}`, "edit", t("Put turn {n} right", { n: number }), () => {
      screen.act("correct", { turn: number });
      scrollTo(0, 0);
    });
  const line = (entry) =>
    turnLine(entry, scene, table.mode === "follow" && !review.isOpen && correct(entry));
  const showAll = () => {
    table.params.whole_log = true;
    table.refresh();
  };
  const older =
    view.log[0]?.number > 1 &&
    !review.isOpen &&
    button("whole log", t("Show the older moves"), showAll, { class: "small" });
  return (
    view.log.length > 0 &&
    panel(t("Moves"), h("ol", { class: "log" }, [...view.log].reverse().map(line)), older)
  );
}

export function toolsPanel(screen) {
  const { table, game, review } = screen;
  const { view } = table;
  const save = (kind) => () =>
    table.ask(kind).then(({ text }) => download(`${game.name}-${kind}.txt`, text), complain);
  const tool = (key, name, label, action, isReady = true) =>
    button(key, [icon(name), label], action, { class: "small", disabled: !isReady });
  const isOpen = !view.seats || view.position.hand !== null;
  const canGoOn = game.playScene && (screen.view.can_hint || view.can_play_on);
  return h(
    "div",
    { class: "buttons tools" },
    canGoOn &&
      (table.mode !== "play" || review.view) &&
      button("play on", t("Play on"), () => playOn(screen), {
        class: ["small", view.can_play_on && "primary"],
      }),
    canGoOn &&
      table.mode !== "analysis" &&
      tool("analyse", "edit", t("Analyse"), () => analyse(screen)),
    (view.has_record || view.seats) && [
      tool(
        "review",
        "graph",
        t("Review"),
        () => review.open(),
        view.has_record && view.log.length > 0,
      ),
      tool("save record", "save", t("Save record"), save("record"), view.has_record),
    ],
    tool("save position", "save", t("Save position"), save("position"), isOpen),
    table.mode === "study" && tool("names", "edit", t("Names"), () => askNames(table)),
    screen.scene.tools?.(view),
    tool("options", "keys", t("Options"), () => showOptions(screen)),
  );
}

function askNames(table) {
  const inputs = table.view.names.map((name, seat) => nameInput(seat, { placeholder: name }));
  const submit = () =>
    table.send("names", { names: inputs.map(({ value, placeholder }) => value || placeholder) });
  openDialog(t("Names"), h("div", { class: "seat-rows" }, inputs), { confirm: t("Done"), submit });
}

function showOptions(screen) {
  const option = (name, label, choices, usual) => {
    const onchange = (event) => {
      prefer(name, choices[event.target.selectedIndex][0]);
      screen.render();
    };
    return field(label, select(name, choices, preference(name, usual), { onchange }));
  };
  const paces = [
    ["calm", t("Calm")],
    ["quick", t("Quick")],
    ["instant", t("Instant")],
  ];
  const keys = [
    ["H", t("Hint, and the next hint")],
    ["M", t("Play the hint")],
    ["U", t("Undo")],
    ["Y", t("Redo")],
    ...(screen.scene.keyHelp?.() ?? []),
    ["← → B", t("In a review: step, and show the best move")],
    [", .", t("In an analysis: step back and on")],
  ];
  openDialog(t("Options and keys"), [
    option(
      "seconds",
      t("Time for a hint"),
      [0.2, 1, 3, 10].map((n) => [n, `${n.toLocaleString(document.documentElement.lang)} s`]),
      1,
    ),
    option("pace", t("Pace of the bots"), paces, "calm"),
    screen.scene.options?.(option),
    h(
      "dl",
      { class: "keys" },
      keys.map(([key, effect]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, effect)]),
    ),
  ]);
}
