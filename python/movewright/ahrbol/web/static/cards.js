// The pieces: cards, the die and the timer.

import { button, h, svg } from "/js/dom.js";
import { t } from "/js/i18n.js";
import { canDraw } from "./emoji.js";

const GAME_ICONS = {
  abc: "🔤",
  pairs: "🃏",
  speed: "⏱️",
  chain: "🔗",
  memory: "🕵️",
  olympiad: "🏆",
};

const BORDER_SIGNS = { white: "○", green: "▲", yellow: "●", blue: "■", purple: "◆", red: "✚" };
const HURRY_SECONDS = 6;

export const gameIcon = (game) =>
  canDraw(GAME_ICONS[game]) &&
  h("span", { class: "game-icon", "aria-hidden": true }, GAME_ICONS[game]);

export const medal = () => (canDraw("🏅") ? "🏅" : "★");

function pictureOf({ picture, name }) {
  if (picture.startsWith("data:")) return h("img", { src: picture, alt: "" });
  return canDraw(picture) ? picture : h("span", { class: "spelled" }, name);
}

/** With `choose`, each picture is a button. With `colour`, the border is spelled out too. */
export function face({ border, things, spots, size }, { choose, colour } = {}) {
  const pictures = things.map((thing, index) => {
    const [x, y] = spots[index];
    const attributes = { class: "thing bare", style: { "--x": x, "--y": y, "--size": size } };
    const picture = pictureOf(thing);
    if (!choose) return h("span", attributes, picture);
    return button(`thing ${index}`, picture, () => choose(thing), {
      ...attributes,
      "aria-label": thing.name,
    });
  });
  const label = colour && h("span", { class: "colour" }, h("b", {}, BORDER_SIGNS[border]), colour);
  return h(
    "span",
    { class: `face border-${border}` },
    h("span", { class: "pictures", style: { "--count": things.length } }, pictures),
    label,
  );
}

export const back = () => h("span", { class: "face down" }, h("span", { class: "monogram" }, "A!"));

/** One letter is the next of a chain, and none is a die that has yet to be rolled. */
export function die(letters, isNew = false) {
  const label = letters
    ? t("Letters: {letters}", { letters: [...letters].join(" ") })
    : t("Not rolled yet");
  const attributes = {
    class: ["die", letters.length < 2 && "single", isNew && "rolling"],
    role: "img",
    "aria-label": label,
  };
  return h(
    "div",
    attributes,
    [...(letters || "?")].map((letter) => h("b", {}, letter)),
  );
}

/** It is updated in place, since it changes far more often than the rest. */
export class Timer {
  #ring = svg("circle", { class: "left", cx: 20, cy: 20, r: 17, pathLength: 1 });
  #seconds = h("b");
  element = h(
    "div",
    { class: "timer", role: "timer", "aria-label": t("Seconds left") },
    svg(
      "svg",
      { viewBox: "0 0 40 40", "aria-hidden": true },
      svg("circle", { cx: 20, cy: 20, r: 17 }),
      this.#ring,
    ),
    this.#seconds,
  );

  show({ seconds_left: left, timer_seconds: full }) {
    this.element.hidden = left === null;
    this.element.classList.toggle("hurry", left <= HURRY_SECONDS);
    this.#seconds.textContent = Math.ceil(left);
    this.#ring.style.setProperty("stroke-dashoffset", 1 - left / full);
  }
}
