// The screen of a turn-based game. The game's `scene` draws the stage and the dock within it.
//
// A scene has `draw(view, mark)`, which gives { stage, prompt, tone, controls, actions, side,
// hasHints }.
// `mark` is the move that a hint or a review shows. A scene may also have:
//
//   reset(), close()                     for when the game has changed, and when the user leaves
//   check()                              false, after showing why, if no hint can be given yet
//   keys(), keyHelp(), options(option)   its shortcuts, and its part of the options dialog
//   badge(seat, view), seatChoice(view), scores(view)  for the scores
//   piece(entry), tools(view)            for the log and the side panel
//   markPieces(mark), markWords(mark)    for hints and reviews
//   isBusy, idea                         whether a move is begun, and its notation once it is legal

import { betweenPresses, button, fill, h } from "../dom.js";
import { listed, t } from "../i18n.js";
import { icon } from "../icons.js";
import { listenForKeys } from "../keys.js";
import { speak } from "../notices.js";
import { BotRunner } from "./bots.js";
import { correctionPanel, mistakesPanel, offerToStand } from "./following.js";
import { Hints } from "./hints.js";
import { analyse } from "./onward.js";
import { logPanel, scoreStrip, toolsPanel } from "./panels.js";
import { Review } from "./review.js";

const PARTS = ["scores", "stage", "advice", "dock", "side"];

export class Screen {
  #revision;
  #isActing = false;
  #listening = new AbortController();
  #queue = Promise.resolve();
  #scene;

  /** `makeCoach` gives the panel of an analysis or a puzzle. */
  constructor(root, table, game, makeScene, makeCoach) {
    Object.assign(this, { table, game });
    this.parts = Object.fromEntries(PARTS.map((name) => [name, h("section", { class: name })]));
    this.parts.stage.classList.add("felt");
    this.hints = new Hints(this);
    this.review = new Review(this);
    this.bots = new BotRunner(table);
    this.#scene = makeScene(this);
    this.coach = makeCoach?.(this);
    const { side, ...play } = this.parts;
    root.className = `table ${game.name} ${table.mode}`;
    root.append(h("div", { class: "play-area" }, Object.values(play)), side);
    this.stopKeys = listenForKeys(() => this.#keys());
    const { signal } = this.#listening;
    this.redraw = betweenPresses(() => this.#draw(), signal);
    // The game may have gone on at another screen.
    document.addEventListener("visibilitychange", () => document.hidden || table.refresh(), {
      signal,
    });
  }

  /** What is on show: the game, or a step of its review. */
  get view() {
    return this.review.view ?? this.table.view;
  }

  get scene() {
    return this.review.view ? this.review.scene : this.#scene;
  }

  /** One change at a time, so that a double tap does not move twice. */
  async act(action, data) {
    // A move that is made in a review is an idea, and no change to the game.
    if (this.review.view && action === "move") return analyse(this, data.move);
    if (this.#isActing) return undefined;
    this.#isActing = true;
    // A companion's player who was tapped out of turn is so for one entry.
    delete this.table.params.mover;
    const { revision } = this.table;
    const answer = await this.table.act(action, data);
    this.#isActing = false;
    // A field that was refused must show its old value again.
    if (revision === this.table.revision) this.render();
    this.coach?.answered?.(answer);
    if (answer?.mistake) offerToStand(answer, () => this.act(action, { ...data, stands: true }));
    return answer;
  }

  /** For taps that may come faster than the server answers: each change builds on the last. */
  queue(change) {
    this.#queue = this.#queue.then(change);
  }

  render() {
    if (this.#revision !== this.table.revision) this.#takeUpChange();
    this.redraw();
  }

  #draw() {
    if (this.table.isClosed) return;
    const { view, parts, review, hints, coach, scene } = this;
    const drawn = scene.draw(view, review.view ? review.mark : (hints.mark ?? coach?.mark));
    fill(parts.scores, scoreStrip(view, scene));
    fill(parts.stage, drawn.stage);
    const advice = () => hints.draw() ?? coach?.draw() ?? correctionPanel(this);
    fill(parts.advice, review.isOpen ? review.draw() : advice());
    const tried = scene.isBusy && h("div", { class: "buttons actions" }, drawn.actions);
    fill(parts.dock, review.view ? [drawn.controls, tried] : this.#dock(view, drawn));
    fill(parts.side, toolsPanel(this), mistakesPanel(view), drawn.side, logPanel(this));
    this.bots.nudge();
  }

  close() {
    this.stopKeys();
    this.#listening.abort();
    this.bots.stop();
    this.#scene.close?.();
    this.review.clear();
  }

  #takeUpChange() {
    const { view } = this.table;
    const last = view.log.at(-1);
    if (last && this.#revision !== undefined) speak(`${view.names[last.seat]} ${last.words}`);
    this.#revision = this.table.revision;
    // Once the turn has passed, an undo must not bring a hand back unasked.
    if (view.position.to_move !== this.table.params.seat) delete this.table.params.seat;
    this.hints.clear();
    this.review.clear();
    this.scene.reset?.();
    this.coach?.reset?.();
    this.review.resume();
  }

  #dock(view, drawn) {
    const mover = { name: view.names[view.position.to_move] };
    const undo = button(
      "undo",
      [icon("undo"), h("span", { class: "word" }, t("Undo"))],
      () => this.#undo(),
      {
        disabled: !view.can_undo || Boolean(view.correction),
        "aria-label": t("Undo"),
      },
    );
    const redo =
      view.can_redo &&
      button("redo", icon("redo"), () => this.act("redo"), { "aria-label": t("Redo") });
    const row = (...actions) => h("div", { class: "buttons actions" }, undo, redo, actions);
    const prompt = (text, kind) => h("p", { class: ["prompt", kind], role: "status" }, text);
    if (view.position.is_over && view.winners) {
      const review = button("review end", [icon("graph"), t("Review")], () => this.review.open(), {
        class: "primary",
      });
      return [prompt(outcome(view), "outcome"), row(view.log.length > 0 && review)];
    }
    if (view.is_handing_over) {
      const reveal = button("reveal", t("Show my hand"), () => this.#reveal(), {
        class: "primary",
      });
      return [prompt(t("Pass the screen to {name}.", mover), "outcome"), row(reveal)];
    }
    const said = view.is_bots_turn
      ? prompt(t("{name} is thinking…", mover))
      : prompt(drawn.prompt, drawn.tone);
    return [
      said,
      drawn.controls,
      row(drawn.hasHints !== false && this.hints.button(), drawn.actions),
    ];
  }

  #undo() {
    if (this.table.view.can_undo) this.act("undo");
  }

  #reveal() {
    this.table.params.seat = this.table.view.position.to_move;
    this.table.refresh();
  }

  #keys() {
    const own = this.scene.keys?.() ?? {};
    if (this.review.isOpen) return { ...own, ...this.review.keys() };
    return {
      h: () => this.hints.next(),
      m: () => this.hints.take(),
      u: () => this.#undo(),
      y: () => this.table.view.can_redo && this.act("redo"),
      ...this.coach?.keys?.(),
      ...own,
    };
  }
}

function outcome({ winners, names }) {
  if (winners.length === names.length) return t("It is a draw.");
  const name = listed(winners.map((seat) => names[seat]));
  return winners.length === 1
    ? t("The winner: {name}", { name })
    : t("The winners: {name}", { name });
}

/** The `mount` of a mode whose scene `makeScene(screen)` gives. */
export const turnScreen = (makeScene, makeCoach) => (root, table, game) =>
  new Screen(root, table, game, makeScene, makeCoach);
