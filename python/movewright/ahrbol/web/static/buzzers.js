// A button and a key for each person, to call "AHRBOL!" with.

import { button, h } from "/js/dom.js";
import { t } from "/js/i18n.js";

// Far apart, so that everyone has room at one keyboard.
const KEYS = "qpzmruvn";

export class Buzzers {
  #pressed = [];

  constructor(screen) {
    this.screen = screen;
  }

  get isRinging() {
    return this.#pressed.length > 0;
  }

  /** Waits out the moment within which the server cannot tell two calls apart. */
  async press(seat) {
    const { screen } = this;
    if (!screen.who("call").includes(seat) || this.#pressed.includes(seat)) return;
    if (this.#pressed.push(seat) > 1) return;
    if (screen.people.length > 1)
      await new Promise((done) => setTimeout(done, screen.view.same_moment * 1000));
    await screen.do("call", { seat, rival: this.#pressed[1] });
    this.#pressed = [];
  }

  #key(seat) {
    const { people } = this.screen;
    return people.length === 1 ? " " : KEYS[people.indexOf(seat)];
  }

  shortcuts() {
    return Object.fromEntries(
      this.screen.who("call").map((seat) => [this.#key(seat), () => this.press(seat)]),
    );
  }

  draw() {
    const { people, view } = this.screen;
    const buzzer = (seat) => {
      const key = this.#key(seat) === " " ? t("Space") : this.#key(seat).toUpperCase();
      const label = [
        h("b", {}, "AHRBOL!"),
        h(
          "span",
          {},
          people.length > 1 && h("span", { class: "name" }, view.names[seat]),
          h("kbd", {}, key),
        ),
      ];
      // A finger counts as it lands, and must not then click whatever takes the buzzer's place.
      return button(`buzzer ${seat}`, label, (event) => event.detail === 0 && this.press(seat), {
        class: `buzzer seat-${seat}`,
        disabled: !this.screen.who("call").includes(seat),
        onpointerdown: () => this.press(seat),
        ontouchstart: (event) => event.cancelable && event.preventDefault(),
      });
    };
    return h("div", { class: ["buzzers", people.length === 1 && "alone"] }, people.map(buzzer));
  }
}
