// Tiles as SVG, one unit wide and centred on the origin. A letter repeats each colour.

import { range, svg } from "/js/dom.js";
import { form, t } from "/js/i18n.js";
import { preference } from "/js/preferences.js";

export const KINDS = [..."ROYGBP"].flatMap((colour) =>
  [..."csdxtl"].map((shape) => colour + shape),
);

function star(points, outer, inner, firstAngle) {
  const corner = (n) => {
    const [radius, angle] = [n % 2 ? inner : outer, firstAngle + (n * Math.PI) / points];
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  };
  return `M${range(2 * points)
    .map(corner)
    .join(" ")}z`;
}

const disc = (x, y, r) => `M${x - r},${y}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0z`;

const SHAPES = {
  c: disc(0, 0, 31),
  s: "M-28,-28h56v56h-56z",
  d: star(2, 39, 39, 0),
  x: star(4, 48, 19, Math.PI / 4),
  t: star(8, 40, 21, 0),
  l:
    [
      [0, -23],
      [23, 0],
      [0, 23],
      [-23, 0],
    ]
      .map(([x, y]) => disc(x, y, 15))
      .join("") + disc(0, 0, 19),
};

export function tileName([colour, shape]) {
  const colours = {
    R: t("red"),
    O: t("orange"),
    Y: t("yellow"),
    G: t("green"),
    B: t("blue"),
    P: t("purple"),
  };
  const shapes = {
    c: t("circle"),
    s: t("square"),
    d: t("diamond"),
    x: t("cross"),
    t: t("star"),
    l: t("clover"),
  };
  return `${colours[colour]} ${shapes[shape]}`;
}

export function tileFace([colour, shape]) {
  const letter = form(colour, "colour");
  return svg(
    "g",
    { class: `face colour-${colour}`, transform: "scale(0.01)" },
    svg("rect", { class: "edge", x: -47, y: -44, width: 94, height: 94, rx: 11 }),
    svg("rect", { class: "body", x: -47, y: -47, width: 94, height: 92, rx: 11 }),
    svg("path", { class: "shape", d: SHAPES[shape] }),
    preference("letters", true) &&
      svg(
        "text",
        { y: letter.length > 1 ? 9 : 11, "font-size": letter.length > 1 ? 25 : 31 },
        letter,
      ),
  );
}

export const tilePicture = (tile) =>
  svg(
    "svg",
    { class: "tile", viewBox: "-0.5 -0.5 1 1", role: "img", "aria-label": tileName(tile) },
    tileFace(tile),
  );

export const cellOf = (key) => key.split(",").map(Number);
