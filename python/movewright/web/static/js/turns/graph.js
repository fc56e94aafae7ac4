// A line for each player, through the turns of a game or through games.

import { pointIn, svg } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 104, 36, 8];
// Lines differ by more than colour.
const DASHES = ["none", "6 3", "1.5 3", "9 3 2 3", "3 3", "12 4"];

export const lineSample = (seat) =>
  svg(
    "svg",
    { class: "line-sample", viewBox: "0 0 24 8", "aria-hidden": true },
    svg("path", { class: `curve seat-${seat}`, d: "M1 4h22", "stroke-dasharray": DASHES[seat] }),
  );

/** A line is pairs of a step, from 1, and its value. `onpick` is given the step that is tapped. */
export function graph({ title, lines, steps, top, figure, worst = [] }, current, onpick) {
  const span = Math.max(1, steps - 1);
  const x = (number) => LEFT + ((number - 1) / span) * (WIDTH - LEFT - EDGE);
  const y = (value) => EDGE + (1 - value / top) * (HEIGHT - 2 * EDGE);
  function onclick(event) {
    const at = pointIn(picture, event);
    onpick?.(1 + Math.round(((at.x - LEFT) / (WIDTH - LEFT - EDGE)) * span));
  }
  const rules = [0, top / 2, top].map((value) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(value)}H${WIDTH - EDGE}` }),
    svg("text", { x: LEFT - 5, y: y(value) + 3.5 }, figure(value)),
  ]);
  const curves = lines.map((points, seat) => [
    svg("polyline", {
      class: `curve seat-${seat}`,
      points: points.map(([number, value]) => `${x(number)},${y(value)}`).join(" "),
      "stroke-dasharray": DASHES[seat],
    }),
    points
      .filter(([number]) => points.length <= 30 || number === current || worst.includes(number))
      .map(([number, value]) =>
        svg("circle", {
          class: ["dot", `seat-${seat}`, worst.includes(number) && "costly"],
          cx: x(number),
          cy: y(value),
          r: number === current || worst.includes(number) ? 4 : 2.2,
        }),
      ),
  ]);
  const cursor = current && svg("path", { class: "cursor", d: `M${x(current)} 2V${HEIGHT - 2}` });
  const attributes = {
    class: "graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": title,
    onclick,
  };
  const picture = svg("svg", attributes, rules, cursor, curves);
  return picture;
}
