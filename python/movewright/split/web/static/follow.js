// The companion: the cards as they are played, or the score sheets alone.

import { cardFace } from "/js/cards.js";
import { button } from "/js/dom.js";
import { t } from "/js/i18n.js";
import { companion, holdsMoversHand } from "/js/turns/card-companion.js";
import { PlayScene } from "./play.js";
import { scorePad, sheetPanel } from "./sheet.js";
import { pack, unseenPanel } from "./table.js";

export class FollowScene extends companion(PlayScene) {
  face = cardFace;
  pack = pack;
  /** The seat whose sheet is on the stage, or null while the cards are. */
  #sheet = undefined;
  /** The draw whose card is being asked for. */
  #drawing = null;
  #wasOver = false;

  constructor(screen) {
    super(screen);
    const play = this.chooser.play.bind(this.chooser);
    this.chooser.play = (choice) => {
      if (choice.taps[0] !== "pile" || !holdsMoversHand(screen.view.position)) return play(choice);
      this.chooser.reset();
      screen.hints.clear();
      return this.change(() => (this.#drawing = choice.move));
    };
  }

  reset() {
    super.reset();
    const { log, position, can_undo: hasLines, awaits_deal: awaitsDeal } = this.table.view;
    const isPad = hasLines && !log.length && awaitsDeal;
    if (this.#sheet === undefined) this.#sheet = isPad ? 0 : null;
    // The cards are gone at the end, and the sheets tell the result.
    if (position.is_over) this.#sheet ??= position.seat;
    else if (this.#wasOver && log.length) this.#sheet = null;
    this.#wasOver = position.is_over;
    this.#drawing = null;
  }

  seatChoice(view) {
    if (this.#sheet === null) return super.seatChoice(view);
    return { seat: this.#sheet, choose: (seat) => this.change(() => (this.#sheet = seat)) };
  }

  scores(view) {
    return (view.sheets ?? view.position).scores;
  }

  draw(view, mark) {
    const drawn = super.draw(view, mark);
    const side = [
      sheetPanel({ ...view, position: { ...view.position, ...view.sheets } }),
      !view.awaits_deal && unseenPanel(view),
    ];
    return { ...drawn, side, ...this.#dock(view, drawn) };
  }

  #dock(view, drawn) {
    const { position, names } = view;
    if (this.#sheet !== null) return this.#drawPad(view);
    if (view.awaits_deal)
      return {
        prompt: t("Round {n} of {total}: tap the card that is turned up.", {
          n: position.round + (position.phase === "scoring"),
          total: position.rounds,
        }),
        controls: pack((card) => this.screen.act("line", { line: `row: ${card}` })),
        actions: this.#padButton(t("Only keep the score")),
        hasHints: false,
      };
    if (this.entry) return this.drawEntry(view);
    const { chooser } = this;
    const back =
      (chooser.picks.length > 0 || this.#drawing) &&
      button("cancel", t("Cancel"), () => this.change(() => this.#startAgain()));
    if (this.#drawing)
      return {
        prompt: t("Tap the card that you drew."),
        controls: pack((card) => chooser.play({ move: `${this.#drawing} ${card}`, taps: [] })),
        actions: back,
        hasHints: false,
      };
    if (holdsMoversHand(position)) return {};
    return {
      prompt: this.#askAbout(names[position.to_move], position) ?? drawn.prompt,
      controls: this.hiddenHand(),
      actions: [back, drawn.actions],
      hasHints: false,
    };
  }

  /** For a hand that is not known. A penalty is asked for as in play. */
  #askAbout(name, { bonus, must_play: mustPlay }) {
    if (bonus === "perfect") return undefined;
    if (mustPlay) return t("{name}: tap the match or upgrade with the card taken.", { name });
    if (bonus === "strong") return t("{name}: tap the pile for a bonus card, or go on.", { name });
    if (bonus === "weak") return t("{name}: tap two matches to swap, or go on.", { name });
    return t("{name}: tap what is taken, laid or discarded.", { name });
  }

  #startAgain() {
    this.#drawing = null;
    this.chooser.reset();
  }

  #drawPad({ position, sheets, awaits_deal: awaitsDeal }) {
    const seat = this.#sheet;
    const mark = (row, count) =>
      this.screen.queue(() =>
        this.table.act("line", { line: `marks: ${row}=${count}`, player: seat }),
      );
    // A round whose cards were followed to its end needs no ending.
    const isScored = position.phase === "scoring";
    const isPad = awaitsDeal && !isScored;
    const leave = () => this.change(() => (this.#sheet = null));
    const end = () => this.screen.act("line", { line: "deal: end" });
    return {
      stage: scorePad(position.sheet, sheets.marks[seat], mark),
      prompt: t("Round {n} of {total}: tap the boxes to mark.", {
        n: position.round,
        total: position.rounds,
      }),
      controls: null,
      actions: [
        button("cards", t("The cards"), leave, { class: !isPad && "primary" }),
        !isScored && button("end round", t("End the round"), end, { class: isPad && "primary" }),
      ],
      hasHints: false,
    };
  }

  #padButton(label, attributes = {}) {
    const open = () => {
      this.change(() => (this.#sheet = this.table.view.position.seat));
      scrollTo(0, 0);
    };
    return button(`pad ${attributes.class ?? ""}`.trim(), label, open, attributes);
  }

  tools(view) {
    return [super.tools(view), this.#padButton(t("Mark a sheet"), { class: "small" })];
  }
}
