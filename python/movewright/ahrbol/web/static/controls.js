// What the people at the screen can do in each phase. The server says who may do what.

import { button, fill, h } from "/js/dom.js";
import { t } from "/js/i18n.js";
import { icon } from "/js/icons.js";
import { complain } from "/js/notices.js";
import { die, face } from "./cards.js";

const say = (text) => h("p", { class: "task", "data-key": "task" }, text);
const note = (text) => h("p", { class: "faint" }, text);
const nameOf = (screen, seat) => ({ name: screen.view.names[seat] });
const canHint = (screen) =>
  screen.actors.length > 0 && !["jury", "settle"].includes(screen.view.phase);

function extras(screen, ...buttons) {
  const hint = button(
    "hint",
    [icon("hint"), t("Hint")],
    () => screen.fetch("hint", screen.actors[0]),
    { class: "small hint-button" },
  );
  return h("div", { class: "buttons extras" }, buttons, canHint(screen) && hint);
}

const passButton = (screen, label) =>
  button("pass", label, () => screen.actors.forEach((seat) => screen.move(seat, "pass")), {
    class: "small",
    disabled: screen.actors.length === 0,
  });

/** The card that is pointed at, large. Tapping a picture writes its name, for those who cannot. */
function closeUp(screen) {
  const number = screen.view.field[screen.cell];
  const choose = (thing) => {
    screen.input.value = thing.name;
    screen.root.querySelector("[data-key=send]").focus({ preventScroll: true });
  };
  const blank = h("span", { class: "no-card" }, t("Tap a card"));
  return h(
    "div",
    { class: "close-up", "data-arrows": true },
    number ? face(screen.card(number), { choose }) : blank,
  );
}

/** The words go with the pointed card, unless they start with a card's place themselves. */
function wordsForm(screen, seat, kind, label) {
  const { input, view } = screen;
  function onsubmit(event) {
    event.preventDefault();
    const words = input.value.trim();
    const hasCell = words.split(" ")[0].toUpperCase() in view.field && words.includes(" ");
    if (!words) return input.focus();
    if (!hasCell && !screen.cell && kind === "answer")
      return complain(new Error(t("Point at a card first.")));
    input.select();
    return screen.move(seat, [kind, !hasCell && screen.cell, words].filter(Boolean).join(" "));
  }
  input.oninput = null;
  input.placeholder = screen.cell ? t("Type, or tap a picture") : t("Or type: B2 dog");
  input.setAttribute("aria-label", t("Your word"));
  const send = h("button", { class: "primary", "data-key": "send" }, label);
  return h("form", { class: "words", onsubmit }, closeUp(screen), input, send);
}

function questionForm(screen, seat) {
  const { input, questions } = screen;
  const list = h("div", { class: "questions", "data-arrows": true });
  input.oninput = () => {
    const typed = input.value.trim().toLowerCase();
    const keys = screen.view.options[seat].questions.filter((key) =>
      questions[key].toLowerCase().includes(typed),
    );
    fill(
      list,
      keys.map((key) =>
        button(`ask ${key}`, questions[key], () => screen.move(seat, `ask ${key}`), {
          class: "small",
        }),
      ),
    );
  };
  input.oninput();
  input.placeholder = t("Search, or ask your own");
  input.setAttribute("aria-label", t("Your question"));
  const onsubmit = (event) => (
    event.preventDefault(),
    input.value.trim() && screen.move(seat, `ask ${input.value}`)
  );
  return [
    h(
      "form",
      { class: "question", onsubmit },
      input,
      h("button", { "data-key": "send" }, t("Ask")),
    ),
    list,
  ];
}

function votes(screen, abstain) {
  const row = (seat) => {
    const vote = (kind, label) =>
      screen.who(kind).includes(seat) &&
      button(`${kind} ${seat}`, label, () => screen.move(seat, kind), { class: `vote ${kind}` });
    const voter = screen.people.length > 1 && h("span", { class: "name" }, screen.view.names[seat]);
    return h(
      "div",
      { class: "votes" },
      voter,
      vote("yes", `✓ ${t("Yes")}`),
      vote("no", `✗ ${t("No")}`),
      vote("pass", abstain),
    );
  };
  return screen.actors.map(row);
}

function search(screen) {
  const label = screen.people.length > 1 ? t("We see nothing") : t("I see nothing");
  const areOut = screen.who("call").length === 0 && !screen.view.is_lingering;
  const task = areOut
    ? t("The bots go on searching.")
    : t("Find something that starts with one of the letters.");
  return [say(task), screen.buzzers.draw(), extras(screen, passButton(screen, label))];
}

/** The die is here too, since a phone's keyboard pushes the whole field out of sight. */
function naming(screen, seat, task, giveUp) {
  const { letters } = screen.view;
  return [
    h("div", { class: "naming" }, letters && die(letters), say(task)),
    wordsForm(screen, seat, "answer", t("Answer")),
    extras(screen, giveUp && passButton(screen, giveUp)),
  ];
}

function jury(screen) {
  const { view } = screen;
  const { claim } = view;
  const title =
    view.phase === "settle" ? t("The jury is split, so the leader decides.") : t("The jury votes.");
  if (claim.kind === "dispute") {
    const { words, answer } = view.asked[claim.words - 1];
    const facts = { secret: view.secret, words, answer: answer ? t("Yes") : t("No") };
    return [
      note(title),
      say(t("The secret was: {secret}. “{words}” {answer}. Is that right?", facts)),
      votes(screen, t("Abstain")),
    ];
  }
  const card = h("div", { class: "close-up" }, face(screen.card(view.field[claim.cell])));
  return [
    h(
      "div",
      { class: "claim" },
      card,
      h("div", {}, note(title), say(t("Is “{words}” on this card?", claim))),
    ),
    votes(screen, t("Abstain")),
  ];
}

function ask(screen, seat) {
  const tab = (key, label, isGuessing) => {
    const choose = () => (
      Object.assign(screen, { isGuessing }),
      (screen.input.value = ""),
      screen.draw()
    );
    return button(key, label, choose, { "aria-pressed": screen.isGuessing === isGuessing });
  };
  return [
    say(t("{name}, ask a question or guess.", nameOf(screen, seat))),
    extras(
      screen,
      h(
        "div",
        { class: "segments" },
        tab("asking", t("Ask"), false),
        tab("guessing", t("Guess"), true),
      ),
    ),
    screen.isGuessing ? wordsForm(screen, seat, "guess", t("Guess")) : questionForm(screen, seat),
  ];
}

function reply(screen, seat) {
  const { kind, words } = screen.view.asked.at(-1);
  const peek = button("peek", t("Show my secret"), () => screen.fetch("secret", seat), {
    class: "small",
  });
  return [
    note(t("A question for {name}", nameOf(screen, seat))),
    say(kind === "guess" ? t("Is it “{words}”?", { words }) : words),
    votes(screen, t("Cannot tell")),
    extras(
      screen,
      screen.secret ? h("span", { class: "secret" }, t("Your secret: {secret}", screen)) : peek,
    ),
  ];
}

const PHASES = {
  search,
  jury,
  settle: jury,
  ask,
  reply,
  answer: (screen, seat) =>
    naming(
      screen,
      seat,
      t("{name}, what did you find?", nameOf(screen, seat)),
      t("I have no answer"),
    ),
  open: (screen, seat) =>
    naming(screen, seat, t("{name}, start the chain with any thing.", nameOf(screen, seat))),
  name: (screen, seat) =>
    naming(
      screen,
      seat,
      t("{name}, name a thing that starts with {letter}.", {
        ...nameOf(screen, seat),
        letter: screen.view.letters,
      }),
      t("I give up"),
    ),
  turn: (screen, seat) => [say(t("{name}, turn two cards.", nameOf(screen, seat))), extras(screen)],
  pick: (screen, seat) => [
    say(t("{name}, pick a secret thing.", nameOf(screen, seat))),
    screen.people.length > 1 && note(t("Everyone else: look away!")),
    wordsForm(screen, seat, "pick", t("Pick")),
  ],
  reveal: (screen) => [
    say(t("The secret was: {secret}.", screen.view)),
    note(t("If an answer was wrong, dispute it in the list.")),
    extras(screen, passButton(screen, t("No objection"))),
  ],
};

export function controls(screen) {
  const { view, actors, people } = screen;
  if (view.is_over || view.is_paused) return null;
  const latest = h("p", { class: "latest", "data-key": "latest" }, view.news.at(-1)?.text);
  // The buzzers stay put between rounds, so that fingers can too.
  if (view.phase === "search" && people.length > 0) return [search(screen), latest];
  if (actors.length > 0) return [PHASES[view.phase](screen, actors[0]), latest];
  const waiting = view.awaited.length === 1 && !view.is_lingering;
  return [waiting && say(t("Waiting for {name}…", nameOf(screen, view.awaited[0]))), latest];
}

export function shortcuts(screen) {
  const { view } = screen;
  const [voter] = screen.who("yes");
  const vote = (kind) => () => screen.move(voter, kind);
  return {
    ...(voter !== undefined && { y: vote("yes"), j: vote("yes"), n: vote("no") }),
    ...(canHint(screen) && { h: () => screen.fetch("hint", screen.actors[0]) }),
    ...(!view.is_over && { escape: () => screen.do(view.is_paused ? "resume" : "pause") }),
    ...screen.buzzers.shortcuts(),
  };
}
