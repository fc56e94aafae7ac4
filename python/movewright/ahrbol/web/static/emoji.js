// Which emoji this browser can draw. Without a font for one, it draws an empty box.

import { h } from "/js/dom.js";
import { t } from "/js/i18n.js";

const SIDE = 24;
const pen = h("canvas", { width: SIDE, height: SIDE }).getContext("2d", {
  willReadFrequently: true,
});
const known = new Map();

/** An emoji has colours of its own, and a box takes the pen's. */
function hasOwnColours(emoji) {
  pen.clearRect(0, 0, SIDE, SIDE);
  pen.font = `${SIDE - 4}px "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif`;
  pen.fillStyle = "#f0f";
  pen.fillText(emoji, 0, SIDE - 5);
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue, opacity] = data.subarray(at, at + 4);
    if (opacity > 128 && (red < 200 || green > 55 || blue < 200)) return true;
  }
  return false;
}

/** An own deck may also have images and plain letters, which need no such font. */
export function canDraw(picture) {
  if (!/\p{Emoji_Presentation}|\uFE0F/u.test(picture)) return true;
  if (!known.has(picture)) known.set(picture, hasOwnColours(picture));
  return known.get(picture);
}

/** A sentence of the server's, less the emoji in it that would be boxes. */
export const drawable = (text) => text.split(" ").filter(canDraw).join(" ");

export const emojiNotice = (things) =>
  things.some(({ picture }) => !canDraw(picture)) &&
  h(
    "p",
    { role: "status" },
    t(
      "This device lacks emoji for the cards, so names stand in for them. For pictures, install or update an emoji font, such as Noto Color Emoji, and restart the browser.",
    ),
  );
