// One table: keeps up with the server, holds what is being chosen, and redraws when either changes.

import { fill, h } from "/js/dom.js";
import { language } from "/js/i18n.js";
import { listenForKeys } from "/js/keys.js";
import { complain, speak } from "/js/notices.js";
import { Buzzers } from "./buzzers.js";
import { Timer } from "./cards.js";
import { controls, shortcuts } from "./controls.js";
import { emojiNotice } from "./emoji.js";
import { fieldOf, heading } from "./field.js";
import { overlay } from "./overlays.js";
import { scores, sidePanels } from "./panels.js";

const TICK_MS = 150;
const IDLE_TICK_MS = 1000;
// A rival's late buzzer must not land in the answer.
const LATE_KEY_MS = 400;

export class Screen {
  /** The card that is pointed at, and what has been typed about it. */
  cell = null;
  input = h("input", {
    "data-key": "words",
    maxlength: 120,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  isGuessing = false;
  hints = [];
  secret = null;
  /** The certificate, once there is one. */
  svg = null;
  timer = new Timer();
  buzzers = new Buzzers(this);
  /** The view that was drawn before this one, to tell what is new. */
  before = null;

  #regions = Object.fromEntries(
    ["notice", "scores", "heading", "ground", "overlay", "controls", "notes"].map((name) => [
      name,
      h("div", { class: name }),
    ]),
  );
  #lost = h("p", { class: "unsaved", role: "alert", hidden: true });
  #queue = Promise.resolve();
  #drawn = {};
  #deck;
  #wake = () => {};
  #stopKeys = listenForKeys(() => (this.#deck ? shortcuts(this) : {}));
  #onHidden = () => document.hidden && this.pause();

  constructor(root, table, offer) {
    Object.assign(this, { root, table, offer });
    const { notice, scores, heading, ground, overlay, controls, notes } = this.#regions;
    const arena = h("div", { class: "arena felt" }, heading, ground, overlay);
    root.className = "ahrbol playing";
    root.before(this.#lost);
    root.append(notice, scores, arena, h("div", { class: "beside" }, controls, notes));
    document.addEventListener("visibilitychange", this.#onHidden);
    this.input.addEventListener("keydown", (event) => event.key === "Escape" && this.pause());
    this.#keepUp();
  }

  get view() {
    return this.table.view;
  }

  get questions() {
    return this.#deck.questions;
  }

  get people() {
    return this.view.seats.flatMap((kind, seat) => (kind === "human" ? [seat] : []));
  }

  /** The people who may make this kind of move. */
  who(kind) {
    return this.people.filter((seat) => this.view.options[seat]?.kinds.includes(kind));
  }

  /** The people whom the game is waiting for. */
  get actors() {
    return this.view.awaited.filter((seat) => this.view.options[seat]);
  }

  card(number) {
    const card = this.#deck.cards[number - 1];
    return { ...card, things: card.things.map((key) => this.#deck.things[key]) };
  }

  phrase(book, key) {
    return this.offer.phrases[book][key][language()];
  }

  /** Requests go one at a time, so that no old view can overtake a new one. */
  #send(action, data) {
    const reply = this.#queue.then(() => this.table.send(action, data));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** Gives the answer, or shows a refusal and gives undefined. */
  do(action, data) {
    return this.#send(action, data).catch(complain);
  }

  /** A game that is over has no button to go on with. */
  pause() {
    return this.view.is_over || this.do("pause");
  }

  move(seat, move) {
    return this.do("move", { seat, move });
  }

  /** Fetches something that is shown only on request, and draws it. */
  async fetch(action, seat) {
    Object.assign(this, await this.do(action, { seat }));
    this.draw();
    if (action === "hint") this.root.querySelector(".tip")?.scrollIntoView({ block: "nearest" });
  }

  point(cell) {
    // A word may be typed before its card is found, but does not go on to another card.
    if (this.cell || (this.view.phase === "ask" && !this.isGuessing)) this.input.value = "";
    Object.assign(this, { cell, isGuessing: true });
    this.draw();
    this.#offerTyping();
  }

  async #fetchDeck() {
    const deck = await this.table.ask("deck");
    fill(this.#regions.notice, emojiNotice(Object.values(deck.things)));
    return deck;
  }

  async #keepUp() {
    while (!this.table.isClosed && !(this.#deck && this.view.is_over && !this.view.is_lingering)) {
      try {
        this.#deck ??= await this.#fetchDeck();
        await this.#send("tick");
        this.#lost.hidden = true;
      } catch (error) {
        if (this.table.isClosed) return;
        if (error.status === undefined) throw error;
        Object.assign(this.#lost, { hidden: false, textContent: error.message });
      }
      await new Promise((done) => {
        this.#wake = done;
        setTimeout(done, this.view.is_paused || !this.#lost.hidden ? IDLE_TICK_MS : TICK_MS);
      });
    }
  }

  /** Whether these facts differ from when `name` was last asked about. */
  #changed(name, ...facts) {
    const [was, now] = [this.#drawn[name], JSON.stringify(facts)];
    this.#drawn[name] = now;
    return was !== now;
  }

  render() {
    if (!this.#deck) return;
    const { view } = this;
    this.timer.show(view);
    if (!this.#changed("view", { ...view, seconds_left: null })) return;
    // A call changes nothing about the search, so a pointed card and the hints outlast it.
    const phase = view.phase === "answer" ? "search" : view.phase;
    const isNewTask = this.#changed(
      "task",
      phase,
      view.field,
      view.letters,
      view.chain,
      view.asked,
      view.out,
    );
    if (isNewTask) {
      Object.assign(this, { cell: null, isGuessing: false, hints: [], secret: null });
      this.input.value = "";
    }
    const hasFocus =
      [document.body, null].includes(document.activeElement) ||
      this.root.contains(document.activeElement);
    if (this.#changed("turns", view.turns) && this.before) this.#announce(view.news.at(-1));
    if (view.letters && view.letters !== this.before?.letters)
      this.#regions.ground.parentElement.scrollIntoView({ block: "nearest" });
    if (this.#changed("pause", view.is_paused)) this.#wake();
    this.draw();
    if (
      !this.#changed("turn", view.phase, view.turns, this.actors, view.is_paused, view.is_lingering)
    )
      return;
    if (view.phase === "reply" && this.actors.length > 0 && this.people.length === 1)
      this.fetch("secret", view.leader);
    if (
      view.is_over &&
      !view.is_lingering &&
      view.variant === "olympiad" &&
      view.winners.length === 1
    )
      this.fetch("certificate");
    if (!hasFocus) return;
    const isAdrift = view.phase === "turn" && document.activeElement === document.body;
    (
      this.root.querySelector(".sheet .primary") ??
      (isAdrift ? this.root.querySelector(".place") : null)
    )?.focus({ preventScroll: true });
    setTimeout(
      () => this.#offerTyping(),
      view.phase === "answer" && this.people.length > 1 ? LATE_KEY_MS : 0,
    );
  }

  draw() {
    const [regions, view] = [this.#regions, this.view];
    fill(regions.scores, scores(this));
    fill(regions.heading, heading(this));
    // A card that is replaced under a finger would miss the tap.
    if (
      this.#changed(
        "field",
        view.game,
        view.field,
        view.stacks,
        view.chain,
        view.claim,
        this.cell,
        this.hints,
      )
    )
      fill(regions.ground, fieldOf(this));
    regions.ground.inert = view.is_paused || view.is_over;
    fill(regions.overlay, overlay(this));
    fill(regions.controls, controls(this));
    fill(regions.notes, sidePanels(this));
    this.before = view;
  }

  #announce(news) {
    if (news?.is_setback) complain(new Error(news.text));
    else speak(news?.text ?? "");
  }

  /** On a touch screen that would cover the field with a keyboard. */
  #offerTyping() {
    if (this.input.isConnected && !matchMedia("(pointer: coarse)").matches)
      this.input.focus({ preventScroll: true });
  }

  close() {
    this.#stopKeys();
    document.removeEventListener("visibilitychange", this.#onHidden);
  }
}
