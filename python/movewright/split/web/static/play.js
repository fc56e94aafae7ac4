import { cardFace } from "/js/cards.js";
import { t } from "/js/i18n.js";
import { CardScene } from "/js/turns/card-scene.js";
import { news } from "/js/turns/panels.js";
import { sheetPanel } from "./sheet.js";
import { drawTable } from "./table.js";

export class PlayScene extends CardScene {
  draw(view, mark) {
    const thing = (tap, content, place) =>
      this.target(tap, content, {
        id: place?.zone === "table" ? `${tap} ${place.index}` : tap,
        isMarked: mark?.taps.includes(tap),
      });
    const penalties = view.names.map((name, seat) =>
      this.action(`penalize ${seat}`, t("Minus for {name}", { name }), mark),
    );
    return {
      stage: [drawTable(view, thing), news(view)],
      prompt: this.#prompt(view.position),
      controls: this.hand(view, mark, cardFace),
      actions: [
        penalties,
        this.action("skip", t("Skip the bonus"), mark, null),
        this.action("discard", t("Discard"), mark),
      ],
      side: sheetPanel(view),
    };
  }

  #prompt({ bonus, must_play: mustPlay, phase }) {
    if (bonus === "perfect") return t("A perfect match! Who marks a minus?");
    if (bonus === "strong") return t("A strong match: you may draw from the pile.");
    if (bonus === "weak") return t("A weak match: you may swap one of yours for one of theirs.");
    if (mustPlay) return t("Play the card that you took: match or upgrade.");
    if (phase === "take") return t("Draw from the pile, or take from a lit card on.");
    return this.chooser.picks.length
      ? t("Tap what it goes with, or discard it.")
      : t("Pick a card to match, upgrade or discard.");
  }
}
