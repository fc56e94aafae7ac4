// The ring of squares, with each colour's reserve inside it.

import { h, pointIn, range, svg } from "/js/dom.js";
import { t } from "/js/i18n.js";
import { COLOURS, colourName, pawn } from "./pieces.js";

const MARGIN = 1.25;
// On a phone a square is smaller than a finger, so a tap goes to the nearest that can be tapped.
const REACH = 1.3;

const middleOf = (values) => (Math.min(...values) + Math.max(...values)) / 2;
const spanOf = (values) => Math.max(...values) - Math.min(...values);

function layOut(squares, isTall) {
  const isWide = spanOf(squares.map(({ x }) => x)) > spanOf(squares.map(({ y }) => y));
  const points = squares.map(({ x, y }) => (isWide && isTall ? [-y, x] : [x, y]));
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const centred = points.map(([x, y]) => [x - middleOf(xs), y - middleOf(ys)]);
  return { points: centred, width: spanOf(xs) + 2 * MARGIN, height: spanOf(ys) + 2 * MARGIN };
}

/** Beside a square, on the left of the direction of play. */
function beside(points, number, distance) {
  const [[x, y], before, after] = [
    points[number],
    points.at(number - 1),
    points[(number + 1) % points.length],
  ];
  const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
  return [x + distance * Math.sin(heading), y - distance * Math.cos(heading)];
}

function arrow(points, [from, to], look) {
  if (from === to)
    return svg("circle", { class: `arrow ${look}`, cx: points[to][0], cy: points[to][1], r: 0.62 });
  const [start, end] = [from, to].map((number) => beside(points, number, -0.6));
  const bow = Math.min(3, 1.3 + Math.hypot(end[0] - start[0], end[1] - start[1]) / 6);
  const [one, other] = [from, to].map((number) => beside(points, number, -bow));
  const angle = (Math.atan2(end[1] - other[1], end[0] - other[0]) * 180) / Math.PI;
  return [
    svg("path", { class: `arrow ${look}`, d: `M${start}C${one} ${other} ${end}` }),
    svg("path", {
      class: `arrow-head ${look}`,
      d: "M.1 0-.4.26v-.52z",
      transform: `translate(${end}) rotate(${angle})`,
    }),
  ];
}

/** English marks a start square with the card that enters there, and Dutch with a number. */
const signOf = ({ role, sign }) =>
  ({ A: t("A"), K: t("K") })[sign] ?? (role === "red" ? "×" : sign);

function squareName(square, number, side) {
  const owner = { colour: colourName(COLOURS.indexOf(square.owner)) };
  const role = {
    red: t("red square"),
    start: t("start of {colour}", owner),
    safe: t("safe for {colour}", owner),
    home: t("home of {colour}", owner),
  };
  return [
    number,
    role[square.role],
    side >= 0 && t("pawn of {colour}", { colour: colourName(side) }),
  ]
    .filter((part) => part || part === 0)
    .join(", ");
}

/** `look(tap)` gives a thing's classes, or null if it cannot be tapped. `steps` are drawn as arrows. */
export function drawRing(view, { look, ontap, steps, stepLook, isTall }) {
  const { position, squares } = view;
  const { points, width, height } = layOut(squares, isTall);
  const tappable = (tap, label) => {
    const classes = look(tap);
    const onkeydown = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      ontap(tap);
    };
    return classes
      ? {
          role: "button",
          tabindex: 0,
          "aria-label": label,
          "data-key": tap,
          "data-tap": tap,
          onkeydown,
        }
      : {};
  };
  function drawSquare(square, number) {
    const [tap, side] = [
      `square ${number}`,
      position.pawns.findIndex((pawns) => pawns.includes(number)),
    ];
    const name = squareName(square, number, side);
    return svg(
      "g",
      {
        class: ["square", `is-${square.role}`, square.owner, ...(look(tap) ?? [])],
        transform: `translate(${points[number]})`,
        ...tappable(tap, name),
      },
      svg("title", {}, name),
      square.role === "home"
        ? svg("rect", { class: "ground", x: -0.46, y: -0.46, width: 0.92, height: 0.92, rx: 0.14 })
        : svg("circle", { class: "ground", r: 0.45 }),
      svg("text", { y: 0.17 }, signOf(square)),
      side >= 0 && pawn(side),
      svg("circle", { class: "halo", r: 0.55 }),
    );
  }
  function drawReserve(side) {
    const isMovers = side === position.to_move % 2;
    const spot = (n) => ({ transform: `translate(${(n % 5) - 2},${Math.floor(n / 5) - 0.5})` });
    const attributes = isMovers
      ? {
          ...tappable("reserve", t("Reserve")),
          onclick: (event) => {
            event.stopPropagation();
            if (look("reserve")) ontap("reserve");
          },
        }
      : {};
    return svg(
      "g",
      {
        class: ["reserve", ...((isMovers && look("reserve")) || [])],
        transform: `translate(0,${side ? 2.3 : -2.3}) scale(1.05)`,
        ...attributes,
      },
      svg("rect", { x: -2.8, y: -1.25, width: 5.6, height: 2.5, rx: 0.7 }),
      range(position.reserves[side]).map((n) => pawn(side, spot(n))),
    );
  }
  function onclick(event) {
    const at = pointIn(picture, event);
    const near = points
      .map(([x, y], number) => ({
        tap: `square ${number}`,
        distance: Math.hypot(x - at.x, y - at.y),
      }))
      .filter(({ tap, distance }) => distance < REACH && look(tap));
    if (near.length) ontap(near.sort((one, other) => one.distance - other.distance)[0].tap);
  }
  const number = (_, n) =>
    svg(
      "text",
      { class: "number", transform: `translate(${beside(points, n, 0.85)})`, y: 0.14 },
      n,
    );
  const picture = svg(
    "svg",
    {
      class: "ring",
      viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
      role: "group",
      "aria-label": t("The ring"),
      "data-arrows": true,
      onclick,
    },
    svg("polygon", { class: "track", points: points.join(" ") }),
    svg("text", { class: "deal", y: 0.2 }, t("Deal {n}", { n: position.deal })),
    [0, 1].map(drawReserve),
    squares.map(number),
    squares.map(drawSquare),
    steps.map((step) => arrow(points, step, stepLook)),
  );
  return [
    picture,
    position.stand_in &&
      h("p", { class: "caveat" }, t("The board is a stand-in, not the published one.")),
  ];
}
