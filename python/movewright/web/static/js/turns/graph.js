// Each player's chance to win through a game.

import { pointIn, svg } from "../dom.js";
import { percent, t } from "../i18n.js";

const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 104, 36, 8];
// Lines differ by more than colour.
const DASHES = ["none", "6 3", "1.5 3", "9 3 2 3", "3 3", "12 4"];

export const lineSample = (seat) =>
  svg(
    "svg",
    { class: "line-sample", viewBox: "0 0 24 8", "aria-hidden": true },
    svg("path", { class: `curve seat-${seat}`, d: "M1 4h22", "stroke-dasharray": DASHES[seat] }),
  );

export function graph({ chances, turns, worst }, current, onpick) {
  const span = Math.max(1, turns.length - 1);
  const x = (number) => LEFT + ((number - 1) / span) * (WIDTH - LEFT - EDGE);
  const y = (share) => EDGE + (1 - share) * (HEIGHT - 2 * EDGE);
  function onclick(event) {
    const at = pointIn(picture, event);
    onpick(1 + Math.round(((at.x - LEFT) / (WIDTH - LEFT - EDGE)) * span));
  }
  const rules = [0, 0.5, 1].map((share) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(share)}H${WIDTH - EDGE}` }),
    svg("text", { x: LEFT - 5, y: y(share) + 3.5 }, percent(share)),
  ]);
  const curves = chances.map((points, seat) => [
    svg("polyline", {
      class: `curve seat-${seat}`,
      points: points.map(([number, share]) => `${x(number)},${y(share)}`).join(" "),
      "stroke-dasharray": DASHES[seat],
    }),
    points
      .filter(([number]) => points.length < 30 || number === current || worst.includes(number))
      .map(([number, share]) =>
        svg("circle", {
          class: ["dot", `seat-${seat}`, worst.includes(number) && "costly"],
          cx: x(number),
          cy: y(share),
          r: number === current || worst.includes(number) ? 4 : 2.2,
        }),
      ),
  ]);
  const cursor = svg("path", { class: "cursor", d: `M${x(current)} 2V${HEIGHT - 2}` });
  const attributes = {
    class: "graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("Chance to win"),
    onclick,
  };
  const picture = svg("svg", attributes, rules, cursor, curves);
  return picture;
}
